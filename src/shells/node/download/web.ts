import { setTimeout as sleep } from "node:timers/promises";
import { limitFunction } from "p-limit";
import type { FileDocument } from "../../../formats/document.js";
import type { Source, Warn } from "../../../formats/input.js";
import { readSource } from "../../../formats/read.js";
import { TidingsError } from "../../../task/errors.js";
import type { ReadOptions } from "../read-options.js";
import { Cache } from "./cache.js";
import { cannotFetch, type Download, get } from "./request.js";

const DEFAULT_TIMEOUT = 30_000;
const DEFAULT_MAX_BYTES = 32 * 2 ** 20;
const AT_ONCE = 16;
const AT_ONCE_FROM_A_HOST = 4;
/** A server that asks for a longer pause, in milliseconds, is left for a later run. */
const LONGEST_PAUSE = 10_000;

interface Host {
  inTurn(work: () => Promise<Download>): Promise<Download>;
  /** The end of a short pause that it asked for. A long one is kept only against the URL that was told so. */
  retryAt: number;
}

/** What the cache holds of a URL. */
interface Cached {
  download?: Download;
  retryAt?: number;
}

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

/** What one run takes from the web: several downloads at once, few from one host, and none before it asks. @internal */
export class Web {
  private readonly get = limitFunction(get, { concurrency: AT_ONCE });
  private readonly hosts = new Map<string, Host>();
  private readonly cache?: Cache;

  constructor(
    private readonly options: ReadOptions & { onWarning: Warn },
    private readonly settings: WebSettings,
  ) {
    this.cache = settings.cache && new Cache(settings.cache.folder, settings.cache.writable);
  }

  async download(url: string, fromStranger: boolean): Promise<Source> {
    if (this.settings.urls === "none") throw cannotFetch(url, "URLs are read only with --allow-urls");
    const publicOnly = (fromStranger || this.settings.urls === "public") && !this.options.allowPrivate;
    return sourceOf(url, await this.fetch(url, publicOnly, this.cache));
  }

  /** Puts the linked article in place of each teaser. An item whose article cannot be had stays as it is. */
  async completeTeasers(documents: FileDocument[]): Promise<void> {
    const teasers = documents.filter(({ format, text }) => format === "feed" && text.length < WHOLE_ARTICLE);
    const urls = [...new Set(teasers.flatMap(({ url }) => url ?? []))];
    const articles = new Map<string, Article | undefined>();
    for (const url of urls) articles.set(url, await this.cache?.read<Article>(`article ${url}`));

    const publicOnly = !this.options.allowPrivate;
    const missing = urls.filter((url) => !articles.get(url));
    const downloads = missing.map((url) => this.fetch(url, publicOnly));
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

  /** With a cache, the server is asked only whether the URL has changed, and an unchanged one is given whole again. */
  private async fetch(url: string, publicOnly: boolean, cache?: Cache): Promise<Download> {
    const { timeout = DEFAULT_TIMEOUT, maxDownloadBytes: maxBytes = DEFAULT_MAX_BYTES } = this.options;
    const host = this.hostOf(url);
    return host.inTurn(async () => {
      let { download: earlier, retryAt = 0 } = (await cache?.read<Cached>(url)) ?? {};
      const longestPause = Math.min(LONGEST_PAUSE, timeout);
      for (let tries = 0; tries < 2 && retryAt <= Date.now() + longestPause; tries++) {
        host.retryAt = Math.max(host.retryAt, retryAt);
        while (host.retryAt > Date.now()) await sleep(host.retryAt - Date.now());
        const answer = await this.get(url, { timeout, maxBytes, publicOnly, earlier });
        if ("bytes" in answer) {
          const canRevalidate = answer.etag || answer.lastModified;
          if (answer !== earlier && canRevalidate) await cache?.write(url, { download: answer });
          return answer;
        }
        retryAt = answer.retryAt;
      }
      await cache?.write(url, { download: earlier, retryAt });
      const time = new Date(retryAt).toISOString();
      throw cannotFetch(url, `its server is busy, and asks to wait until ${time}`);
    });
  }

  private hostOf(url: string): Host {
    if (!URL.canParse(url)) throw new TidingsError("unreadable-input", `${url} is not a valid URL`);
    const { username, password, host: name } = new URL(url);
    if (username || password) {
      const message = `the URL for ${name} has a user name or password; download it yourself and pipe it in`;
      throw new TidingsError("unreadable-input", message);
    }
    const host: Host = this.hosts.get(name) ?? {
      inTurn: limitFunction((work: () => Promise<Download>) => work(), { concurrency: AT_ONCE_FROM_A_HOST }),
      retryAt: 0,
    };
    this.hosts.set(name, host);
    return host;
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
