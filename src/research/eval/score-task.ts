import { summarizeChecked } from "../../features/summarize.js";
import { TidingsError } from "../../task/errors.js";
import { checkPlainTask } from "../../task/task.js";
import { resolveLanguage } from "../../text/language.js";
import type { PyramidScores } from "./pyramid.js";
import { References, type RougeScores, type Score } from "./references.js";
import { repeatedShare, tokenizeSentences } from "./repetition.js";
import { tokenize } from "./tokens.js";

type Fields = Record<string, unknown>;

export type Protocol = "product" | "paper";

/** A method to run, as the fields that replace the task's own, or a summary made elsewhere. */
export type System = { name: string; settings: Fields } | { name: string; text: string };

export interface Scores extends RougeScores {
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

/** Reads the references and the read documents once, for all systems. */
function scorerFor(task: Fields): (summary: string) => Scores {
  const { previous, language: code, abbreviations } = checkPlainTask(task);
  const references = new References(task.references);
  const language = resolveLanguage(code, abbreviations);
  const read = previous.flatMap(({ text }) => tokenizeSentences(text, language));
  const novelRouge2 = references.novelRouge2(previous.map(({ text }) => tokenize(text)));
  const repeated = repeatedShare(read, language);
  return (summary) => ({
    text: summary,
    ...references.rouge(summary),
    novelRouge2: novelRouge2(summary),
    repeated: repeated(summary),
    words: summary.match(WORD)?.length ?? 0,
  });
}

function runSystem(
  system: System,
  task: Fields,
  paper: boolean,
): Pick<Scores, "milliseconds" | "iterationLimit"> & { text: string } {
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
  const score = scorerFor(task);
  const paper = protocol === "paper";
  const scores = new Array<Scores>(systems.length);
  for (let step = 0; step < systems.length; step++) {
    const index = (turn + step) % systems.length;
    try {
      const { text, ...run } = runSystem(systems[index], task, paper);
      scores[index] = { ...score(paper ? cut(text) : text), ...run };
    } catch (cause) {
      if (!(cause instanceof TidingsError)) throw cause;
      const message = `${systems[index].name}: ${cause.message}`;
      throw new TidingsError(cause.code, message, { field: cause.field, cause });
    }
  }
  return scores;
}
