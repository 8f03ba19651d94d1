import { MIMEType } from "node:util";
import type { Source } from "../../formats/input.js";
import { TidingsError } from "../../task/errors.js";
import { readUpTo } from "./bytes.js";
import { DOWNLOAD_DEFAULTS, type ReadOptions } from "./read-options.js";

function parseContentType(header: string | null): Pick<Source, "mediaType" | "encoding"> {
  try {
    const { essence, params } = new MIMEType(header ?? "");
    return { mediaType: essence, encoding: params.get("charset") ?? undefined };
  } catch {
    return {};
  }
}

/** `fetch` follows up to 20 redirects, to http(s) alone, and undoes compression before the size is counted. */
export async function download(
  url: string,
  { timeout = DOWNLOAD_DEFAULTS.timeout, maxDownloadBytes = DOWNLOAD_DEFAULTS.maxDownloadBytes }: ReadOptions,
): Promise<Omit<Source, "name">> {
  if (!URL.canParse(url)) throw new TidingsError("unreadable-input", `${url} is not a valid URL`);
  const { username, password, host } = new URL(url);
  if (username || password) {
    const message = `the URL for ${host} has a user name or password; download it yourself and pipe it in`;
    throw new TidingsError("unreadable-input", message);
  }
  const failed = (reason: string, cause?: unknown) =>
    new TidingsError("unreadable-input", `cannot fetch ${url}: ${reason}`, { cause });
  const tooLarge = () => {
    const limit = `${Number((maxDownloadBytes / 2 ** 20).toPrecision(3))} MiB`;
    return new TidingsError("limit-exceeded", `${url} is over the limit of ${limit}; raise --max-download`);
  };

  const connection = new AbortController();
  const timer = setTimeout(() => connection.abort(), timeout);
  try {
    const response = await fetch(url, { signal: connection.signal, headers: { "user-agent": "tidings" } });
    const { headers, body } = response;
    if (!response.ok) throw failed(`HTTP ${response.status} ${response.statusText}`.trim());
    if (Number(headers.get("content-length")) > maxDownloadBytes) throw tooLarge();
    const bytes = await readUpTo(body ?? [], maxDownloadBytes, tooLarge);
    return { bytes, url: response.url, ...parseContentType(headers.get("content-type")) };
  } catch (error) {
    if (error instanceof TidingsError) throw error;
    if (connection.signal.aborted) {
      throw new TidingsError("timeout", `${url} timed out after ${timeout / 1000} s; raise --url-timeout`);
    }
    // The error itself says only "fetch failed".
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw failed(message || code || "the connection failed", error);
  } finally {
    clearTimeout(timer);
    connection.abort();
  }
}
