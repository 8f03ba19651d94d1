// What a feed's generator adds to each entry is known by its repeating, whatever its words.
import type { PagePart } from "../html/parts.js";

/** In lines. */
const LONGEST_FOOTER = 3;
/** The share of the entries that a footer, or a word of one, is in. */
const MOST_ENTRIES = 0.6;

/** The last lines of an entry's text, each as a part. */
function splitEnd(parts: PagePart[]): PagePart[] {
  const last = parts.at(-1);
  if (!last || last.kind === "code") return parts;
  const lines = last.text.split("\n");
  const texts = [lines.slice(0, -LONGEST_FOOTER).join("\n"), ...lines.slice(-LONGEST_FOOTER)];
  return [...parts.slice(0, -1), ...texts.filter(Boolean).map((text) => ({ ...last, text }))];
}

/** Marks the last lines that most entries have, or that differ only in a name, as "submitted by ann" does. */
export function withFootersMarked(entries: { title: string; parts: PagePart[] }[]): PagePart[][] {
  const split = entries.map(({ parts }) => splitEnd(parts));
  const lineOf = ({ text }: PagePart, index: number) => text.replace(entries[index].title, "");
  const counts = new Map<string, number>();
  split.forEach((parts, index) => {
    const lines = parts.slice(-LONGEST_FOOTER).map((part) => lineOf(part, index));
    for (const piece of new Set(lines.flatMap((line) => [`${line}\n`, ...line.split(" ")])))
      counts.set(piece, (counts.get(piece) ?? 0) + 1);
  });
  const repeats = (piece: string) => (counts.get(piece) ?? 0) >= Math.max(2, MOST_ENTRIES * entries.length);

  return split.map((parts, index) => {
    const start =
      1 +
      parts.findLastIndex((part, place) => {
        const [line, linked] = [lineOf(part, index), part.linked ?? 0];
        const words = line.split(" ");
        // Alerts are made from a template too, and the word that differs is their news.
        const isCredit = /[.!?:](?: |$)/.test(line) ? linked > 0.4 : linked > 0 || /^\S+ by /.test(line);
        const isFooter = isCredit
          ? words.filter(repeats).length >= words.length / 2
          : place > 0 && repeats(`${line}\n`);
        return !isFooter || place < parts.length - LONGEST_FOOTER;
      });
    if (start === parts.length) return entries[index].parts;
    return parts.map((part, place) => (place < start ? part : { ...part, kind: "boilerplate" }));
  });
}
