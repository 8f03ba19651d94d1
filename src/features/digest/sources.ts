import type { Document } from "../../task/types.js";

type Sourced = Pick<Document, "url" | "source"> & { id: string };

/** A file or address that holds several documents gives them ids such as `feed.xml#4101`. */
function containerOf({ id }: Sourced): string {
  return id.split("#")[0];
}

function hostOf(address = ""): string | undefined {
  return /^https?:\/\/(?:[^/?#@]*@)?(?:www\.)?([^/?#:]+)/i.exec(address)?.[1].toLowerCase();
}

/** Who published a document. Two feeds of one site are one publisher, and an aggregator's links are many. */
export function publisherOf(document: Sourced): string {
  return hostOf(document.url) ?? document.source ?? containerOf(document);
}

/** The feed or file that brought a document. */
export function feedOf(document: Sourced): string {
  return document.id.includes("#") ? containerOf(document) : (document.source ?? "");
}

/** Whether `name` is a document's source, its file or feed, or the host of either address or a domain above that. */
export function isFrom(document: Sourced, name: string): boolean {
  const wanted = name.trim().toLowerCase();
  const domain = wanted.replace(/^www\./, "");
  return (
    [document.source, document.id, containerOf(document)].some((own) => own?.toLowerCase() === wanted) ||
    [document.url, document.id].map(hostOf).some((host) => host === domain || host?.endsWith(`.${domain}`))
  );
}
