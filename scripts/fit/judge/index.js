// Fits the judge, and prints its verdicts on the folds that each fit did not see.
import { writeFileSync } from "node:fs";
import { KNOWN_WEIGHTS } from "../../../src/engine/judge/weights.js";
import { readSentences, verdictOf } from "./examples.js";
import { fitKnown, SETS } from "./models.js";

const KNOWN = ["repeat", "restated"];

/** Judges each fold through `summarize`, with the weights of the others in place. Leaves those of all in place. */
function crossValidate(examples, fit, weights) {
  const judged = [...new Set(examples.map(({ fold }) => fold))].flatMap((fold) => {
    Object.assign(weights, fit(examples.filter((one) => one.fold !== fold)));
    return examples.filter((one) => one.fold === fold).map((one) => ({ ...one, verdict: verdictOf(one) }));
  });
  Object.assign(weights, fit(examples));
  return judged;
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;

function shareOf(examples, y, verdicts) {
  const labelled = examples.filter((one) => one.y === y);
  return labelled.filter(({ verdict }) => verdicts.includes(verdict)).length / labelled.length;
}

function write(name, type, weights) {
  const lines = Object.entries(weights).map(([signal, weight]) => `  ${signal}: ${weight},\n`);
  return `export const ${name}: Record<${type}, number> = {\n${lines.join("")}};\n`;
}

export function fitJudge(folder) {
  const sentences = crossValidate(readSentences(folder), fitKnown, KNOWN_WEIGHTS);
  const inSet = (name) => sentences.filter(({ set }) => set === name);
  const bySet = (y, verdicts) => {
    const shares = SETS.map((set) => shareOf(inSet(set), y, verdicts));
    return `${percent(shares.reduce((a, b) => a + b) / SETS.length)} (${shares.map(percent).join(", ")})`;
  };
  const rows = [
    ["Known sentences judged `repeat` or `restated`", bySet(1, KNOWN)],
    ["Sentences that add something, judged so", bySet(0, KNOWN)],
    ["The same, judged `repeat`", bySet(0, ["repeat"])],
    [
      "Edits that change a fact, judged `repeat` or `restated`",
      percent(shareOf(inSet("revisions"), 0, KNOWN)),
    ],
    ["The same, linked as `changed`", percent(shareOf(inSet("revisions"), 0, ["changed"]))],
  ];
  console.log(`| The judge, cross-validated by group | Share (${SETS.join(", ")}) |\n| --- | --- |`);
  for (const row of rows) console.log(`| ${row.join(" | ")} |`);

  writeFileSync(
    "src/engine/judge/weights.ts",
    `// Written by \`npm run fit\`. docs/novelty.md says what they were fitted on.
import type { KnownSignal } from "./signals.js";

${write("KNOWN_WEIGHTS", "KnownSignal", KNOWN_WEIGHTS)}`,
  );
}
