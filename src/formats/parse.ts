import { type Check, invalid, optional, shape, text } from "../task/check.js";
import { withUniqueIds } from "../task/ids.js";
import type { Document } from "../task/types.js";
import { PARSE_CHECKS } from "./check-options.js";
import { toDocument } from "./document.js";
import type { ParseOptions, Subscription } from "./options.js";
import { readSource, readSubscriptions } from "./read.js";

export interface SourceOptions extends ParseOptions {
  /** The file's name: the documents' id, and a hint of the format, title and date. `document` by default. */
  name?: string;
  /** Such as `text/html`. It tells the format before the name does. */
  mediaType?: string;
  /** Where the bytes came from, for the documents' `url` and a feed's relative links. */
  url?: string;
}

const checkOptions = shape(
  { ...PARSE_CHECKS, name: optional(text, "document"), mediaType: optional(text), url: optional(text) },
  [],
);

const checkBytes: Check<Uint8Array> = (value, field) => {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  throw invalid(field, "a Uint8Array or an ArrayBuffer", value);
};

/** Reads the bytes of a file in any format into documents that a task takes as `current` or `previous`. */
export async function parseDocuments(
  bytes: Uint8Array | ArrayBuffer,
  options: SourceOptions = {},
): Promise<(Document & { id: string })[]> {
  const { name, mediaType, url, ...rest } = checkOptions(options, "");
  const documents = await readSource({ bytes: checkBytes(bytes, "bytes"), name, mediaType, url }, rest);
  return withUniqueIds(documents).map(toDocument);
}

/** The address and title of each feed in an OPML list. */
export async function parseOpml(
  bytes: Uint8Array | ArrayBuffer,
  options: SourceOptions = {},
): Promise<Subscription[]> {
  const { name, url, ...rest } = checkOptions(options, "");
  return readSubscriptions({ bytes: checkBytes(bytes, "bytes"), name, url }, rest);
}
