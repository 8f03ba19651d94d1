// What a feed's generator adds to each entry is known by its repeating, whatever its words.
import { assemble, type Part } from "../../text/structure/parts.js";
import type { PagePart } from "../html/parts.js";

/** In lines or sentences. */
const LONGEST_FOOTER = 4;
const PIECE_END = /(?<=\n|[.!?…\]] )/;
/** The share of the entries that a footer, or a word of one, is in. */
const MOST_ENTRIES = 0.6;
const FEWEST_ENTRIES = 3;
/** A longer text under several titles is one report with several headlines. */
export const LONGEST_STUB = 300;
/** An address or a whole number, as in "Comments URL: https://…", "12 Stimmen" or "▲ 1.2k". */
const VALUE = /https?:\/\/\S+|\d+(?:[.,]\d{3})*(?:[.,]\d ?k|k)?/gi;
const WRITER = /\b(?:post|submitt|shar|start)ed by |^author:/i;
/** A full stop, a measurement or a time, or more words in a row than a label has. */
const STATEMENT = /[.!?。](?:\s|$)|0[.:]0|\p{L} \p{L}+ [\p{L}0]+ \p{L}|\p{Lo}{8}/u;

/** Gives a function that tells in how many of the lists a text is. */
export function counter(lists: string[][]): (text: string) => number {
  const counts = new Map<string, number>();
  for (const text of lists.flatMap((list) => [...new Set(list)]))
    counts.set(text, (counts.get(text) ?? 0) + 1);
  return (text) => counts.get(text) ?? 0;
}

/**
 * The parts of each entry. Its last lines or sentences are boilerplate if most entries have them, or the same with
 * another name, as in "submitted by ann". So is a first paragraph that is such a credit, or that all have. Where no
 * news is left, it is in the title.
 */
export function withoutFurniture(entries: { title: string; parts: PagePart[] }[]): Part[][] {
  const texts = entries.map(({ parts }) => assemble(parts).text);
  const ends = entries.map(({ title, parts }) =>
    parts
      .flatMap(({ text, linked = 0 }) =>
        text.split(PIECE_END).map((text) => ({ text, linked, line: text.replace(title, "").trim() })),
      )
      .slice(-LONGEST_FOOTER),
  );
  const wordsOf = (text = "") => text.replace(VALUE, "0").split(/\s/);
  const withLine = counter(ends.map((pieces) => pieces.map(({ line }) => line)));
  const withWord = counter(
    ends.map((pieces, index) =>
      [entries[index].parts[0]?.text, ...pieces.map(({ line }) => line)].flatMap(wordsOf),
    ),
  );
  const withOpening = counter(entries.map(({ parts }) => [parts[0]?.text]));
  const withForm = counter(texts.map((text) => [text.replace(VALUE, "0")]));
  const titlesOver = counter([
    ...new Map(entries.map(({ title }, index) => [title, [texts[index]]])).values(),
  ]);
  const most = Math.max(2, MOST_ENTRIES * entries.length);

  /** Alerts are made from a template too, and the word that differs is their news. A credit has links, or names a writer. */
  function isCredit(line: string, linked = 0): boolean {
    const isStatement = /[.!?:](?: |$)/.test(line);
    const words = wordsOf(line);
    return (
      (WRITER.test(line) ||
        (isStatement ? linked > 0.5 : linked > 0 || /^\S+ (?:by|par|von|por) /.test(line))) &&
      words.filter((word) => withWord(word) >= most).length >= words.length / 2
    );
  }

  return entries.map(({ title, parts }, index) => {
    const headline: Part[] = title ? [{ kind: "paragraph", text: title }] : [];
    // Aggregators give counts and addresses in place of a text. "3 dead, 2 missing" has that form too, but alone.
    const form = texts[index].replace(VALUE, "0");
    const hasLink = parts.some(({ text, linked }) => linked || text.includes("://"));
    const isTally = form.includes("0")
      ? hasLink || withForm(form) > 1
      : parts.every(({ linked = 0 }) => linked > 0.5);
    if (title && isTally && !STATEMENT.test(form)) return headline;

    const body = parts.map((part) => ({ ...part }));
    let footer = "";
    for (const { text, linked, line } of ends[index].toReversed()) {
      const last = body[body.length - 1];
      const repeats =
        withLine(line) >= Math.max(most, linked ? 0 : FEWEST_ENTRIES) &&
        (body.length > 1 || last.text !== text);
      if (!repeats && !isCredit(line, linked)) break;
      footer = `${text.trim()} ${footer}`;
      last.text = last.text.slice(0, -text.length);
      if (!last.text) body.pop();
    }
    const [first, second] = body;
    if (
      second &&
      (withOpening(first.text) >= Math.max(entries.length, FEWEST_ENTRIES) ||
        (WRITER.test(first.text) && isCredit(first.text)))
    )
      first.kind = "boilerplate";
    if (footer) body.push({ kind: "boilerplate", text: footer });
    for (const part of body) part.text = part.text.trimEnd();
    if (title && body.every(({ kind }) => kind === "boilerplate" || kind === "caption")) return headline;
    // Of several entries with the same short text, all but the first would count as read.
    return texts[index].length <= LONGEST_STUB && titlesOver(texts[index]) > 1
      ? [...headline, ...body]
      : body;
  });
}
