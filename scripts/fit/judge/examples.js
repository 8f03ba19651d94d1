// The labelled sets as tasks, with the signals that the core computes for each.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Judge } from "../../../src/engine/judge/judge.js";
import { checkTask } from "../../../src/task/task.js";
import { withCorpus } from "../../../src/text/corpus.js";
import { resolveLanguage } from "../../../src/text/language.js";

const FOLDS = 5;
/** Short reports with ten later sentences each, by the name of their set. */
const STORIES = {
  everyday: "test/fixtures/retellings.jsonl",
  tricky: "scripts/fit/judge/stories.jsonl",
  "held out": "scripts/fit/judge/held-out-stories.jsonl",
};

function readLines(path) {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** `x` is empty where the rules decide. The new sentence is given alone, through `spans`. */
function judged({ set, group, read, sentence, known }) {
  const task = checkTask({
    previous: { text: read, date: "2031-07-01" },
    current: { text: sentence, date: "2031-07-02", spans: [[0, sentence.length]] },
  });
  return withCorpus(task, resolveLanguage("en"), (corpus) => {
    const { core } = corpus.workspace;
    const judge = new Judge(corpus, 1);
    const x = corpus.workspace.getVector(core.knownSignals(judge.pointer, corpus.readCount));
    const isRepeat = judge.describe(0).verdict === "repeat";
    return { set, group: `${set} ${group}`, sentence, y: Number(known === true), x, isRepeat };
  });
}

/** Each with `y` 1 if it is known. The groups are dealt out to the folds, so that none is on both sides of a split. */
export function readSentences(folder) {
  const stories = Object.entries(STORIES).flatMap(([set, path]) =>
    readLines(path).flatMap(({ group, read, sentences }) =>
      sentences.map(({ text, known }) => ({ set, group, read, sentence: text, known })),
    ),
  );
  const revisions = readLines(join(folder, "revisions.jsonl")).map((line) => ({ ...line, set: "revisions" }));
  const examples = [...stories, ...readLines(join(folder, "known.jsonl")), ...revisions].map(judged);
  const groups = [...new Set(examples.map(({ group }) => group))];
  const folds = new Map(groups.map((group, place) => [group, place % FOLDS]));
  return examples.map((example) => ({ ...example, fold: folds.get(example.group) }));
}
