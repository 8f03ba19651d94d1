import { DAY } from "../../task/date.js";
import type { Corpus } from "../../text/corpus.js";
import type { Analysis } from "../../wasm/exports.js";
import type { TextInput } from "../methods/method.js";

/** In the order of their bits in assembly/content/cues.ts, which follow one for each weekday. */
const CUES = ["today", "past", "personal", "speech", "hedges", "events"] as const;

const cueLists = new WeakMap<object, string[]>();

/** Has the core gather the signals of the models of `auto`. */
export function analyse({ corpus, outline, topicMatch, aspectPrior }: TextInput): Analysis {
  const { workspace } = corpus;
  const { pack } = corpus.language;
  const { cues } = pack;
  const lists =
    cueLists.get(pack) ?? (cues ? [...cues.weekdays.split(" "), ...CUES.map((name) => cues[name])] : []);
  cueLists.set(pack, lists);
  return workspace.core.newAnalysis(
    outline,
    topicMatch,
    corpus.vocabulary.stemBits(lists),
    workspace.putInts(calendar(corpus)),
    aspectPrior ? workspace.putVector(aspectPrior.subarray(corpus.readCount)) : null,
  );
}

/** For each current document, the rank of its day among theirs and its weekday. An undated one counts with the latest. */
function calendar(corpus: Corpus): number[] {
  const dates = corpus.documents.slice(corpus.readDocuments).map(({ time }) => Math.floor(time / DAY));
  const distinct = [...new Set(dates.filter(Number.isFinite))].sort((a, b) => a - b);
  const ranks = new Map(distinct.map((date, rank) => [date, rank]));
  const days: number[] = [];
  for (const date of dates) {
    // Day 0 was a Thursday.
    const weekday = Number.isNaN(date) ? -1 : (((date + 4) % 7) + 7) % 7;
    days.push(ranks.get(date) ?? Math.max(distinct.length - 1, 0), weekday);
  }
  return days;
}
