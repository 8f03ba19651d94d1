import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { FORMATS, type Format, type ReadOptions } from "../../formats/options.js";
import { type Check, choice, invalid, list, number, optional, shape, text } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import type { Document } from "../../task/types.js";
import { MAX_BYTES } from "./bytes.js";
import { type InputFile, listFiles, type Warn } from "./files.js";
import { readInput } from "./read.js";

/**
 * A document whose id is its path, with `#` and a key if the file holds several, or the id that its JSON gives.
 * @internal
 */
export interface FileDocument extends Document {
  id: string;
  /** What the text was extracted from. Absent for plain text, the one format whose lines are the file's. */
  format?: Exclude<Format, "text">;
}

/** A task refuses fields that it does not know. @internal */
export function toDocument({ format: _, ...document }: FileDocument): Document & { id: string } {
  return document;
}

/** @internal */
export interface DocumentSets {
  previous: FileDocument[];
  current: FileDocument[];
}

/** @internal */
export interface InputPaths {
  previous: string[];
  current: string[];
  /** The real path of a file that is no input, though a folder or a glob may bring it. */
  except?: string;
}

const encoding: Check<string> = (value, field) => {
  const known = normalizeEncoding(text(value, field));
  if (known && known !== "replacement") return known;
  throw invalid(field, "the name of an encoding, such as windows-1252 or shift_jis", value);
};

const callback: Check<Warn> = (value, field) => {
  if (typeof value !== "function") throw invalid(field, "a function", value);
  return value as Warn;
};

const checkOptions = shape(
  {
    format: optional(choice(FORMATS)),
    encoding: optional(encoding),
    timeout: optional(number({ above: 0, max: 86_400_000 })),
    maxDownloadBytes: optional(number({ above: 0, max: MAX_BYTES })),
    onWarning: optional(callback, () => {}),
  },
  [],
);

/** The documents of each file, by its identity. */
async function readFiles(
  files: InputFile[],
  options: ReturnType<typeof checkOptions>,
): Promise<Map<string, FileDocument[]>> {
  const byIdentity = new Map<string, FileDocument[]>();
  for (const file of files) {
    try {
      byIdentity.set(file.identity, await readInput(file, options));
    } catch (error) {
      if (file.named || !(error instanceof TidingsError)) throw error;
      options.onWarning(error.message);
    }
  }
  // Going on would report nothing to read, or everything as new.
  if (files.length > 0 && byIdentity.size === 0) {
    throw new TidingsError("unreadable-input", `none of the ${files.length} files could be read`);
  }
  return byIdentity;
}

/** An id that is taken gets `~2`, `~3` and so on. */
function withUniqueIds(documents: FileDocument[]): FileDocument[] {
  const taken = new Set(documents.map(({ id }) => id));
  const copies = new Map<string, number>();
  return documents.map((document) => {
    let copy = (copies.get(document.id) ?? 0) + 1;
    while (copy > 1 && taken.has(`${document.id}~${copy}`)) copy++;
    copies.set(document.id, copy);
    return copy === 1 ? document : { ...document, id: `${document.id}~${copy}` };
  });
}

/** Reads the two sets of a task. A file that is in both counts as read. @internal */
export async function readDocumentSets(paths: InputPaths, given: ReadOptions): Promise<DocumentSets> {
  const options = checkOptions(given, "");
  const filesOf = (set: string[]) =>
    listFiles(set, options.onWarning).filter(({ identity }) => identity !== paths.except);
  const currentFiles = filesOf(paths.current);
  const previous = await readFiles(filesOf(paths.previous), options);
  const unreadFiles = currentFiles.filter(({ identity }) => !previous.has(identity));
  const unread = [...(await readFiles(unreadFiles, options)).values()].flat();
  // When every file has been read they all stay, so that the answer is "nothing-new" and not "empty".
  const current =
    unread.length > 0 ? unread : currentFiles.flatMap(({ identity }) => previous.get(identity) ?? []);
  return { previous: withUniqueIds([...previous.values()].flat()), current: withUniqueIds(current) };
}

/** Reads files, folders, http(s) URLs or `-` into documents that a task takes as `current` or `previous`. */
export async function readDocuments(
  paths: string | string[],
  options: ReadOptions = {},
): Promise<(Document & { id: string })[]> {
  const current = list(text)(typeof paths === "string" ? [paths] : paths, "paths");
  return (await readDocumentSets({ previous: [], current }, options)).current.map(toDocument);
}
