import { markChanges, type Piece } from "../engine/judge/diff.js";
import type { Quote } from "../task/types.js";
import { escapeLine } from "./escape.js";
import type { Entry } from "./report.js";

export type Change = "added" | "removed";

/** A quote in pieces, of which the changed ones are to be marked as `change`. */
export interface Statement {
  quote: Quote;
  pieces: Piece[];
  change: Change;
}

/** An entry's own statement, then those that it replaces. */
export function statementsOf({ quote, replaces = [] }: Entry): Statement[] {
  const changes = replaces.map((old) => markChanges(old.text, quote.text));
  return [
    { quote, pieces: changes[0]?.after ?? [{ text: quote.text, changed: false }], change: "added" },
    ...replaces.map((old, i): Statement => ({ quote: old, pieces: changes[i].before, change: "removed" })),
  ];
}

/** The marks of `git diff --word-diff`, which need no colour, and the colours it gives them. */
const MARKS = {
  removed: { open: "[-", close: "-]", color: 31 },
  added: { open: "{+", close: "+}", color: 32 },
};

/** One inert line, with its changed words marked. */
export function marked(pieces: Piece[], change: Change, colored = false): string {
  const { open, close, color } = MARKS[change];
  const mark = (text: string) =>
    colored ? `\x1b[${color}m${open}${text}${close}\x1b[39m` : open + text + close;
  return pieces.map(({ text, changed }) => (changed ? mark(escapeLine(text)) : escapeLine(text))).join("");
}
