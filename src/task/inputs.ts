// Written by `npm run types` from fields.ts and document.ts. Change those, not this.

/** What a block is. */
export type BlockKind =
  | "title"
  | "heading"
  | "paragraph"
  | "list-item"
  | "table-row"
  | "caption"
  | "code"
  | "quotation"
  | "footnote"
  | "reference"
  | "byline"
  | "boilerplate";

/** A part of a document's structure. No sentence crosses its edges. */
export interface Block {
  /** A UTF-16 offset into the document's text, as `end` is. */
  start: number;
  end: number;
  /** What a block is. */
  kind: BlockKind;
  /** A heading's or a list item's depth, from 1 for the outermost. */
  level?: number;
  /** Whether a list item has a number that is not in the text. */
  ordered?: boolean;
  /** The page that it starts on, from 1. */
  page?: number;
}

/** A document with what is known about it. */
export interface Document {
  text: string;
  /** Names the document in quotes. By default its index in its set, as a string. */
  id?: string;
  title?: string;
  /** ISO 8601, such as `2031-07-03` or `2031-07-03T08:30:00Z`, or RFC 2822 as in feeds and mail. */
  date?: string;
  /** A label. It is never fetched. */
  url?: string;
  /** Who published it, such as the title of its feed. */
  source?: string;
  /** The caller's own sentence boundaries, as UTF-16 offsets into `text`. */
  spans?: [number, number][];
  /** An embedding for each of `spans`. The graph methods of `summarize` then use their cosines. */
  vectors?: number[][];
  /** Its structure: headings, paragraphs and so on, in order and not overlapping. */
  blocks?: Block[];
  /** The caller's own. It never affects a result. */
  meta?: unknown;
  /** The caller's own. It never affects a result. */
  group?: unknown;
  /** The caller's own. It never affects a result. */
  references?: unknown;
}

/** A document, or only its text. */
export type Doc = string | Document;

/** A kind of story, whose aspects guide the summary. */
export type Category = "accident" | "attack" | "health" | "resources" | "trial";

/** Something that a guided summary should cover. The name counts as a keyword too. */
export interface Aspect {
  name: string;
  keywords?: string[];
}

/** The most that a task may hold, read and new together. Past one of these it is refused. */
export interface Limits {
  /** In UTF-16 code units. By default, `50_000_000`. */
  characters?: number;
  /** By default, `1_000_000`. */
  sentences?: number;
  /** By default, `200_000`. */
  documents?: number;
}

/** Everything about a task but its method. */
export interface TaskFields {
  /** Echoed in the summary. */
  id?: string;
  /** The new documents. */
  current: Doc | Doc[];
  /** The documents already read. */
  previous?: Doc | Doc[];
  /** A subject or a question, which the summary then favours. */
  topic?: string;
  /** A kind of story, whose aspects guide the summary. */
  category?: Category;
  /** Guides the summary by your own aspects. Give these or a category. */
  aspects?: Aspect[];
  /** The budget in words. Give at most one budget; without any, it is 100 words. */
  words?: number;
  /** The budget in sentences. */
  sentences?: number;
  /** The budget as a share of the sentences in `current`, rounded up. */
  ratio?: number;
  /** The budget in a language model's tokens, which the whole `text` never passes. */
  tokens?: number;
  /** The budget in UTF-16 code units, which the whole `text` never passes. */
  characters?: number;
  /** Counts a text's tokens, for the budget `tokens`. Without it they are estimated, erring high. */
  countTokens?: (text: string) => number;
  /** `false` selects by score alone, repeats included. By default, `true`. */
  guards?: boolean;
  /** A sentence is left out from this chance of being known on. With 1, only repeats are. By default, `0.5`. */
  knownThreshold?: number;
  /** A language tag, such as `de` or `en-GB`. By default, `en`. */
  language?: string;
  /** Added to the language's stop words. */
  stopWords?: string[];
  /** Added to the language's abbreviations. */
  abbreviations?: string[];
  /** The most that a task may hold, read and new together. Past one of these it is refused. */
  limits?: Limits;
  /** Adds `known` to the summary: all that was left out as known. */
  showKnown?: boolean;
  /** Adds an `explanation` to the summary. By default, `false`. */
  explain?: boolean;
  /** The caller's own. It never affects a result. */
  meta?: unknown;
  /** The caller's own. It never affects a result. */
  group?: unknown;
  /** The caller's own. It never affects a result. */
  references?: unknown;
}

/** Leaves documents out of the digest. */
export interface Mute {
  /** Words or phrases, in a document's title or text and in any inflection. */
  words?: string[];
  /** Feeds by title, path or address, or hosts, which cover their subdomains. */
  sources?: string[];
}

/** What a digest takes besides a task's fields. */
export interface DigestFields {
  /** At most this many stories with news are summarized. By default, all. */
  stories?: number;
  /** The budget in words for the whole digest, headlines included. The other budgets are for each story. */
  totalWords?: number;
  /** Leaves documents out of the digest. */
  mute?: Mute;
}

/** What a timeline takes besides a task's fields. */
export interface TimelineFields {
  /** The length of a period. By default, `day`. */
  by?: "day" | "week" | "month";
  /** Where the periods begin at midnight, such as `Europe/Berlin`. By default, `UTC`. */
  timeZone?: string;
}

/** What `changes` takes besides the two versions. */
export interface ChangesOptions {
  /** Lists only the changes that have a word of this, in them or in a heading above. */
  topic?: string;
  /** A budget in quoted words, old and new. Give at most one; by default there is none. */
  words?: number;
  /** A budget in changes. */
  sentences?: number;
  /** A budget in tokens of the quotes. */
  tokens?: number;
  /** A budget in UTF-16 code units of the quotes. */
  characters?: number;
  /** Counts a text's tokens, for the budget `tokens`. Without it they are estimated, erring high. */
  countTokens?: (text: string) => number;
  /** A language tag, such as `de` or `en-GB`. By default, `en`. */
  language?: string;
  /** Added to the language's abbreviations. */
  abbreviations?: string[];
  /** The most that a task may hold, read and new together. Past one of these it is refused. */
  limits?: Limits;
}
