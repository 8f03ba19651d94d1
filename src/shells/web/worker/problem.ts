// The problem that the solvers race on: the user's documents, or generated sentences.
import type { TermLists } from "../../../engine/rank/prepare.js";
import { toDocument } from "../../../formats/document.js";
import { qpsumProgramme } from "../../../research/programme/programme.js";
import { termListsOf } from "../../../research/programme/term-lists.js";
import { withUniqueIds } from "../../../task/ids.js";
import type { Item } from "../state/documents.js";
import type { Settings } from "../state/settings.js";
import { loadLanguage } from "./language.js";

export interface RaceInput {
  items: Item[];
  settings: Settings;
}

/** The terms that `summarize` would rank. */
async function termsOfDocuments({ items, settings }: RaceInput): Promise<TermLists> {
  const [current, previous] = [true, false].map((isNew) => {
    const own = items.filter(({ read }) => (read === undefined) === isNew);
    return withUniqueIds(own.map(({ document }) => document)).map(toDocument);
  });
  const language = await loadLanguage(settings.language, current);
  return termListsOf({ current, previous, language, topic: settings.topic }).terms;
}

/** Half read and half new, always the same for one size. Words are as unevenly common as in prose (Zipf's law). */
function generatedTerms(size: number): TermLists {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  // The 30 commonest words are left out, as stop words are.
  const term = () => String(Math.floor(30 * (1 + size / 3) ** random()));
  const lists = Array.from({ length: size }, () =>
    Array.from({ length: 6 + Math.floor(12 * random()) }, term),
  );
  return {
    previous: lists.slice(0, size / 2),
    current: lists.slice(size / 2),
    topic: ["30", "31", "32", "33"],
  };
}

export async function problemOf(input: RaceInput): Promise<TermLists> {
  return input.settings.raceSize > 0 ? generatedTerms(input.settings.raceSize) : termsOfDocuments(input);
}

/** The options of `rank` for one method. */
export function optionsOf(method: string, { tolerance, raceParameters }: Settings) {
  const own = Object.entries(raceParameters).filter(([name]) => name.startsWith(`${method}.`));
  return {
    method,
    tolerance,
    ...Object.fromEntries(own.map(([name, value]) => [name.split(".")[1], value])),
  };
}

/** QPSum's quadratic programme, as a QPS file for other solvers. */
export async function exportProblem(input: RaceInput): Promise<string> {
  const { method, ...options } = optionsOf("qpsum", input.settings);
  return qpsumProgramme(await problemOf(input), options).qps;
}
