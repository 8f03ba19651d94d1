// The weights of `auto`, which live in the core: their names, trial values, and the file that keeps them.
import { readFileSync, writeFileSync } from "node:fs";
import { checkTask } from "../../src/task/task.js";
import { withCorpus } from "../../src/text/corpus.js";
import { resolveLanguage } from "../../src/text/language.js";

/** The signals of each model, in the order of their weights. */
export const [CONTENT, PLACEMENT] = readFileSync("assembly/content/weights.ts", "utf8")
  .split("export class")
  .slice(1)
  .map((source) => source.match(/\w+(?=!: f64)/g));

const COLUMNS = { collection: CONTENT, narrative: CONTENT, document: CONTENT, placement: PLACEMENT };
const NAMES = Object.entries(COLUMNS).flatMap(([column, signals]) =>
  signals.map((signal) => `${column}: ${signal}`),
);

export const weightsIn = ({ core }) => new Float64Array(core.memory.buffer, core.autoWeights(), NAMES.length);

const withWeights = (work) =>
  withCorpus(checkTask({ current: "" }), resolveLanguage("en"), ({ workspace }) =>
    work(weightsIn(workspace)),
  );

/** Has this process use other weights for a genre, or in column 3 for placement. */
export function install(column, weights) {
  const rounded = weights.map((weight) => Number(weight.toFixed(3)));
  withWeights((all) => all.set(rounded, column * CONTENT.length));
}

export function writeWeights() {
  const rows = withWeights((all) => NAMES.map((name, k) => `  ${all[k]}, // ${name}\n`));
  writeFileSync(
    "assembly/content/fitted.ts",
    `// Written by \`npm run fit\`. docs/ranking.md says what they were fitted on, and weights.ts what each means.

export const WEIGHTS: StaticArray<f64> = [\n${rows.join("")}];\n`,
  );
}
