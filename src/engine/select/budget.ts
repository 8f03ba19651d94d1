import type { Budget } from "../../task/task.js";

/** A budget of any kind as room, and what each sentence takes of it. */
export interface Allowance {
  room: number;
  /** The costs of all current sentences, or a function that is asked about the candidates only, and once for each. */
  cost: ArrayLike<number> | ((candidate: number) => number);
  /** Whether any sentence fits while some room is left. */
  overshoot?: boolean;
}

/** `words` holds the length of each current sentence. */
export function allowanceOf({ unit, amount }: Budget, words: ArrayLike<number>): Allowance {
  if (unit === "words") return { room: amount, cost: words };
  // 0.07 × 100 is 7.000000000000001, which must not round up to 8.
  const room = unit === "ratio" ? Math.ceil(amount * words.length * (1 - 1e-12)) : amount;
  return { room, cost: new Uint8Array(words.length).fill(1) };
}
