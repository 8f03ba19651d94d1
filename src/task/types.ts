import type { Block } from "./blocks.js";
import type { Category } from "./categories.js";

/** A document with what is known about it. */
export interface Document {
  text: string;
  /** Names the document in quotes. By default its index in its set, as a string. */
  id?: string;
  title?: string;
  /** ISO 8601, such as `2031-07-03` or `2031-07-03T08:30:00Z`, or RFC 2822 as in feeds and mail. */
  date?: string;
  url?: string;
  /** Who published it, such as a feed's name. */
  source?: string;
  /** The caller's own sentence boundaries, as UTF-16 offsets into `text`. */
  spans?: [number, number][];
  /** Its structure: headings, paragraphs and so on, in order and not overlapping. */
  blocks?: Block[];
  meta?: unknown;
  group?: unknown;
  references?: unknown;
}

export type Doc = string | Document;

/** Something that a guided summary should cover. The name counts as a keyword too. */
export interface Aspect {
  name: string;
  keywords?: string[];
}

/** The most that a task may hold, read and new together. Past one of these it is refused. */
export interface Limits {
  /** UTF-16 code units; 50 million by default. */
  characters?: number;
  /** A million by default. */
  sentences?: number;
  /** 200,000 by default. */
  documents?: number;
}

/** Everything about a task but its method. `meta`, `group` and `references` never affect a summary. */
export interface TaskFields {
  /** Echoed in the summary. */
  id?: string;
  /** The new documents. */
  current: Doc | Doc[];
  /** The documents already read. */
  previous?: Doc | Doc[];
  topic?: string;
  /** Guides the summary by the aspects of a kind of story. */
  category?: Category;
  /** Guides it by your own. Give these or a category. */
  aspects?: Aspect[];
  /** The budget in words. Give at most one budget; the default is 100 words. */
  words?: number;
  /** The budget in sentences. */
  sentences?: number;
  /** The budget as a share of the sentences in `current`, rounded up. */
  ratio?: number;
  /** `false` selects by score alone, repeats included. */
  guards?: boolean;
  /** A language code; `en` by default. */
  language?: string;
  /** Added to the language's stop words. */
  stopWords?: string[];
  /** Added to the language's abbreviations. */
  abbreviations?: string[];
  limits?: Limits;
  /** Adds an `explanation` to the summary. */
  explain?: boolean;
  meta?: unknown;
  group?: unknown;
  references?: unknown;
}

/** A sentence and where it stands. */
export interface Quote {
  /** `source.slice(start, end)` with white space collapsed. */
  text: string;
  set: "previous" | "current";
  document: string;
  /** UTF-16 offsets into the document's text. */
  start: number;
  end: number;
  /** The headings above it, outermost first. Absent where there are none. */
  section?: string[];
  /** The page that its block starts on, from 1, in a document that has pages. */
  page?: number;
}

/** A quantity's earlier and later value, each as it was written: `12` and `19`. */
export interface FigureChange {
  before: string;
  after: string;
}

/** What a sentence is to someone who has read `previous`. */
export interface Novelty {
  /** The chance that it says something new, from 0 to 1. Absent from a summary's sentences with `guards: false`. */
  novelty?: number;
  /** In a sentence that is partly known, the rest, as UTF-16 offsets into the document's text. */
  newParts?: [number, number][];
  /** The earlier statements that this one changes: the latest that was read, then the latest that was not. */
  supersedes?: Quote[];
  /** The figures that differ from those of `supersedes[0]`. */
  figures?: FigureChange[];
  /** Present if `supersedes[0]` is in other words, so that only `figures` can be compared. */
  reworded?: true;
}

export interface SummarySentence extends Quote, Novelty {
  /** The method's score when the sentence was picked. Comparable within one summary only. */
  score: number;
  /** In a guided summary, the aspect that the sentence stands for, if any. */
  aspect?: string;
}

export type Verdict = "new" | "changed" | "restated" | "repeat";

export interface ExplainedSentence extends Quote, Novelty {
  /** The score before any sentence was picked. */
  score: number;
  verdict: Verdict;
  selected: boolean;
  /** The read sentences that say it, or the known part of it, the closest first. */
  knownFrom?: Quote[];
}

/** How a solve ended. */
export interface SolverReport {
  status: "solved" | "iteration-limit";
  iterations: number;
  /** What `tolerance` is compared with; each solver has its own measure. */
  residual: number;
  /** The duality gap, from the `dual` solver. */
  gap?: number;
  /** Whether the answer is proved to be the global optimum, from `qcqpsum`. */
  certified?: boolean;
  /** Present when the graph was so large that only each sentence's strongest cross edges were kept. */
  edgesPruned?: true;
}

export interface Explanation {
  method: string;
  /** Every sentence of `current`, in the order given. */
  sentences: ExplainedSentence[];
  /** One report for each ranking that ran a solver, in order. */
  solves: SolverReport[];
}

export interface Summary {
  id?: string;
  status: "ok" | "nothing-new" | "empty" | "over-budget";
  /** A sentence a line. */
  text: string;
  words: number;
  sentences: SummarySentence[];
  /** How many sentences were passed over because they were already read, in these words or others. Absent if none. */
  leftOutAsKnown?: number;
  /** Whether the new documents treat the topic at all. Present when the task has one. */
  topicFound?: boolean;
  /** In a guided summary, the names of all its aspects, in order. */
  aspects?: string[];
  /** Those for which nothing new was found. */
  missingAspects?: string[];
  /** Present if a solver stopped at its cap, so that the scores are approximate. */
  iterationLimit?: true;
  explanation?: Explanation;
}
