// How closely a memory that is searched through its index agrees with one that is judged whole.
import { Reader, summarize } from "../../dist/index.js";
import { loadDocuments, sourceOf } from "../support/data.js";
import { count } from "../support/report.js";

/** Up to this many characters a memory is judged whole anyway. */
const SMALL = 200_000;
const EVERY_NTH_DAY = 3;
const KINDS = ["Repeat", "Restatement", "Changed figure or fact", "In the summary"];

/** For each sentence, whether it is of each of `KINDS`. */
function kindsOf({ explanation }) {
  return explanation.sentences.map(({ verdict, knownFrom, supersedes = [], selected }) => {
    const isKnown = knownFrom?.[0].set === "previous";
    const isLinked = supersedes.some(({ set }) => set === "previous");
    return [isKnown && verdict === "repeat", isKnown && verdict === "restated", isLinked, selected];
  });
}

const split = (items, keyOf) =>
  [...new Set(items.map(keyOf))].sort().map((key) => items.filter((item) => keyOf(item) === key));

/** Pairs of a sentence's kinds, judged whole and through the index. */
function judgeBothWays(event) {
  const reader = new Reader();
  const previous = [];
  let tried = 0;
  return split(event, ({ date }) => date).flatMap((day) => {
    const current = day.map(({ id, date, text }) => ({ id, date, text }));
    const isTried = reader.size.characters > SMALL && tried++ % EVERY_NTH_DAY === 0;
    const whole = isTried ? kindsOf(summarize({ previous, current, explain: true })) : [];
    const indexed = isTried ? kindsOf(reader.summarize({ current, explain: true })) : [];
    reader.read(current);
    previous.push(...current);
    return whole.map((kinds, sentence) => [kinds, indexed[sentence]]);
  });
}

export function run(settings) {
  const pairs = split(loadDocuments(settings), ({ group }) => group).flatMap(judgeBothWays);
  const countWhere = (holds) => count(pairs.filter(holds).length);
  const table = {
    name: "recall",
    caption: `Of ${count(pairs.length)} sentences of ${sourceOf(settings.data.articles)}:`,
    head: ["Sentence", "`summarize`", "`Reader`", "Both"],
    rows: KINDS.map((kind, k) => [
      kind,
      countWhere(([whole]) => whole[k]),
      countWhere(([, indexed]) => indexed[k]),
      countWhere(([whole, indexed]) => whole[k] && indexed[k]),
    ]),
  };
  return { tables: [table] };
}
