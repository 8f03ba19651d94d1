// Which words of a quotation are marked: those that changed, or those that are new.
import type { Quote } from "../task/types.js";
import { markChanges, type Piece } from "./diff.js";
import { escapeLine } from "./escape.js";
import { type Entry, labelOf } from "./report.js";
import type { Locate } from "./sources.js";

export type Change = "added" | "removed";

/** A quote in pieces. The changed ones went from a statement that `was`, and came to any other. */
export interface Statement {
  quote: Quote;
  pieces: Piece[];
  /** The entry's own sentence, one that it replaces, one that makes it known, or the one that it leans on. */
  role: "now" | "was" | "read" | "context";
}

const ROLE_LABELS = { was: "Was", read: "Read", context: "Context" };

export function changeOf({ role }: Statement): Change {
  return role === "was" ? "removed" : "added";
}

type Range = [start: number, end: number];

function markRanges(text: string, ranges: Range[]): Piece[] {
  const pieces: Piece[] = [];
  let at = 0;
  for (const [start, end] of ranges.toSorted(([a], [b]) => a - b)) {
    if (start < at || end <= start) continue;
    pieces.push(
      { text: text.slice(at, start), changed: false },
      { text: text.slice(start, end), changed: true },
    );
    at = end;
  }
  return [...pieces, { text: text.slice(at), changed: false }].filter((piece) => piece.text);
}

/** Marks each figure where it first stands whole: "9" is not found in "1990" or in "9,000". */
function markFigures(text: string, figures: string[]): Piece[] {
  const ranges = figures.flatMap((figure): Range[] => {
    const literal = figure.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const match = new RegExp(`(?<![A-Za-z\\d]|\\d[.,])${literal}(?![.,]?\\d)`).exec(text);
    return match ? [[match.index, match.index + figure.length]] : [];
  });
  return markRanges(text, ranges);
}

/** A quote's white space is collapsed, so document offsets carry over by counting the other characters. */
function markNewParts({ text, start }: Quote, parts: Range[], documentText: string): Piece[] {
  const positions = Array.from(text.matchAll(/\S/g), ({ index }) => index);
  const countTo = (offset: number) => documentText.slice(start, offset).replace(/\s/g, "").length;
  const ranges = parts.map(([from, to]): Range => [positions[countTo(from)], positions[countTo(to) - 1] + 1]);
  return markRanges(
    text,
    ranges.filter(([from, to]) => from < to),
  );
}

/** How an entry differs from one of the statements that it replaces. */
export function differences(entry: Entry, old: Quote): { before: Piece[]; after: Piece[] } {
  const { quote, figures = [], reworded } = entry;
  if (!reworded) return markChanges(old.text, quote.text);
  const side = (text: string, key: "before" | "after") =>
    markFigures(
      text,
      figures.map((figure) => figure[key]),
    );
  return { before: side(old.text, "before"), after: side(quote.text, "after") };
}

/** An entry's own statement, then those that it replaces or that make it known. */
export function statementsOf(entry: Entry, locate: Locate): Statement[] {
  const { quote, replaces = [], knownFrom = [], newParts } = entry;
  const changes = replaces.map((old) => differences(entry, old));
  const pieces =
    changes[0]?.after ??
    (newParts ? markNewParts(quote, newParts, locate(quote).document.text) : markRanges(quote.text, []));
  return [
    { quote, pieces, role: "now" },
    ...replaces.map((old, i): Statement => ({ quote: old, pieces: changes[i].before, role: "was" })),
    ...knownFrom.map((read): Statement => ({ quote: read, pieces: markRanges(read.text, []), role: "read" })),
  ];
}

/** What stands above an entry's own statement: the sentence that it leans on, if it has one. */
function contextOf({ context }: Entry): Statement[] {
  return context ? [{ quote: context, pieces: markRanges(context.text, []), role: "context" }] : [];
}

/** The marks of `git diff --word-diff`, which need no colour, and the colours it gives them. */
const MARKS = {
  removed: { open: "[-", close: "-]", color: 31 },
  added: { open: "{+", close: "+}", color: 32 },
};

/** One escaped line, with its changed words marked. */
export function marked(pieces: Piece[], change: Change, colored = false): string {
  const { open, close, color } = MARKS[change];
  const mark = (text: string) =>
    colored ? `\x1b[${color}m${open}${text}${close}\x1b[39m` : open + text + close;
  return pieces.map(({ text, changed }) => (changed ? mark(escapeLine(text)) : escapeLine(text))).join("");
}

/**
 * An entry in the order of every format: its context and its sentence; the figures of a reworded update, which its two
 * sentences do not show at a glance; and what it replaces or is known from.
 */
export function layOut(entry: Entry, locate: Locate, show: (statement: Statement, label: string) => string) {
  const labelled = (statement: Statement) =>
    show(statement, statement.role === "now" ? labelOf(entry) : ROLE_LABELS[statement.role]);
  const [now, ...earlier] = statementsOf(entry, locate).map(labelled);
  return {
    own: [...contextOf(entry).map(labelled), now],
    figures: entry.reworded ? (entry.figures ?? []) : [],
    earlier,
  };
}
