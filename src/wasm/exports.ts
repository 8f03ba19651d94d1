// The core's functions, as the build finds them in assembly/index.ts.
import type { Ints, Vector } from "./generated/exports.js";

export type * from "./generated/exports.js";

/** The functions that assembly/select/host.ts declares. */
export interface Host {
  measure(candidate: number): number;
  rank(scores: Vector, standing: Ints, open: Ints, picks: Ints, pickCount: number, room: number): void;
}
