// Basic Elements (Hovy et al., 2006) from dependency parses in CoNLL-U: pairs of a content word and its head.
import { invalid, show, text } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import type { ScoredTask } from "./report.js";
import { countsOf, pooled, readReferences, type Score } from "./rouge.js";
import { lettersOf } from "./tokens.js";

const CONTENT = ["NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"];

interface Word {
  /** As it stands in the text. Empty for a part of a token such as French "du", whose whole is a word of no class. */
  form: string;
  lemma: string;
  isContent: boolean;
  head?: Word;
}

function readConllu(conllu: string, field: string): Word[] {
  const words: Word[] = [];
  let sentence: [Word, head: number][] = [];
  let lastPart = 0;
  for (const [index, line] of `${conllu}\n`.split("\n").entries()) {
    const columns = line.trim().split("\t");
    const [id, form, lemma, tag, , , head] = columns;
    if (id === "") {
      for (const [word, head] of sentence) word.head = sentence[head - 1]?.[0];
      [sentence, lastPart] = [[], 0];
    }
    // A comment, or a node that only the enhanced graph has.
    if (/^(#|\d+\.\d|$)/.test(id)) continue;
    const range = /^\d+-(\d+)$/.exec(id);
    if (columns.length !== 10 || (!range && (Number(id) !== sentence.length + 1 || !/^\d+$/.test(head))))
      throw invalid(field, `CoNLL-U, with ten columns, rising ids and a head on line ${index + 1}`, line);
    const word = {
      form: Number(id) <= lastPart ? "" : form,
      lemma: (lemma === "_" ? form : lemma).toLowerCase(),
      isContent: CONTENT.includes(tag),
    };
    words.push(word);
    if (range) lastPart = Number(range[1]);
    else sentence.push([word, Number(head)]);
  }
  return words;
}

const elementsOf = (words: Word[]) =>
  words.flatMap(({ lemma, isContent, head }) =>
    isContent && head?.isContent ? [`${lemma}\t${head.lemma}`] : [],
  );

/** Scores a summary by the pairs of a content word and its head that it shares with the references. All are CoNLL-U. */
export function basicElements(summary: string, references: string | readonly string[]): Score {
  const count = (conllu: unknown, field: string) =>
    countsOf(elementsOf(readConllu(text(conllu, field), field)));
  return pooled(count(summary, "summary"), readReferences(references, count));
}

/**
 * The elements of each line, from one parse of them all. A parser splits and joins sentences as it sees fit, so its
 * words are traced back by their letters, and a link from one line to another is dropped.
 */
function parseLines(lines: string[], parse: (text: string) => string): Map<string, string[]> {
  const words = readConllu(parse(`${lines.join("\n\n")}\n`), "the parser's output");
  let next = 0;
  const elements = lines.map((line): [string, string[]] => {
    const wanted = lettersOf(line);
    const first = next;
    let found = "";
    while (next < words.length && (found.length < wanted.length || !lettersOf(words[next].form)))
      found += lettersOf(words[next++].form);
    if (found !== wanted)
      throw new TidingsError(
        "invalid-value",
        `The parser's words do not spell ${show(line)}. It must keep every word as it is.`,
      );
    const own = words.slice(first, next);
    return [line, elementsOf(own.filter(({ head }) => own.includes(head as Word)))];
  });
  return new Map(elements);
}

/** Adds the measure to every summary's scores. `parse` is called once. @internal */
export function addBasicElements(tasks: ScoredTask[], parse: (text: string) => string): void {
  const linesOf = (summary: unknown) =>
    String(summary)
      .split("\n")
      .map((line) => line.trim())
      .filter(lettersOf);
  const texts = tasks.flatMap(({ references, scores }) =>
    [references, scores.map(({ text }) => text)].flat(),
  );
  const elements = parseLines([...new Set(texts.flatMap(linesOf))], parse);
  const count = (summary: unknown) => countsOf(linesOf(summary).flatMap((line) => elements.get(line) ?? []));
  for (const { references, scores } of tasks) {
    const wanted = readReferences(references, count);
    for (const system of scores) system.basicElements = pooled(count(system.text), wanted);
  }
}
