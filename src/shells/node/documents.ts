import { PARSE_CHECKS } from "../../formats/check-options.js";
import { type DocumentSets, toDocument } from "../../formats/document.js";
import { MAX_BYTES } from "../../formats/input.js";
import { flag, list, number, optional, shape, text } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import { withUniqueIds } from "../../task/ids.js";
import type { Document } from "../../task/types.js";
import type { WebSettings } from "./download/web.js";
import { type InputFile, listFiles, type OnFailure } from "./files.js";
import { InputReader } from "./read.js";
import type { ReadOptions } from "./read-options.js";

/** @internal */
export interface InputPaths {
  previous: string[];
  current: string[];
  /** The real path of a file that is no input, though a folder or a glob may bring it. */
  except?: string;
  /** Says which of the files and folders that are met inside a folder may be read. By default all. */
  admits?: (path: Buffer) => boolean;
}

/** @internal */
export interface RunSettings extends WebSettings {
  /** Goes on without a new input that was named and cannot be read. */
  tolerant?: boolean;
}

/** The ids of the documents that it gave in earlier runs are its path, or start with its path and `#`. @internal */
export interface FailedInput {
  path: string;
  /** False for a file that was found in a folder, which is skipped with a warning. */
  named: boolean;
  error: TidingsError;
}

const checkOptions = shape(
  {
    ...PARSE_CHECKS,
    timeout: optional(number({ above: 0, max: 86_400_000 })),
    maxDownloadBytes: optional(number({ above: 0, max: MAX_BYTES })),
    fullText: optional(flag),
    allowPrivate: optional(flag),
  },
  [],
);

/** Reads the two sets of a task. A file that is in both counts as read. @internal */
export async function readDocumentSets(
  paths: InputPaths,
  given: ReadOptions,
  { tolerant = false, ...webSettings }: RunSettings = {},
): Promise<DocumentSets & { failed: FailedInput[]; empty: string[] }> {
  const options = checkOptions(given, "");
  const reader = new InputReader(options, webSettings);
  const failed: FailedInput[] = [];
  const failureHandler =
    (goesOn: boolean): OnFailure =>
    ({ path, named }, error) => {
      if (named && !goesOn) throw error;
      if (!named) options.onWarning(error.message);
      failed.push({ path, named, error });
    };
  const filesOf = (set: string[], onFailure: OnFailure) =>
    listFiles(set, options.onWarning, onFailure, paths.admits).filter(
      ({ identity }) => identity !== paths.except,
    );
  const read = async (files: InputFile[], onFailure: OnFailure) => {
    const byIdentity = await reader.read(files, onFailure);
    // Going on would report nothing to read, or everything as new.
    if (files.length > 0 && byIdentity.size === 0 && !failed.some(({ named }) => named)) {
      throw new TidingsError("unreadable-input", `none of the ${files.length} files could be read`);
    }
    return byIdentity;
  };

  const [onPrevious, onCurrent] = [failureHandler(false), failureHandler(tolerant)];
  const currentFiles = filesOf(paths.current, onCurrent);
  const previous = await read(filesOf(paths.previous, onPrevious), onPrevious);
  const unreadFiles = currentFiles.filter(({ identity }) => !previous.has(identity));
  const unread = [...(await read(unreadFiles, onCurrent)).values()].flat();
  await reader.close();
  // When every file has been read they all stay, so that the answer is "nothing-new" and not "empty".
  const current =
    unread.length > 0 ? unread : currentFiles.flatMap(({ identity }) => previous.get(identity) ?? []);
  return {
    previous: withUniqueIds([...previous.values()].flat()),
    current: withUniqueIds(current),
    failed,
    empty: reader.empty,
  };
}

/** Reads files, folders, http(s) URLs or `-` into documents that a task takes as `current` or `previous`. */
export async function readDocuments(
  paths: string | string[],
  options: ReadOptions = {},
): Promise<(Document & { id: string })[]> {
  const current = list(text)(typeof paths === "string" ? [paths] : paths, "paths");
  return (await readDocumentSets({ previous: [], current }, options)).current.map(toDocument);
}
