import { PARSE_CHECKS } from "../../formats/check-options.js";
import { formatOf, isOpml } from "../../formats/detect.js";
import { type FileDocument, inputName, toDocument } from "../../formats/document.js";
import { MAX_BYTES, refuse, type Source, type Warn } from "../../formats/input.js";
import { readSource, readSubscriptions } from "../../formats/read.js";
import { flag, list, number, optional, shape, text } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import { withUniqueIds } from "../../task/ids.js";
import type { Document } from "../../task/types.js";
import { readBytes } from "./bytes.js";
import type { Web, WebSettings } from "./download/web.js";
import { type InputFile, isUrl, listFiles, type OnFailure } from "./files.js";
import type { ReadOptions } from "./read-options.js";
import { PublicNames } from "./secrets.js";

/** Reads the files, pipes, URLs and OPML lists of one run. */
class InputReader {
  /** The inputs that gave no document this time. */
  readonly empty: string[] = [];
  /** By URL, the address at which its download ended. */
  readonly redirects = new Map<string, string>();
  private web?: Promise<Web>;

  constructor(
    private readonly options: ReadOptions & { onWarning: Warn },
    private readonly settings: WebSettings,
  ) {}

  /** The documents of each input that could be read, by its identity. Their ids may still clash. */
  async read(files: InputFile[], onFailure: OnFailure, list?: Source): Promise<Map<string, FileDocument[]>> {
    // A list on the user's disk is the user's own. One from the web is a stranger's.
    const downloads = await this.download(files, list?.url !== undefined);
    const byIdentity = new Map<string, FileDocument[]>();
    for (const file of files) {
      try {
        const source = await (downloads.get(file) ?? load(file));
        if (source.url) this.redirects.set(file.path, source.url);
        // A dead feed's address often answers with a page: a notice of maintenance, or of a domain for sale.
        if (list && !this.options.format && formatOf(source) !== "feed")
          throw refuse(source.name, "is not a feed");
        const isList = file.named && !list && !this.options.format && isOpml(source);
        const documents = await (isList ? this.feedsOf(source, onFailure) : readSource(source, this.options));
        byIdentity.set(file.identity, documents);
        if (documents.length === 0) this.empty.push(file.path);
      } catch (error) {
        if (!(error instanceof TidingsError)) throw error;
        onFailure(file, error);
      }
    }
    if (!this.options.fullText || list) return byIdentity;
    await (await this.openWeb()).completeTeasers([...byIdentity.values()].flat());
    return byIdentity;
  }

  async close(): Promise<void> {
    await (await this.web)?.close();
  }

  private async feedsOf(list: Source, onFailure: OnFailure): Promise<FileDocument[]> {
    const subscriptions = await readSubscriptions(list, this.options);
    const feeds = subscriptions.map(({ url }) => ({ path: url, identity: url, named: true }));
    // Messages leave out an address's query, which may be all that tells two feeds apart.
    const withTitle: OnFailure = (file, error) => {
      const title = subscriptions.find(({ url }) => url === file.path)?.title;
      if (title && file.path.includes("?")) error.message += ` (“${title}” in the list)`;
      onFailure(file, error);
    };
    const read = await this.read(feeds, withTitle, list);
    return [...read.values()].flat();
  }

  /** All end before any is parsed, as parsing would use up the time that the others have. */
  private async download(
    files: InputFile[],
    fromStranger: boolean,
  ): Promise<Map<InputFile, Promise<Source>>> {
    const urls = files.filter(({ path }) => isUrl(path));
    if (urls.length === 0) return new Map();
    const web = await this.openWeb();
    const downloads = new Map(urls.map((file) => [file, web.download(file.path, fromStranger)]));
    await Promise.allSettled(downloads.values());
    return downloads;
  }

  private openWeb(): Promise<Web> {
    this.web ??= import("./download/web.js").then(({ Web }) => new Web(this.options, this.settings));
    return this.web;
  }
}

async function load({ path, bytes, stream }: InputFile): Promise<Source> {
  // A pipe's name says nothing about what comes through it.
  return { bytes: await readBytes(path, bytes), name: inputName(path), id: path, path: stream ? "" : path };
}

/** @internal */
export interface InputPaths {
  previous: string[];
  current: string[];
}

/** @internal */
export interface RunSettings extends WebSettings {
  /** Goes on without a new input that was named and cannot be read. */
  tolerant?: boolean;
  /** The real path of a file that is no input, though a folder or a glob may bring it. */
  except?: string;
  /** Says which of the files and folders that are met inside a folder may be read. By default all. */
  admits?: (path: Buffer) => boolean;
}

/** The ids of the documents that it gave in earlier runs are its path, or start with its path and `#`. @internal */
export interface FailedInput {
  path: string;
  /** False for a file that was found in a folder, which is skipped with a warning. */
  named: boolean;
  error: TidingsError;
}

/** @internal */
export const READ_CHECKS = {
  ...PARSE_CHECKS,
  timeout: optional(number({ above: 0, max: 86_400_000 })),
  maxDownloadBytes: optional(number({ above: 0, max: MAX_BYTES })),
  fullText: optional(flag),
  allowPrivate: optional(flag),
};

/** Reads the two sets of a task. A file that is in both counts as read. @internal */
export async function readDocumentSets(
  paths: InputPaths,
  given: ReadOptions,
  { tolerant = false, except, admits, ...webSettings }: RunSettings = {},
) {
  const options = shape(READ_CHECKS)(given, "");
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
    listFiles(set, options.onWarning, onFailure, admits).filter(({ identity }) => identity !== except);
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
    redirects: reader.redirects,
  };
}

/** @internal */
export type Inputs = Awaited<ReturnType<typeof readInputs>>;

/**
 * The same for results that get passed on. The `documents` have public `names`, and the `originals`, in the same order,
 * have the ids that a memory knows them by. @internal
 */
export async function readInputs(paths: InputPaths, options: ReadOptions, settings?: RunSettings) {
  const { failed, empty, redirects, ...originals } = await readDocumentSets(paths, options, settings);
  const names = new PublicNames([...paths.previous, ...paths.current], redirects);
  const [current, previous] = [originals.current, originals.previous].map((set) =>
    set.map((one) => names.document(one)),
  );
  const sets = { previous: previous.map(toDocument), current: current.map(toDocument) };
  return { originals, names, documents: { previous, current }, sets, failed, empty };
}

/** Reads files, folders, http(s) URLs or `-` into documents that a task takes as `current` or `previous`. */
export async function readDocuments(
  paths: string | string[],
  options: ReadOptions = {},
): Promise<(Document & { id: string })[]> {
  const current = list(text)(typeof paths === "string" ? [paths] : paths, "paths");
  return (await readDocumentSets({ previous: [], current }, options)).current.map(toDocument);
}
