import type { AnyFeed } from "feedsmith";
import { webUrl } from "../metadata.js";

/** What the four kinds of feed have in common. Texts are HTML, and each list has the best first. */
export interface Entry {
  id: string | undefined;
  title: string | undefined;
  bodies: (string | undefined)[];
  dates: (string | undefined)[];
  link: string | undefined;
  /** The outlet that an aggregator took it from. */
  source?: string;
}

function asHtml(text: string | undefined): string | undefined {
  return text?.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** Atom says which of its texts are markup. Content of another media type is not prose. */
function atomText(text: { value?: string; type?: string } | undefined): string | undefined {
  const { value, type = "text" } = text ?? {};
  if (type.includes("html")) return value;
  return type.startsWith("text") ? asHtml(value) : undefined;
}

/** RSS does not say, and a title such as "The <dialog> element" is plain. */
function rssTitle(title: string | undefined): string | undefined {
  return title?.includes("</") ? title : title?.replaceAll("<", "&lt;");
}

interface Media {
  description?: { value?: string; type?: string };
  groups?: Media[];
  contents?: Media[];
}

/** A video's or a podcast's text may be only in Media RSS: on the entry, on a group, or on a file. */
function mediaText(media: Media = {}): string | undefined {
  const holders = [media, ...(media.groups ?? [])].flatMap((holder) => [holder, ...(holder.contents ?? [])]);
  const { value, type } = holders.find(({ description }) => description?.value)?.description ?? {};
  return type === "html" ? value : asHtml(value);
}

export function entriesOf({ format, feed }: AnyFeed, feedUrl: string | undefined): Entry[] {
  switch (format) {
    case "rss":
      return (feed.items ?? []).map((item) => ({
        id: item.guid?.value,
        source: item.source?.title,
        title: rssTitle(item.title),
        bodies: [item.content?.encoded, item.description, item.itunes?.summary, mediaText(item.media)],
        dates: [item.pubDate, item.dc?.dates?.[0], item.atom?.updated],
        link: item.link ?? (item.guid?.isPermaLink === false ? undefined : webUrl(item.guid?.value)),
      }));
    case "rdf":
      return (feed.items ?? []).map((item) => ({
        id: item.rdf?.about,
        title: rssTitle(item.title),
        bodies: [item.content?.encoded, item.description],
        dates: [item.dc?.dates?.[0]],
        link: item.link,
      }));
    case "atom":
      return (feed.entries ?? []).map((entry) => {
        const link = entry.links?.find(({ rel = "alternate" }) => rel === "alternate")?.href;
        // Each base is relative to the one around it.
        const base = [feed.xml?.base, entry.xml?.base].reduce(
          (outer, inner) => webUrl(inner, outer) ?? outer,
          feedUrl,
        );
        return {
          id: entry.id,
          source: entry.source?.title?.value,
          title: atomText(entry.title),
          bodies: [atomText(entry.content), atomText(entry.summary), mediaText(entry.media)],
          dates: [entry.published, entry.updated],
          link: webUrl(link, base) ?? link,
        };
      });
    case "json":
      return (feed.items ?? []).map((item) => ({
        id: item.id,
        title: asHtml(item.title),
        bodies: [item.content_html, asHtml(item.content_text), asHtml(item.summary)],
        dates: [item.date_published, item.date_modified],
        link: item.url,
      }));
  }
}
