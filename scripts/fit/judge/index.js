// Fits the model of what is known, and prints its verdicts on the folds that each fit did not see.
import { writeFileSync } from "node:fs";
import { Signal } from "../../../assembly/judge/retelling/signals.js";
import { fitLogistic } from "../logistic.js";
import { readSentences } from "./examples.js";

/** How much each label of each set counts in the fit. The held-out stories are only reported on. */
const SET_WEIGHTS = {
  everyday: 900,
  tricky: 1200,
  "held out": 0,
  documents: 100,
  facts: 1500,
  paraphrases: 900,
  headlines: 1000,
  revisions: 4000,
};
const PUBLIC_SETS = ["documents", "facts", "paraphrases", "headlines"];
/** Hiding news is worse than a repeat, so the bias is lowered until those sets lose no more than this share, in the mean. */
const HIDDEN_NEWS = 0.046;
const BIAS_STEP = 0.01;
const RIDGE = 1;

const labelled = (examples, set, y) => examples.filter((one) => one.set === set && one.y === y);
const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;
const shareKnown = (examples) => mean(examples.map(({ isKnown }) => Number(isKnown)));
const publicShare = (examples, y) => mean(PUBLIC_SETS.map((set) => shareKnown(labelled(examples, set, y))));

function judge(examples, weights) {
  const odds = (x) => weights.reduce((sum, weight, k) => sum + weight * x[k], 0);
  return examples.map((one) => ({ ...one, isKnown: one.isRepeat || (one.x.length > 0 && odds(one.x) >= 0) }));
}

function fit(examples) {
  const weighed = Object.entries(SET_WEIGHTS).flatMap(([set, weight]) =>
    [0, 1].flatMap((y) => {
      const members = labelled(examples, set, y);
      return members
        .filter(({ x }) => x.length > 0)
        .map((one) => ({ ...one, weight: weight / members.length }));
    }),
  );
  const weights = fitLogistic(weighed, [...Array(Signal.Count).keys()], RIDGE);
  const news = examples.filter(({ y }) => y === 0);
  while (publicShare(judge(news, weights), 0) > HIDDEN_NEWS) weights[Signal.Bias] -= BIAS_STEP;
  return weights;
}

export function fitJudge(folder) {
  const examples = readSentences(folder);
  const judged = [...new Set(examples.map(({ fold }) => fold))].flatMap((fold) => {
    const weights = fit(examples.filter((one) => one.fold !== fold));
    return judge(
      examples.filter((one) => one.fold === fold),
      weights,
    );
  });
  const percent = (share) => (Number.isNaN(share) ? "" : `${(100 * share).toFixed(1)}%`);
  const row = (name, shareOf) => console.log(`| ${name} | ${percent(shareOf(0))} | ${percent(shareOf(1))} |`);
  console.log("| Set | News hidden | Retellings known |\n| --- | --- | --- |");
  for (const set in SET_WEIGHTS) row(set, (y) => shareKnown(labelled(judged, set, y)));
  row(`mean of ${PUBLIC_SETS.join(", ")}`, (y) => publicShare(judged, y));

  const lines = fit(examples).map((weight, k) => `  ${Number(weight.toFixed(2))}, // ${Signal[k]}\n`);
  writeFileSync(
    "assembly/judge/retelling/weights.ts",
    `// Written by \`npm run fit\`. docs/novelty.md says what they were fitted on.
export const WEIGHTS = memory.data<f64>([\n${lines.join("")}]);\n`,
  );
}
