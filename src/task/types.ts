// The results. What a task takes is described in fields.ts, and typed in inputs.ts.

export type * from "./inputs.js";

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
  /** `after` as a number. Present with `history`. */
  value?: number;
  /** In a summary: the quantity's earlier values, oldest first. The last is `before`. */
  history?: EarlierValue[];
}

/** A value that a quantity had in an earlier report. */
export interface EarlierValue {
  /** As it was written: `$1.5 million`. */
  figure: string;
  /** As a number: 1500000. Of a range, the lower end. */
  value: number;
  quote: Quote;
  /** The `date` of the quote's document, if it has one. */
  date?: string;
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
  /** The sentence that it leans on, where that is known or was not picked. It counts in the budget, and is not in `text`. */
  context?: Quote;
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
  /**
   * How many sentences were passed over because they were already read, in these words or others. Absent if none.
   * Those that rank too low to be considered are not judged, and not counted: `showKnown` judges them all.
   */
  leftOutAsKnown?: number;
  /** With `showKnown`, every sentence that was left out as known, each with its `knownFrom`. */
  known?: ExplainedSentence[];
  /** What the last version of an edited document had, and the new one has not. It is outside the budget. */
  removed?: Quote[];
  /** Whether the new documents treat the topic at all. Present when the task has one. */
  topicFound?: boolean;
  /** With a topic, how many new sentences are off it. */
  otherNews?: number;
  /** In a guided summary, the names of all its aspects, in order. */
  aspects?: string[];
  /** Those for which nothing new was found. */
  missingAspects?: string[];
  /** Present if the language has no word lists for categories, so that the summary is a plain one. */
  categoryUnsupported?: true;
  /** Present if a solver stopped at its cap, so that the scores are approximate. */
  iterationLimit?: true;
  explanation?: Explanation;
}

/** What `changes` says of a sentence that differs. */
export interface Change {
  /** What an edit touches, or what an added or removed sentence holds. A `moved` one is under another heading. */
  kind: "cosmetic" | "negation" | "figure" | "date" | "duty" | "name" | "other" | "moved";
  /** From 0, for a cosmetic edit, to 1. It orders the changes of one comparison. */
  importance: number;
  /** The line that it belongs to, where that is no heading: a list's lead-in, a run-in heading or a value's label. */
  context?: Quote;
}
