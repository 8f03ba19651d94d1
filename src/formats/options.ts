export const FORMATS = ["text", "markdown", "html", "feed", "pdf", "docx", "json", "jsonl"] as const;

export type Format = (typeof FORMATS)[number];

export interface ParseOptions {
  /** Read every input as this, whatever its name and content say. */
  format?: Format;
  /** The encoding of text that is not UTF-8 and has no byte order mark, such as `windows-1252` or `shift_jis`. */
  encoding?: string;
  /** A CSS selector. Of an HTML page, only what it matches is read, in place of the article. */
  select?: string;
  /** Told of what is skipped: a file in a folder, a PDF's page without text, or a field of a JSON document. */
  onWarning?: (message: string) => void;
}

/** A feed in an OPML list. */
export interface Subscription {
  url: string;
  title?: string;
}
