import { parseOpml as parseOutlines } from "feedsmith";
import { decodeLeniently, xmlEncoding } from "./decode.js";
import { type Input, refuse } from "./input.js";
import { tidyLine, webUrl } from "./metadata.js";
import type { Subscription } from "./options.js";

interface Outline {
  text?: string;
  title?: string;
  xmlUrl?: string;
  outlines?: Outline[];
}

/** Feed readers nest their folders as outlines within outlines. */
function flatten(outlines: Outline[] = []): Outline[] {
  return outlines.flatMap((outline) => [outline, ...flatten(outline.outlines)]);
}

/** The feeds of an OPML list, each once. Only web addresses count, so that a list cannot name a local file. */
export async function readOpml(input: Input): Promise<Subscription[]> {
  const xml = await decodeLeniently(input, xmlEncoding(input.bytes));
  let outlines: Outline[];
  try {
    outlines = flatten(parseOutlines(xml.trimStart()).body?.outlines);
  } catch (cause) {
    throw refuse(input.name, "is damaged, or is not an OPML list", cause);
  }
  const byUrl = new Map<string, Subscription>();
  for (const { xmlUrl, title, text } of outlines) {
    if (!xmlUrl) continue;
    const url = webUrl(xmlUrl.replace(/^feed:(?=https?:)/i, "").replace(/^feed:/i, "http:"), input.url);
    const name = tidyLine(title ?? text);
    if (!url) input.warn(`${xmlUrl} in ${input.name} is not an http(s) URL`);
    else if (!byUrl.has(url)) byUrl.set(url, name ? { url, title: name } : { url });
  }
  return [...byUrl.values()];
}
