export const FORMATS = [
  "text",
  "markdown",
  "html",
  "feed",
  "pdf",
  "docx",
  "json",
  "jsonl",
  "subtitles",
  "mail",
] as const;

export type Format = (typeof FORMATS)[number];

export interface ParseOptions {
  /** Read every input as this, whatever its name and content say. */
  format?: Format;
  /** The encoding of text that is not UTF-8 and has no byte order mark, such as `windows-1252` or `shift_jis`. */
  encoding?: string;
  /** A CSS selector. Of an HTML page, only what it matches is read, in place of the article. */
  select?: string;
  /** Lines of the text that match one of these are left out. A string is a regular expression that ignores case. */
  ignore?: (RegExp | string)[];
  /** In JSON, the field that holds the text: a name, or a path such as `data.body`. */
  textField?: string;
  titleField?: string;
  dateField?: string;
  idField?: string;
  /** Those of the task to come. A file that alone exceeds one is refused. */
  limits?: { documents?: number; characters?: number; sentences?: number };
  /** Told of what is skipped: a file in a folder, a PDF's page without text, or a field of a JSON document. */
  onWarning?: (message: string) => void;
}

/** A feed in an OPML list. */
export interface Subscription {
  url: string;
  title?: string;
}
