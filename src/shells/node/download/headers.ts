import { MIMEType } from "node:util";
import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";

/** A header that was sent several times is a list. */
type Header = string | string[] | undefined;

export function lastOf(header: Header): string | undefined {
  return [header].flat().at(-1);
}

/** The items of a header whose values are parted by commas. */
export function itemsOf(header: Header): string[] {
  return [header ?? []].flat().flatMap((line) => line.split(",").map((item) => item.trim()));
}

/** As in a browser, the last valid type counts, with the last charset that names an encoding. */
export function contentType(header: Header): { mediaType?: string; encoding?: string } {
  const types = itemsOf(header).flatMap((item) => {
    try {
      return new MIMEType(item);
    } catch {
      return [];
    }
  });
  const encodings = types.map(({ params }) => normalizeEncoding(params.get("charset") ?? ""));
  return {
    mediaType: types.at(-1)?.essence,
    encoding: encodings.findLast((encoding) => encoding && encoding !== "replacement") ?? undefined,
  };
}

/** No server silences its feed for longer by one mistaken header. */
const LONGEST_WAIT = 7 * 86_400_000;

/** The time that `Retry-After` names, in seconds from now or as a date. */
export function retryTime(header: Header): number | undefined {
  const value = lastOf(header)?.trim() ?? "";
  const time = /^\d+$/.test(value) ? Date.now() + 1000 * Number(value) : Date.parse(value);
  return Number.isNaN(time) ? undefined : Math.min(time, Date.now() + LONGEST_WAIT);
}
