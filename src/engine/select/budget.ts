import { number } from "../../task/check.js";
import type { Budget } from "../../task/task.js";
import type { Corpus } from "../../text/corpus.js";
import { estimateTokens } from "../../text/token-estimate.js";
import { type Allowance, readingOrder, type Selection } from "./select.js";

interface Budgeted {
  budget: Budget;
  countTokens?: (text: string) => number;
}

const checkCount = number({ min: 0 });

/** Measures a text in the budget's unit, if that is tokens or characters. */
export function rulerOf({ budget, countTokens = estimateTokens }: Budgeted) {
  if (budget.unit === "characters") return (text: string) => text.length;
  if (budget.unit !== "tokens") return undefined;
  return (text: string) => checkCount(countTokens(text), "the result of countTokens");
}

export function allowanceOf(task: Budgeted, corpus: Corpus): Allowance {
  const { unit, amount } = task.budget;
  const { readCount, currentCount } = corpus;
  const measure = rulerOf(task);
  // Each sentence pays for a line break, of which the last is not printed.
  if (measure)
    return { room: amount + 1, cost: (candidate) => measure(corpus.text(readCount + candidate)) + 1 };
  if (unit === "words") return { room: amount, cost: corpus.currentWords() };
  // 0.07 × 100 is 7.000000000000001, which must not round up to 8.
  const room = unit === "ratio" ? Math.ceil(amount * currentCount * (1 - 1e-12)) : amount;
  return { room, cost: new Array<number>(currentCount).fill(1) };
}

/**
 * A budget in tokens or characters is never passed, not even by a single sentence. The whole text is measured, as a
 * tokenizer may count it higher than its lines, and the last picks are dropped until it fits.
 */
export function dropExcess(task: Budgeted, corpus: Corpus, selection: Selection): void {
  const measure = rulerOf(task);
  if (!measure) return;
  const { picked, contexts } = selection;
  const text = () =>
    picked
      .flatMap((candidate, turn) => (contexts[turn] < 0 ? candidate : [contexts[turn], candidate]))
      .map((candidate) => corpus.readCount + candidate)
      .sort(readingOrder(corpus))
      .map((sentence) => corpus.text(sentence))
      .join("\n");
  while (picked.length > 0 && measure(text()) > task.budget.amount) {
    picked.pop();
    selection.overBudget = picked.length === 0;
  }
}
