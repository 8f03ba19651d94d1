import { decodeLeniently } from "./decode.js";
import { type Input, refuse } from "./input.js";
import { tidyLine, webUrl } from "./metadata.js";
import type { Subscription } from "./options.js";
import { parseLooseXml, type XmlElement } from "./xml.js";

/** A value ends at the quotation mark before the next attribute or the tag's end. Exporters leave others unescaped. */
const VALUE = /(\s[\w:]+=")(.{0,2000}?)(?="(?:\s+[\w:]+=["']|\s*[/?]?>))/g;

/** Feed readers nest their folders as outlines within outlines. */
const flatten = (element: XmlElement): XmlElement[] => [element, ...element.children.flatMap(flatten)];

/** The feeds of an OPML list, each once. Only web addresses count, so that a list cannot name a local file. */
export async function readOpml(input: Input): Promise<Subscription[]> {
  const xml = await decodeLeniently(input);
  const root = parseLooseXml(
    xml.replace(VALUE, (_, start, value) => start + value.replaceAll('"', "&quot;")),
  );
  if (root?.name !== "opml") throw refuse(input.name, "is not an OPML list");
  if (root.markup === undefined) throw refuse(input.name, "is damaged: it is cut short before </opml>");
  const byUrl = new Map<string, Subscription>();
  for (const { xmlurl, title, text } of flatten(root).map(({ attributes }) => attributes)) {
    if (!xmlurl) continue;
    const url = webUrl(xmlurl.replace(/^feed:(?=https?:)/i, "").replace(/^feed:/i, "http:"), input.url);
    const name = tidyLine(title || text);
    if (!url) input.warn(`${xmlurl} in ${input.name} is not an http(s) URL`);
    else if (!byUrl.has(url)) byUrl.set(url, name ? { url, title: name } : { url });
  }
  return [...byUrl.values()];
}
