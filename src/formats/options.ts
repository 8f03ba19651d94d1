export const FORMATS = ["text", "markdown", "html", "feed", "pdf", "docx", "json", "jsonl"] as const;

export type Format = (typeof FORMATS)[number];

export interface ReadOptions {
  /** Read every input as this, whatever its name and content say. */
  format?: Format;
  /** The encoding of text that is not UTF-8 and has no byte order mark, such as `windows-1252` or `shift_jis`. */
  encoding?: string;
  /** For the whole of one download, in milliseconds. 30,000 by default. */
  timeout?: number;
  /** For one download, after decompression. 32 MiB by default, and 128 MiB at most. */
  maxDownloadBytes?: number;
  /** Told of what is skipped: a file in a folder, a PDF's page without text, or a field of a JSON document. */
  onWarning?: (message: string) => void;
}

/** @internal */
export const DOWNLOAD_DEFAULTS = { timeout: 30_000, maxDownloadBytes: 32 * 2 ** 20 };
