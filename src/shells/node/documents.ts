import { PARSE_CHECKS } from "../../formats/check-options.js";
import { type DocumentSets, type FileDocument, toDocument, withUniqueIds } from "../../formats/document.js";
import { MAX_BYTES } from "../../formats/input.js";
import { list, number, optional, shape, text } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import type { Document } from "../../task/types.js";
import { type InputFile, listFiles } from "./files.js";
import { readInput } from "./read.js";
import type { ReadOptions } from "./read-options.js";

/** @internal */
export interface InputPaths {
  previous: string[];
  current: string[];
  /** The real path of a file that is no input, though a folder or a glob may bring it. */
  except?: string;
}

const checkOptions = shape(
  {
    ...PARSE_CHECKS,
    timeout: optional(number({ above: 0, max: 86_400_000 })),
    maxDownloadBytes: optional(number({ above: 0, max: MAX_BYTES })),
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
