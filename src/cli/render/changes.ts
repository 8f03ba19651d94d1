import type { Piece } from "../../novelty/diff.js";
import { escapeLine } from "./escape.js";

/** The marks of `git diff --word-diff`, which need no colour, and the colours it gives them. */
const MARKS = {
  removed: { open: "[-", close: "-]", color: 31 },
  added: { open: "{+", close: "+}", color: 32 },
};

/** One inert line, with its changed words marked. */
export function marked(pieces: Piece[], kind: keyof typeof MARKS, colored = false): string {
  const { open, close, color } = MARKS[kind];
  const mark = (text: string) =>
    colored ? `\x1b[${color}m${open}${text}${close}\x1b[39m` : open + text + close;
  return pieces.map(({ text, changed }) => (changed ? mark(escapeLine(text)) : escapeLine(text))).join("");
}
