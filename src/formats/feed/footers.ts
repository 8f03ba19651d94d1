// What a feed's generator adds to each entry is known by its repeating, whatever its words.
import type { PagePart } from "../html/parts.js";

/** In lines or sentences. */
const LONGEST_FOOTER = 4;
const PIECE_END = /(?<=\n|[.!?…\]] )/;
/** The share of the entries that a footer, or a word of one, is in. */
const MOST_ENTRIES = 0.6;

/** Marks the last lines or sentences that most entries have, or that differ only in a name, as "submitted by ann" does. */
export function withFootersMarked(entries: { title: string; parts: PagePart[] }[]): PagePart[][] {
  const ends = entries.map(({ title, parts }) =>
    parts
      .slice(-LONGEST_FOOTER)
      .flatMap((part) =>
        part.text.split(PIECE_END).map((text) => ({ part, text, line: text.replace(title, "").trim() })),
      )
      .slice(-LONGEST_FOOTER),
  );
  const counts = new Map<string, number>();
  for (const pieces of ends) {
    for (const each of new Set(pieces.flatMap(({ line }) => [`${line}\n`, ...line.split(" ")])))
      counts.set(each, (counts.get(each) ?? 0) + 1);
  }
  const repeats = (each: string, least: number) =>
    (counts.get(each) ?? 0) >= Math.max(least, MOST_ENTRIES * entries.length);

  return entries.map(({ parts }, index) => {
    const body = parts.map((part) => ({ ...part }));
    const footer: string[] = [];
    for (const { part, text, line } of ends[index].toReversed()) {
      const { linked = 0 } = part;
      const [words, last] = [line.split(" "), body[body.length - 1]];
      // Alerts are made from a template too, and the word that differs is their news.
      const isCredit = /[.!?:](?: |$)/.test(line) ? linked > 0.5 : linked > 0 || /^\S+ by /.test(line);
      const isAll = body.length === 1 && last.text === text;
      if (
        isCredit
          ? words.filter((word) => repeats(word, 2)).length < words.length / 2
          : isAll || !repeats(`${line}\n`, 3)
      )
        break;
      footer.unshift(text.trim());
      last.text = last.text.slice(0, -text.length);
      if (!last.text) body.pop();
    }
    if (footer.length === 0) return parts;
    return [
      ...body.map((part) => ({ ...part, text: part.text.trimEnd() })),
      { kind: "boilerplate", text: footer.join(" ") },
    ];
  });
}
