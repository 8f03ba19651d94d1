// Which words of a quotation are marked: those that changed, or those that are new.
import type { Quote } from "../task/types.js";
import { markChanges, markRanges, type Piece, type Range } from "./diff.js";
import { escapeLine } from "./escape.js";
import { type Entry, labelOf } from "./report.js";
import type { Locate } from "./sources.js";

/** A quote in pieces. The changed ones went from a statement that `was`, and came to any other. */
export interface Statement {
  quote: Quote;
  pieces: Piece[];
  /** The entry's own sentence, one that it replaces, one that makes it known, or the one that it leans on. */
  role: "now" | "was" | "read" | "context";
}

const ROLE_LABELS = { was: "Was", read: "Read", context: "Context" };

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
  return markRanges(text, ranges);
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

/** An entry's own sentence, with the words marked that it changes or that are new. */
export function ownPieces(entry: Entry, locate: Locate): Piece[] {
  const { quote, replaces: [old] = [], newParts } = entry;
  if (old) return differences(entry, old).after;
  return newParts ? markNewParts(quote, newParts, locate(quote).document.text) : markRanges(quote.text);
}

/** The marks of `git diff --word-diff`, which need no colour, and the colours it gives them. */
const ADDED = { open: "{+", close: "+}", color: 32 };
const REMOVED = { open: "[-", close: "-]", color: 31 };

/** One escaped line, with its changed words marked. */
export function marked(pieces: Piece[], role: Statement["role"], colored = false): string {
  const { open, close, color } = role === "was" ? REMOVED : ADDED;
  const mark = (text: string) =>
    colored ? `\x1b[${color}m${open}${text}${close}\x1b[39m` : open + text + close;
  return pieces.map(({ text, changed }) => (changed ? mark(escapeLine(text)) : escapeLine(text))).join("");
}

/**
 * An entry in the order of every format: its context and its sentence; the figures of a reworded update, which its two
 * sentences do not show at a glance; and what it replaces or is known from.
 */
export function layOut(entry: Entry, locate: Locate, show: (statement: Statement, label: string) => string) {
  const { quote, context, replaces = [], knownFrom = [], reworded, figures = [] } = entry;
  const beside = (role: keyof typeof ROLE_LABELS, one: Quote, pieces = markRanges(one.text)) =>
    show({ quote: one, pieces, role }, ROLE_LABELS[role]);
  return {
    own: [
      ...(context ? [beside("context", context)] : []),
      show({ quote, pieces: ownPieces(entry, locate), role: "now" }, labelOf(entry)),
    ],
    figures: reworded ? figures : [],
    earlier: [
      ...replaces.map((old) => beside("was", old, differences(entry, old).before)),
      ...knownFrom.map((read) => beside("read", read)),
    ],
  };
}
