import type { ParseOptions } from "../../formats/options.js";

export interface ReadOptions extends ParseOptions {
  /** For the whole of one download, in milliseconds. 30,000 by default. */
  timeout?: number;
  /** For one download, after decompression. 32 MiB by default, and 128 MiB at most. */
  maxDownloadBytes?: number;
  /** Reads the linked article in place of each feed item that is only a teaser. */
  fullText?: boolean;
  /** Lets those links, and the feeds of a downloaded OPML list, lead to private, loopback and link-local addresses. */
  allowPrivate?: boolean;
}
