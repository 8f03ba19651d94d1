import { formatOf, isOpml } from "../../formats/detect.js";
import { type FileDocument, inputName } from "../../formats/document.js";
import { refuse, type Source, type Warn } from "../../formats/input.js";
import { readSource, readSubscriptions } from "../../formats/read.js";
import { TidingsError } from "../../task/errors.js";
import { readBytes } from "./bytes.js";
import type { Web, WebSettings } from "./download/web.js";
import { type InputFile, isUrl, type OnFailure } from "./files.js";
import type { ReadOptions } from "./read-options.js";

/** Reads the files, pipes, URLs and OPML lists of one run. @internal */
export class InputReader {
  /** The inputs that gave no document this time. */
  readonly empty: string[] = [];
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
