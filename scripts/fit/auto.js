import { mean, readJobs, readLines } from "../ranking/data.js";
import { documentScores, rougeScores } from "../ranking/scores.js";
import { bigramExamples, sentenceExamples } from "./examples.js";
import { fitLogistic } from "./logistic.js";
import { fitSoftmax } from "./softmax.js";
import { CONTENT, install, PLACEMENT, writeWeights } from "./weights.js";

const CONTENT_RIDGE = 20;
const PLACEMENT_RIDGE = 2;
const FOLDS = [0, 1, 2, 3];
/** The model gives a sentence's chance of being wanted. Its score is that chance divided by its length to this power. */
const LENGTH_POWER = 0.6;

/** The task files that each column of the content model is fitted on, with their weights, and the signals that it does without. */
const GENRES = [
  {
    files: { update: 1, "update-days": 1 },
    unused: ["size", "relevance", "nearbyRelevance", "topicWord"],
  },
  {
    files: { "query-stories": 1, "query-meetings": 2 },
    unused: ["readDocuments", "unread", "unreadSalience", "unreadDated", "dayWord"],
  },
  {
    files: { single: 1 },
    unused: [
      "size",
      "readDocuments",
      "unread",
      "unreadSalience",
      "unreadDated",
      "dayWord",
      "relevance",
      "nearbyRelevance",
      "topicWord",
    ],
  },
];

/** Has the library use weights fitted on these entries from now on. */
function installContent(column, entries) {
  const used = [...CONTENT.keys()].filter((index) => !GENRES[column].unused.includes(CONTENT[index]));
  const weights = fitLogistic(
    entries.flatMap(({ examples }) => examples),
    used,
    CONTENT_RIDGE,
  );
  install(column, weights);
}

function installPlacement(entries) {
  const weights = fitSoftmax(
    entries.map(({ examples }) => examples),
    PLACEMENT_RIDGE,
  );
  weights[PLACEMENT.indexOf("length")] -= LENGTH_POWER;
  install(GENRES.length, weights);
}

/** Scores each entry with weights fitted on the other three folds of groups. Four events give a fold each. */
function heldOut(entries, fit, score) {
  const groups = [...new Set(entries.map(({ group }) => group))];
  return FOLDS.flatMap((fold) => {
    const isHeld = ({ group }) => groups.indexOf(group) % FOLDS.length === fold;
    fit(entries.filter((entry) => !isHeld(entry)));
    return entries.filter(isHeld).map((entry) => ({ ...entry, ...score(entry) }));
  });
}

function printRouge(file, rows) {
  const own = rows.filter((row) => row.file === file);
  const [all, novel] = ["all", "novel"].map((name) => mean(own.map((row) => row[name])));
  console.log(
    `${file}: held-out ROUGE-2 ${all.toFixed(4)}${Number.isNaN(novel) ? "" : `, novel ${novel.toFixed(4)}`}`,
  );
}

function fitContent(folder) {
  for (const [column, { files }] of GENRES.entries()) {
    const entries = Object.entries(files).flatMap(([file, weight]) =>
      readLines(folder, file).map((task) => ({
        file,
        task,
        group: task.group,
        examples: bigramExamples(task, weight),
      })),
    );
    const fit = (some) => installContent(column, some);
    const rows = heldOut(entries, fit, ({ task }) => rougeScores([task]));
    for (const file of Object.keys(files)) printRouge(file, rows);
    fit(entries);
  }
}

/** It builds on the content model, and so comes second. A fact weighs as much as a whole article's references. */
function fitPlacement(folder, jobs) {
  const articles = readLines(folder, "single").map((task) => {
    const sentences = sentenceExamples(task);
    const total = sentences.reduce((sum, { y }) => sum + y, Number.MIN_VALUE);
    return {
      file: "single",
      task,
      group: task.group,
      examples: sentences.map(({ x, y }) => ({ x, y: y / total })),
    };
  });
  const documents = jobs.map((job) => ({
    job,
    group: job.name,
    examples: sentenceExamples(job.task, job.facts),
  }));
  const entries = [...documents, ...articles];
  const rows = heldOut(entries, installPlacement, ({ job, task }) =>
    job ? documentScores([job]) : rougeScores([task]),
  );
  printRouge("single", rows);
  for (const kind of new Set(jobs.map((job) => job.kind))) {
    const total = (name) => rows.reduce((sum, row) => sum + (row.job?.kind === kind ? row[name] : 0), 0);
    console.log(
      `${kind}: held-out facts ${total("found")} of ${total("facts")}, junk ${total("junk")} of ${total("sentences")}`,
    );
  }
  installPlacement(entries);
}

/** Fits the weights of `auto`, prints their cross-validated scores and writes them. */
export async function fitAuto(folder) {
  fitContent(folder);
  fitPlacement(folder, await readJobs(folder));
  writeWeights();
}
