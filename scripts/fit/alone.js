import { readFileSync, writeFileSync } from "node:fs";
import { outlineOf } from "../../src/engine/outline.js";
import { checkTask } from "../../src/task/task.js";
import { withCorpus } from "../../src/text/corpus.js";
import { resolveLanguage } from "../../src/text/language.js";
import { hashOf, LABELS, readLabels, readSamples } from "../ranking/samples.js";
import { fitSoftmax } from "./softmax.js";

const RIDGE = 0.3;
const FOLDS = [0, 1, 2, 3];

const enumeration = readFileSync("assembly/outline/signs.ts", "utf8").match(/enum Sign \{.*?\n\}/s)[0];
const SIGNS = enumeration.match(/(?<=^ {2})\w+(?=,$)/gm);

/** The labelled sentences that no rule decides, each once, with their signs as the core finds them. */
export function examplesOf(samples) {
  const labels = readLabels();
  return samples.flatMap(({ task, group }) =>
    withCorpus(checkTask(task), resolveLanguage("en"), (corpus) => {
      const { workspace, readCount } = corpus;
      const all = workspace.getInts(workspace.core.flawsOf(outlineOf(corpus), true));
      return Array.from(all).flatMap((bits, s) => {
        const text = corpus.text(readCount + s);
        const label = labels.get(hashOf(text));
        labels.delete(hashOf(text));
        if (label === undefined || bits === 0) return [];
        return { text, group, label, signs: SIGNS.map((_, sign) => (bits >> sign) & 1) };
      });
    }),
  );
}

/** The three outcomes compete. Standing alone has no weights, and each of the others has its own. */
function outcomesOf({ signs, label }) {
  return LABELS.map((_, outcome) => ({
    x: [1, 2].flatMap((own) => signs.map((value) => value * Number(own === outcome))),
    y: Number(outcome === label),
  }));
}

const fit = (examples) => fitSoftmax(examples.map(outcomesOf), RIDGE);

/** Each example with its chance of standing alone, by weights fitted on the other groups. */
export function heldOut(examples) {
  const groups = [...new Set(examples.map(({ group }) => group))];
  return FOLDS.flatMap((fold) => {
    const isHeld = ({ group }) => groups.indexOf(group) % FOLDS.length === fold;
    const weights = fit(examples.filter((example) => !isHeld(example)));
    return examples.filter(isHeld).map((example) => {
      const odds = outcomesOf(example).map(({ x }) =>
        Math.exp(x.reduce((sum, value, j) => sum + value * weights[j], 0)),
      );
      return { ...example, chance: 1 / (1 + odds[1] + odds[2]) };
    });
  });
}

function writeWeights(weights) {
  const table = (name, first) =>
    `export const ${name}: StaticArray<f64> = [\n${SIGNS.map((sign, k) => `  ${Number(weights[first + k].toFixed(2))}, // ${sign}\n`).join("")}];\n`;
  writeFileSync(
    "assembly/outline/sign-weights.ts",
    `// Written by \`npm run fit\`. What each sign of signs.ts adds to the log-odds of an outcome, against standing alone.

${table("LEANING_WEIGHTS", 0)}
${table("UNFIT_WEIGHTS", SIGNS.length)}`,
  );
}

/** Fits the model of whether a sentence stands alone, prints how well it ranks held-out sentences, and writes it. */
export async function fitAlone(folder) {
  const examples = examplesOf((await readSamples(folder)).filter(({ isFresh }) => !isFresh));
  const rows = heldOut(examples);
  const [sound, flawed] = [true, false].map((wanted) => rows.filter(({ label }) => (label === 0) === wanted));
  const wins = sound.flatMap((one) => flawed.map((other) => (1 + Math.sign(one.chance - other.chance)) / 2));
  const area = wins.reduce((sum, win) => sum + win, 0) / wins.length;
  console.log(`standing alone: ${sound.length} of ${rows.length} do; held-out AUC ${area.toFixed(3)}`);
  writeWeights(fit(examples));
  return rows;
}
