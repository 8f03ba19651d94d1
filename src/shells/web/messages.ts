// What passes between the page and its workers.
import type { Piece } from "../../engine/judge/diff.js";
import type { Task } from "../../engine/methods/index.js";
import type { Summary, Verdict } from "../../task/types.js";

/** Where a sentence starts. Ids are unique across both sets. */
export interface Place {
  document: string;
  start: number;
}

/** A sentence in pieces, of which some may differ from another sentence. */
export interface Wording extends Place {
  pieces: Piece[];
}

/** A sentence, and the earlier ones that it changes. */
export interface Statement extends Wording {
  was: Wording[];
}

/** What is shown on a sentence in its source. */
export interface Mark {
  start: number;
  end: number;
  verdict: Verdict | "outdated";
  score?: number;
  /** From 0 to 4. */
  shade?: number;
  /** Its place in the summary, from 1. */
  number?: number;
  change?: Statement;
}

/** A run of marks as JSON, which the page parses only to show it: receiving a million objects would stall it. */
export interface PackedMarks {
  start: number;
  end: number;
  json: string;
}

export interface Report
  extends Pick<Summary, "status" | "text" | "words" | "missingAspects" | "iterationLimit"> {
  /** The first of the summary's `length` sentences. */
  entries: (Statement & { aspect?: string })[];
  length: number;
  /** Of the sentences in the new documents. */
  verdicts: Record<Verdict, number>;
  /** By document id. */
  marks: Map<string, PackedMarks[]>;
  milliseconds: number;
  /** A worker's first summary also compiles the core, and takes many times as long. */
  first: boolean;
}

export interface Point {
  iterations: number;
  residual: number;
  milliseconds: number;
}

/** One solver's progress. */
export interface Lane {
  points: Point[];
  outcome?: "solved" | "iteration-limit" | "time-limit";
}

export interface Race {
  previousCount: number;
  currentCount: number;
  /** In the order of `SOLVERS`, or none if there is nothing to rank. */
  lanes: Lane[];
}

export interface Jobs {
  summary: { input: { task: Task }; result: Report };
  race: { input: { task: Task; tolerance: number }; result: Race };
}

export type Request = { [Job in keyof Jobs]: { job: Job } & Jobs[Job]["input"] }[keyof Jobs];

export interface Failure {
  message: string;
  /** The field of the task at fault. */
  field?: string;
}

export type Reply<Result> =
  | { kind: "started" }
  | { kind: "progress" | "done"; result: Result }
  | ({ kind: "refused" | "crashed" } & Failure);
