// What the selector asks of JavaScript: see src/wasm/selector.ts. The file's name is the import module's.
import { Ints, Vector } from "../slice";

/** What a candidate takes of the budget. Asked once, and only if its cost was not given at the start. */
export declare function measure(candidate: i32): f64;

/** Has a method or the aspects write the selector's `scores` and `standing` for the next pick. */
export declare function rank(
  scores: Vector,
  standing: Ints,
  open: Ints,
  picks: Ints,
  pickCount: i32,
  room: f64,
): void;
