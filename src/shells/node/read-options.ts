import type { ParseOptions } from "../../formats/options.js";

export interface ReadOptions extends ParseOptions {
  /** For the whole of one download, in milliseconds. 30,000 by default. */
  timeout?: number;
  /** For one download, after decompression. 32 MiB by default, and 128 MiB at most. */
  maxDownloadBytes?: number;
}

/** @internal */
export const DOWNLOAD_DEFAULTS = { timeout: 30_000, maxDownloadBytes: 32 * 2 ** 20 };
