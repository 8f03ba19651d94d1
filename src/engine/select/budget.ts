import type { Budget } from "../../task/task.js";

/** A budget of any kind as room, and what each sentence takes of it. */
export interface Allowance {
  room: number;
  costs: readonly number[];
  /** Whether any sentence fits while some room is left. */
  overshoot?: boolean;
}

/** `words` holds the length of each current sentence. */
export function allowanceOf({ unit, amount }: Budget, words: readonly number[]): Allowance {
  if (unit === "words") return { room: amount, costs: words };
  // 0.07 × 100 is 7.000000000000001, which must not round up to 8.
  const room = unit === "ratio" ? Math.ceil(amount * words.length * (1 - 1e-12)) : amount;
  return { room, costs: words.map(() => 1) };
}
