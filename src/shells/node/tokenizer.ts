import { createRequire } from "node:module";
import { isRecord } from "../../task/check.js";
import { prepareOffTheClock } from "./pool/deadline.js";

/** The tokenizer is quadratic in a run without a break. Counted in pieces, a long one comes out a little high. */
const PIECES = /.{1,2000}(?:\s|$)|.{1,2000}/gsu;
/** A document that mentions `<|endoftext|>` is text like any other. */
const AS_TEXT = { disallowedSpecial: new Set<string>() };

let o200k: typeof import("gpt-tokenizer/encoding/o200k_base") | undefined;

/** Its tables take a third of a second to load, so that waits for a budget in tokens. */
export function countTokens(text: string): number {
  const tokenizer = o200k ?? createRequire(import.meta.url)("gpt-tokenizer/encoding/o200k_base");
  o200k = tokenizer;
  return (text.match(PIECES) ?? []).reduce((sum, piece) => sum + tokenizer.countTokens(piece, AS_TEXT), 0);
}

/** Has a budget in tokens counted, where the library alone would estimate. */
export function withTokenizer<Task>(task: Task): Task {
  if (!isRecord(task) || task.tokens === undefined) return task;
  prepareOffTheClock(() => countTokens(""));
  return { countTokens, ...task };
}
