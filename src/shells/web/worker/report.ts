import { markChanges } from "../../../engine/judge/diff.js";
import type { Task } from "../../../engine/methods/index.js";
import { summarize } from "../../../features/summarize.js";
import type { ExplainedSentence, Quote } from "../../../task/types.js";
import type { Mark, PackedMarks, Report, Statement } from "../messages.js";

const SHADES = 5;
const MARKS_IN_A_PACK = 100;
// What the page can lay out without a stall.
const MOST_ENTRIES = 200;
const LONGEST_QUOTE = 3000;

const keyOf = ({ document, start }: Quote) => `${document} ${start}`;

function clipped({ text }: Quote): string {
  return text.length > LONGEST_QUOTE
    ? `${text.slice(0, LONGEST_QUOTE).replace(/[\ud800-\udbff]$/, "")}…`
    : text;
}

function statementOf(quote: Quote & { supersedes?: Quote[] }): Statement {
  const { document, start, supersedes = [] } = quote;
  const text = clipped(quote);
  const changes = supersedes.map((old) => markChanges(clipped(old), text));
  const was = supersedes.map(({ document, start }, i) => ({ document, start, pieces: changes[i].before }));
  return { document, start, pieces: changes[0]?.after ?? [{ text, changed: false }], was };
}

/** Shades go by rank, since each method has a scale of its own. Equal scores get the same shade. */
function shadesOf(sentences: ExplainedSentence[]): Map<number, number> {
  const scores = Float64Array.from(sentences, ({ score }) => score).sort();
  const shades = new Map<number, number>();
  for (const [rank, score] of scores.entries()) {
    if (!shades.has(score)) shades.set(score, Math.ceil((SHADES * (rank + 1)) / scores.length) - 1);
  }
  return shades;
}

function pack(marks: Mark[]): PackedMarks[] {
  marks.sort((a, b) => a.start - b.start);
  return Array.from({ length: Math.ceil(marks.length / MARKS_IN_A_PACK) }, (_, index) => {
    const run = marks.slice(index * MARKS_IN_A_PACK, (index + 1) * MARKS_IN_A_PACK);
    return { start: run[0].start, end: run[run.length - 1].end, json: JSON.stringify(run) };
  });
}

function marksOf(sentences: ExplainedSentence[], entries: Quote[]): Report["marks"] {
  const marks = new Map<string, Mark[]>();
  const add = ({ document, start, end }: Quote, mark: Omit<Mark, "start" | "end">) => {
    if (!marks.has(document)) marks.set(document, []);
    marks.get(document)?.push({ start, end, ...mark });
  };
  const numbers = new Map(entries.map((quote, index) => [keyOf(quote), index + 1]));
  // A repeat is never picked, whatever its score, so it is left unshaded.
  const shades = shadesOf(sentences.filter(({ verdict }) => verdict !== "repeat"));
  const outdated = new Map<string, Quote>();
  for (const sentence of sentences) {
    const { verdict, score, supersedes } = sentence;
    const shade = verdict === "repeat" ? undefined : shades.get(score);
    const change = supersedes && sentence.text.length <= LONGEST_QUOTE ? statementOf(sentence) : undefined;
    add(sentence, { verdict, score, shade, number: numbers.get(keyOf(sentence)), change });
    for (const old of supersedes ?? []) if (old.set === "previous") outdated.set(keyOf(old), old);
  }
  for (const quote of outdated.values()) add(quote, { verdict: "outdated" });
  return new Map(Array.from(marks, ([document, list]) => [document, pack(list)]));
}

let summaries = 0;

/** Summarizes a task, and works out all that the page shows of it. */
export function report(task: Task): Report {
  const began = performance.now();
  const { explanation, sentences, ...summary } = summarize({ ...task, explain: true });
  const milliseconds = performance.now() - began;

  const explained = explanation?.sentences ?? [];
  const verdicts = { new: 0, changed: 0, restated: 0, repeat: 0 };
  for (const { verdict } of explained) verdicts[verdict]++;
  const shown = sentences.slice(0, MOST_ENTRIES);
  const entries = shown.map((sentence) => ({ ...statementOf(sentence), aspect: sentence.aspect }));
  const marks = marksOf(explained, shown);
  return {
    ...summary,
    entries,
    length: sentences.length,
    verdicts,
    marks,
    milliseconds,
    first: ++summaries === 1,
  };
}
