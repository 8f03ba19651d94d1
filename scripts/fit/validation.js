import { readFileSync } from "node:fs";
import { WEIGHTS } from "../../src/engine/content/weights.js";
import { summarize } from "../../src/entries/index.js";
import { novelRouge2, rouge } from "../../src/research/eval/rouge.js";
import { examplesOf, SIGNALS } from "./examples.js";
import { fitLogistic } from "./logistic.js";

const RIDGE = 20;

/** The task files that each column of the table is fitted on, with their weights, and the signals that it does without. */
export const GENRES = [
  {
    files: { update: 1, "update-days": 1 },
    unused: ["size", "wordFocus", "relevance", "nearbyRelevance", "passageRelevance"],
  },
  {
    files: { "query-stories": 1, "query-meetings": 2 },
    unused: ["unread", "unreadSalience", "freshWords", "lateDay", "openingSalience"],
  },
];

function readTasks(folder, file) {
  const lines = readFileSync(`${folder}/${file}.jsonl`, "utf8").split("\n");
  return lines.filter(Boolean).map((line) => ({ file, task: JSON.parse(line) }));
}

export function readGenre(folder, { files }) {
  return Object.entries(files).flatMap(([file, weight]) =>
    readTasks(folder, file).map((entry) => ({ ...entry, examples: examplesOf(entry.task, weight) })),
  );
}

export function fitWeights(entries, without) {
  const columns = [...SIGNALS.keys()].filter((column) => !without.includes(SIGNALS[column]));
  return fitLogistic(
    entries.flatMap(({ examples }) => examples),
    columns,
    RIDGE,
  );
}

/** Has the library use these weights from now on. */
export function install(genre, weights) {
  for (const [column, signal] of SIGNALS.entries())
    WEIGHTS[signal][genre] = Number(weights[column].toFixed(3));
}

/** Four folds of whole groups, each with weights fitted on the other three. Four events give a fold each. */
export function folds(entries, without) {
  const groups = [...new Set(entries.map(({ task }) => task.group))];
  const foldOf = ({ task }) => groups.indexOf(task.group) % 4;
  return [0, 1, 2, 3].map((fold) => ({
    weights: fitWeights(
      entries.filter((entry) => foldOf(entry) !== fold),
      without,
    ),
    held: entries.filter((entry) => foldOf(entry) === fold),
  }));
}

/** By file, the mean ROUGE-2 recall and novel ROUGE-2 of the held-out tasks. */
export function crossValidate(genre, parts, fields = {}) {
  const byFile = {};
  for (const { weights, held } of parts) {
    install(genre, weights);
    for (const { file, task } of held) {
      const { text } = summarize({ ...task, ...fields });
      const read = (task.previous ?? []).map((document) => document.text);
      byFile[file] ??= [];
      byFile[file].push([
        rouge(text, task.references).rouge2.recall,
        novelRouge2(text, task.references, read),
      ]);
    }
  }
  const mean = (rows, k) => rows.reduce((sum, row) => sum + row[k], 0) / rows.length;
  return Object.fromEntries(
    Object.entries(byFile).map(([file, rows]) => [file, [0, 1].map((k) => mean(rows, k).toFixed(4))]),
  );
}
