// The labelled sets as tasks, with the signals that the core computes for each.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Judge } from "../../../src/engine/judge/judge.js";
import { summarize } from "../../../src/features/summarize.js";
import { checkTask } from "../../../src/task/task.js";
import { withCorpus } from "../../../src/text/corpus.js";
import { resolveLanguage } from "../../../src/text/language.js";

const FOLDS = 5;

function readLines(folder, name) {
  const lines = readFileSync(join(folder, name), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** The new sentence is given alone, through `spans`. */
function taskOf(earlier, later) {
  return {
    previous: earlier,
    current: { ...later, spans: [[0, later.text.length]] },
    method: "lead",
    explain: true,
  };
}

/** With a threshold of 1, its verdict is what the rules alone give. */
function withJudge(task, work) {
  return withCorpus(checkTask(task), resolveLanguage("en"), (corpus) => work(new Judge(corpus, 1)));
}

/** Deals the groups out to the folds in turn, so that no group is on both sides of a split. */
function inFolds(examples) {
  const groups = [...new Set(examples.map(({ group }) => group))];
  const folds = new Map(groups.map((group, place) => [group, place % FOLDS]));
  return examples.map((example) => ({ ...example, fold: folds.get(example.group) }));
}

/** Each with `y` 1 if it is known. `x` is empty where the model has no say. */
export function readSentences(folder) {
  const revisions = readLines(folder, "revisions.jsonl").map((line) => ({ ...line, set: "revisions" }));
  const examples = [...readLines(folder, "known.jsonl"), ...revisions].map(
    ({ set, group, read, sentence, known }) => {
      const task = taskOf({ text: read, date: "2031-07-01" }, { text: sentence, date: "2031-07-02" });
      return withJudge(task, (judge) => {
        const isRepeat = judge.describe(0).verdict === "repeat";
        const x = isRepeat ? [] : judge.core.signals("knownSignals");
        return { set, group: `${set} ${group}`, task, y: Number(known === true), x, isRepeat };
      });
    },
  );
  return inFolds(examples);
}

export function verdictOf({ task }) {
  return summarize(task).explanation.sentences[0].verdict;
}
