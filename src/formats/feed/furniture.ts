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
const LONGEST_STUB = 300;
/** An address or a whole number, as in "Comments URL: https://…", "12 Stimmen" or "▲ 1.2k". */
const VALUE = /https?:\/\/\S+|\d+(?:[.,]\d{3})*(?:[.,]\d ?k|k)?/gi;
/** In words. */
const LONGEST_LABEL = 3;

/** Gives a function that tells in how many of the lists a text is. */
function counter(lists: string[][]): (text: string) => number {
  const counts = new Map<string, number>();
  for (const text of lists.flatMap((list) => [...new Set(list)]))
    counts.set(text, (counts.get(text) ?? 0) + 1);
  return (text) => counts.get(text) ?? 0;
}

/** Whether it has only addresses and counts, each with a short label at most, and the words of links. */
function isTally({ text, linked = 0 }: PagePart): boolean {
  const labels = text.replace(VALUE, "\n").match(/\p{L}+(?: \p{L}+)*/gu) ?? [];
  if (
    labels.some((label) => label.split(" ").length > LONGEST_LABEL) ||
    /[.!?。]/.test(text.replace(VALUE, ""))
  )
    return false;
  const unvalued = labels.sort((a, b) => b.length - a.length).slice(text.match(VALUE)?.length ?? 0);
  return unvalued.join("").replaceAll(" ", "").length <= Math.round(linked * text.length);
}

/**
 * The parts of each entry. Its last lines or sentences are boilerplate if most entries have them, or the same with
 * another name, as in "submitted by ann". So is a first paragraph that all have. Where no news is left, it is in the
 * title.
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
  const withLine = counter(ends.map((pieces) => pieces.map(({ line }) => line)));
  const withWord = counter(ends.map((pieces) => pieces.flatMap(({ line }) => line.split(" "))));
  const withOpening = counter(entries.map(({ parts }) => [parts[0]?.text]));
  const withForm = counter(texts.map((text) => [text.replace(VALUE, "0")]));
  const titlesOver = counter([
    ...new Map(entries.map(({ title }, index) => [title, [texts[index]]])).values(),
  ]);
  const most = Math.max(2, MOST_ENTRIES * entries.length);

  return entries.map(({ title, parts }, index) => {
    const headline: Part[] = title ? [{ kind: "paragraph", text: title }] : [];
    // Aggregators give counts in place of a text. "3 dead, 2 missing" has that form too, but alone and without a link.
    const isGenerated =
      parts.some(({ text, linked }) => linked || text.includes("://")) ||
      withForm(texts[index].replace(VALUE, "0")) > 1;
    if (title && isGenerated && parts.every(isTally)) return headline;

    const body = parts.map((part) => ({ ...part }));
    let footer = "";
    for (const { text, linked, line } of ends[index].toReversed()) {
      const [words, last] = [line.split(" "), body[body.length - 1]];
      // Alerts are made from a template too, and the word that differs is their news.
      const isStatement = /[.!?:](?: |$)/.test(line) && !/\b(?:post|submitt|shar)ed by /i.test(line);
      const isCredit = isStatement ? linked > 0.5 : linked > 0 || /^\S+ by /.test(line);
      const repeats = isCredit
        ? words.filter((word) => withWord(word) >= most).length >= words.length / 2
        : withLine(line) >= Math.max(most, FEWEST_ENTRIES) && (body.length > 1 || last.text !== text);
      if (!repeats) break;
      footer = `${text.trim()} ${footer}`;
      last.text = last.text.slice(0, -text.length);
      if (!last.text) body.pop();
    }
    if (body.length > 1 && withOpening(body[0].text) >= Math.max(entries.length, FEWEST_ENTRIES))
      body[0].kind = "boilerplate";
    if (footer) body.push({ kind: "boilerplate", text: footer });
    for (const part of body) part.text = part.text.trimEnd();
    if (title && body.every(({ kind }) => kind === "boilerplate" || kind === "caption")) return headline;
    // Of several entries with the same short text, all but the first would count as read.
    return texts[index].length <= LONGEST_STUB && titlesOver(texts[index]) > 1
      ? [...headline, ...body]
      : body;
  });
}
