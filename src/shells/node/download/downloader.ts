import { setTimeout as sleep } from "node:timers/promises";
import { limitFunction } from "p-limit";
import { TidingsError } from "../../../task/errors.js";
import type { Cache } from "./cache.js";
import { cannotFetch, type Download, get, type RequestOptions } from "./request.js";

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

/** The downloads of one run: several at once, few from one host, and none before the time that a host asks for. */
export class Downloader {
  private readonly get = limitFunction(get, { concurrency: AT_ONCE });
  private readonly hosts = new Map<string, Host>();

  constructor(private readonly limits: Pick<RequestOptions, "timeout" | "maxBytes">) {}

  /** With a cache, the server is asked only whether the URL has changed, and an unchanged one is given whole again. */
  async download(url: string, publicOnly: boolean, cache?: Cache): Promise<Download> {
    const host = this.hostOf(url);
    return host.inTurn(async () => {
      let { download: earlier, retryAt = 0 } = (await cache?.read<Cached>(url)) ?? {};
      const longestPause = Math.min(LONGEST_PAUSE, this.limits.timeout);
      for (let tries = 0; tries < 2 && retryAt <= Date.now() + longestPause; tries++) {
        host.retryAt = Math.max(host.retryAt, retryAt);
        while (host.retryAt > Date.now()) await sleep(host.retryAt - Date.now());
        const answer = await this.get(url, { ...this.limits, publicOnly, earlier });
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
}
