import { summarizeChecked } from "../../features/summarize.js";
import { TidingsError } from "../../task/errors.js";
import { checkPlainTask } from "../../task/task.js";
import { type Language, resolveLanguage } from "../../text/language.js";
import { findSentences } from "../../text/sentences.js";
import type { PyramidScores } from "./pyramid.js";
import { type RougeScores, rougeScorer, type Score } from "./rouge.js";
import { tokenize } from "./tokens.js";

type Fields = Record<string, unknown>;

export type Protocol = "product" | "paper";

/** A method to run, as the fields that replace the task's own, or a summary made elsewhere. */
export type System = { name: string; settings: Fields } | { name: string; text: string };

export interface Scores extends RougeScores {
  system: string;
  /** The summary, as it was scored. */
  text: string;
  /** These two are added later, where there is a parser or an annotation. */
  basicElements?: Score;
  pyramid?: PyramidScores;
  novelRouge2: number;
  repeated: number;
  words: number;
  /** Absent for a summary made elsewhere. */
  milliseconds?: number;
  iterationLimit?: true;
}

const PAPER_WORDS = 100;

/** What the papers' protocol fixes. */
export const PAPER_SETTINGS = { guards: false, words: PAPER_WORDS, sentences: undefined, ratio: undefined };

const GUIDED: unknown[] = ["ddrank", "divrank"];

/** Words as ROUGE's length limit counts them. */
const WORD = /\S+/g;

export function cut(text: string): string {
  const excess = [...text.matchAll(WORD)].at(PAPER_WORDS);
  return text.slice(0, excess?.index);
}

/** The share of a sentence's content stems that one read sentence must hold for it to count as repeated. */
const NEARLY_ALL = 0.9;

/**
 * A scorer of the share of a summary's sentences that repeat one that was read.
 * It uses other stems and another rule than the guards, so that it can reveal their misses.
 */
function repetitionScorer(read: { text: string }[], language: Language) {
  const sentencesOf = (text: string) =>
    findSentences(text, language).map((sentence) => tokenize(sentence.text));
  const stopStems = new Set(tokenize(language.pack.stopWords.join(" ")));
  const readStems = read.flatMap(({ text }) => sentencesOf(text)).map((tokens) => new Set(tokens));

  function repeats(tokens: string[]): boolean {
    const content = tokens.filter((token) => !stopStems.has(token));
    const stems = [...new Set(content.length > 0 ? content : tokens)];
    return readStems.some(
      (held) => stems.filter((stem) => held.has(stem)).length / stems.length >= NEARLY_ALL,
    );
  }

  return (summary: string) => {
    const sentences = summary.split(/[\r\n]/).flatMap(sentencesOf);
    return sentences.length && sentences.filter(repeats).length / sentences.length;
  };
}

function runSystem(system: System, task: Fields, paper: boolean) {
  if ("text" in system) return { text: system.text };
  // Of the papers' methods only the walks were guided; TAC's categories must not steer the others.
  const unguided = paper &&
    !GUIDED.includes(system.settings.method) && { category: undefined, aspects: undefined };
  const given = { ...task, ...system.settings, ...unguided, ...(paper && PAPER_SETTINGS), explain: false };
  const start = performance.now();
  const { text, iterationLimit } = summarizeChecked(checkPlainTask(given), { overshoot: paper });
  return { text, iterationLimit, milliseconds: performance.now() - start };
}

/**
 * Scores every system on one task, or throws. It keeps no state, and both ends are plain data.
 * Whichever system runs first is slowed by cold caches, so `turn`, the task's index, rotates the order.
 */
export function scoreTask(task: Fields, systems: readonly System[], protocol: Protocol, turn = 0): Scores[] {
  const { previous, language, abbreviations } = checkPlainTask(task);
  const rouge = rougeScorer(task.references, previous);
  const repeated = repetitionScorer(previous, resolveLanguage(language, abbreviations));
  const paper = protocol === "paper";
  const scores = new Array<Scores>(systems.length);
  for (let step = 0; step < systems.length; step++) {
    const index = (turn + step) % systems.length;
    try {
      const { text: whole, ...run } = runSystem(systems[index], task, paper);
      const text = paper ? cut(whole) : whole;
      scores[index] = {
        system: systems[index].name,
        text,
        ...rouge(text),
        repeated: repeated(text),
        words: text.match(WORD)?.length ?? 0,
        ...run,
      };
    } catch (cause) {
      if (!(cause instanceof TidingsError)) throw cause;
      const message = `${systems[index].name}: ${cause.message}`;
      throw new TidingsError(cause.code, message, { field: cause.field, cause });
    }
  }
  return scores;
}
