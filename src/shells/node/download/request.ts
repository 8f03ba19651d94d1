// One GET. It is not `fetch`, which takes a compressed body that is cut short for a whole one, gives up on headers
// after 300 seconds whatever the time-out, and cannot check the address that it connects to.
import { STATUS_CODES } from "node:http";
import { MIMEType, promisify } from "node:util";
import { brotliDecompress, unzip } from "node:zlib";
import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { type Dispatcher, EnvHttpProxyAgent, request } from "undici";
import { mebibytes } from "../../../formats/input.js";
import { TidingsError } from "../../../task/errors.js";
import { readUpTo } from "../bytes.js";
import { checkPublic, publicLookup } from "./public-address.js";

const MAX_REDIRECTS = 20;
/** As in Chrome. Cookies and security policies often pass Node's 16 KiB. */
const MAX_HEADER_BYTES = 256 * 1024;
const REDIRECTS = [301, 302, 303, 307, 308];
const BUSY = [429, 503];
const HEADERS = { "user-agent": "tidings", accept: "*/*", "accept-encoding": "gzip, br" };
const DECOMPRESSORS = new Map([
  ["gzip", promisify(unzip)],
  ["x-gzip", promisify(unzip)],
  ["deflate", promisify(unzip)],
  ["br", promisify(brotliDecompress)],
]);

export interface Download {
  bytes: Uint8Array;
  /** Where the redirects ended. */
  url: string;
  mediaType?: string;
  encoding?: string;
  etag?: string;
  lastModified?: string;
}

export interface RequestOptions {
  /** In milliseconds, for all redirects and the body. */
  timeout: number;
  /** After decompression. */
  maxBytes: number;
  publicOnly: boolean;
  /** Given back if the server says that it has not changed. */
  earlier?: Download;
}

/** A server's refusal that names a time to come back. */
export interface Busy {
  retryAt: number;
}

export function cannotFetch(url: string, reason: string, cause?: unknown): TidingsError {
  return new TidingsError("unreadable-input", `cannot fetch ${url}: ${reason}`, { cause });
}

/** As curl does, takes a bare `host:port` too, which undici would refuse. */
function proxyIn(variable: string): string | undefined {
  const address = process.env[variable] ?? process.env[variable.toUpperCase()];
  return address && !address.includes("://") ? `http://${address}` : address;
}

export async function get(url: string, options: RequestOptions): Promise<Download | Busy> {
  const signal = AbortSignal.timeout(options.timeout);
  let dispatcher: Dispatcher | undefined;
  try {
    dispatcher = new EnvHttpProxyAgent({
      httpProxy: proxyIn("http_proxy"),
      httpsProxy: proxyIn("https_proxy"),
      // Many proxies allow tunnels to port 443 alone.
      proxyTunnel: false,
      maxHeaderSize: MAX_HEADER_BYTES,
      headersTimeout: 0,
      bodyTimeout: 0,
      connect: { timeout: options.timeout, signal, ...(options.publicOnly && { lookup: publicLookup }) },
    });
    return await follow(url, options, { dispatcher, signal });
  } catch (error) {
    if (error instanceof TidingsError) throw error;
    if (signal.aborted) {
      const message = `${url} timed out after ${options.timeout / 1000} s; raise --url-timeout`;
      throw new TidingsError("timeout", message);
    }
    const { message, code } = error as NodeJS.ErrnoException;
    throw cannotFetch(url, message || code || "the connection failed", error);
  } finally {
    await dispatcher?.destroy();
  }
}

async function follow(
  url: string,
  { maxBytes, publicOnly, earlier }: RequestOptions,
  connection: { dispatcher: Dispatcher; signal: AbortSignal },
): Promise<Download | Busy> {
  let target = new URL(url);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    if (!/^https?:$/.test(target.protocol)) throw new Error("a URL's scheme must be http or https");
    if (publicOnly) await checkPublic(target);
    target.hash = "";
    const known = earlier?.url === target.href ? earlier : undefined;
    const conditions = { "if-none-match": known?.etag, "if-modified-since": known?.lastModified };
    const response = await request(target, { ...connection, headers: { ...HEADERS, ...conditions } });
    const { statusCode: status, headers, body } = response;
    if (status >= 200 && status < 300) {
      return {
        bytes: await readBody(url, response, maxBytes),
        url: target.href,
        ...contentType(headers["content-type"]),
        etag: lastOf(headers.etag),
        lastModified: lastOf(headers["last-modified"]),
      };
    }
    body.on("error", () => {}).destroy();
    if (status === 304 && known) return known;
    const retryAt = BUSY.includes(status) && retryTime(headers["retry-after"]);
    if (retryAt) return { retryAt };
    const location = REDIRECTS.includes(status) && lastOf(headers.location);
    if (!location) throw new Error(`HTTP ${status} ${STATUS_CODES[status] ?? ""}`.trim());
    // Headers are read as Latin-1, but servers write addresses in UTF-8.
    target = new URL(Buffer.from(location, "latin1").toString(), target);
  }
  throw new Error(`the redirect count passed ${MAX_REDIRECTS}`);
}

async function readBody(
  url: string,
  { headers, body }: Dispatcher.ResponseData,
  maxBytes: number,
): Promise<Uint8Array> {
  const tooLarge = () =>
    new TidingsError(
      "limit-exceeded",
      `${url} is over the limit of ${mebibytes(maxBytes)}; raise --max-download`,
    );
  if (Number(headers["content-length"]) > maxBytes) throw tooLarge();
  let bytes = await readUpTo(body, maxBytes, tooLarge);
  for (const coding of itemsOf(headers["content-encoding"]).reverse()) {
    const decompress = DECOMPRESSORS.get(coding.toLowerCase());
    if (!decompress) continue;
    bytes = await decompress(bytes, { maxOutputLength: maxBytes }).catch((cause) => {
      if (cause.code === "ERR_BUFFER_TOO_LARGE") throw tooLarge();
      throw cannotFetch(url, `its ${coding} body is cut short or damaged`, cause);
    });
  }
  return bytes;
}

/** A header that was sent several times is a list. */
type Header = string | string[] | undefined;

function lastOf(header: Header): string | undefined {
  return [header].flat().at(-1);
}

/** The items of a header whose values are parted by commas. */
function itemsOf(header: Header): string[] {
  return [header ?? []].flat().flatMap((line) => line.split(",").map((item) => item.trim()));
}

/** As in a browser, the last valid type counts, with the last charset that names an encoding. */
function contentType(header: Header): { mediaType?: string; encoding?: string } {
  const types = itemsOf(header).flatMap((item) => {
    try {
      return new MIMEType(item);
    } catch {
      return [];
    }
  });
  const encodings = types.map(({ params }) => normalizeEncoding(params.get("charset") ?? ""));
  return {
    mediaType: types.at(-1)?.essence,
    encoding: encodings.findLast((encoding) => encoding && encoding !== "replacement") ?? undefined,
  };
}

/** No server silences its feed for longer by one mistaken header. */
const LONGEST_WAIT = 7 * 86_400_000;

/** The time that `Retry-After` names, in seconds from now or as a date. */
function retryTime(header: Header): number | undefined {
  const value = lastOf(header)?.trim() ?? "";
  const time = /^\d+$/.test(value) ? Date.now() + 1000 * Number(value) : Date.parse(value);
  return Number.isNaN(time) ? undefined : Math.min(time, Date.now() + LONGEST_WAIT);
}
