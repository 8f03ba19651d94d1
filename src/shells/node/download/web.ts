import type { FileDocument } from "../../../formats/document.js";
import type { Source, Warn } from "../../../formats/input.js";
import { readSource } from "../../../formats/read.js";
import { TidingsError } from "../../../task/errors.js";
import { DOWNLOAD_DEFAULTS, type ReadOptions } from "../read-options.js";
import { Cache } from "./cache.js";
import { Downloader } from "./downloader.js";
import { cannotFetch, type Download } from "./request.js";

/** A feed's item with fewer characters is taken for a teaser. */
const WHOLE_ARTICLE = 1000;

/** @internal */
export interface WebSettings {
  /** Where downloads are kept between runs. */
  cache?: { folder: string; writable: boolean };
  /** Which URLs that the caller names are fetched. By default any, as they are the user's own. */
  urls?: "any" | "public" | "none";
}

type Article = Pick<FileDocument, "text" | "blocks">;

/** What one run takes from the web. @internal */
export class Web {
  private readonly downloader: Downloader;
  private readonly cache?: Cache;

  constructor(
    private readonly options: ReadOptions & { onWarning: Warn },
    private readonly settings: WebSettings,
  ) {
    const { timeout, maxDownloadBytes } = DOWNLOAD_DEFAULTS;
    this.downloader = new Downloader({
      timeout: options.timeout ?? timeout,
      maxBytes: options.maxDownloadBytes ?? maxDownloadBytes,
    });
    this.cache = settings.cache && new Cache(settings.cache.folder, settings.cache.writable);
  }

  async download(url: string, fromStranger: boolean): Promise<Source> {
    if (this.settings.urls === "none") throw cannotFetch(url, "URLs are read only with --allow-urls");
    const publicOnly = (fromStranger || this.settings.urls === "public") && !this.options.allowPrivate;
    return sourceOf(url, await this.downloader.download(url, publicOnly, this.cache));
  }

  /** Puts the linked article in place of each teaser. An item whose article cannot be had stays as it is. */
  async completeTeasers(documents: FileDocument[]): Promise<void> {
    const teasers = documents.filter(({ format, text }) => format === "feed" && text.length < WHOLE_ARTICLE);
    const urls = [...new Set(teasers.flatMap(({ url }) => url ?? []))];
    const articles = new Map<string, Article | undefined>();
    for (const url of urls) articles.set(url, await this.cache?.read<Article>(`article ${url}`));

    const publicOnly = !this.options.allowPrivate;
    const missing = urls.filter((url) => !articles.get(url));
    const downloads = missing.map((url) => this.downloader.download(url, publicOnly));
    await Promise.allSettled(downloads);
    for (const [i, url] of missing.entries()) articles.set(url, await this.extract(url, downloads[i]));

    for (const teaser of teasers) {
      const article = articles.get(teaser.url ?? "");
      // What is shorter than its teaser is a paywall or a request for consent.
      if (article && article.text.length > teaser.text.length) Object.assign(teaser, article);
    }
  }

  async close(): Promise<void> {
    await this.cache?.prune();
  }

  private async extract(url: string, download: Promise<Download>): Promise<Article | undefined> {
    let article: Article | undefined;
    try {
      const source = sourceOf(url, await download);
      // What came but is no article, such as a podcast's episode, is kept as an empty one and not fetched again.
      article = { text: "" };
      const found = await readSource(source);
      if (found.length !== 1) throw cannotFetch(url, "it is not one article");
      article = { text: found[0].text, blocks: found[0].blocks };
    } catch (error) {
      if (!(error instanceof TidingsError)) throw error;
      this.options.onWarning(`the article behind a teaser: ${error.message}`);
    }
    if (article) await this.cache?.write(`article ${url}`, article);
    return article;
  }
}

function sourceOf(name: string, { bytes, url, mediaType, encoding }: Download): Source {
  return { name, bytes, url, mediaType, encoding, path: new URL(url).pathname };
}
