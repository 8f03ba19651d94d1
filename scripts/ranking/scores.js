import { registerLanguage, summarize } from "../../src/entries/index.js";
import * as packs from "../../src/languages/packs.js";
import { novelRouge2, rouge } from "../../src/research/eval/rouge.js";
import { bm25 } from "./bm25.js";
import { mean } from "./data.js";
import { hashOf, LABELS, readLabels } from "./samples.js";

for (const pack of Object.values(packs)) registerLanguage(pack);

/** Mean ROUGE-2 recall, and the same over the reference bigrams that were not read. */
export function rougeScores(tasks, fields = {}) {
  const rows = tasks.map((task) => {
    const { text } = summarize({ ...task, ...fields });
    const read = (task.previous ?? []).map((document) => document.text);
    const novel = read.length > 0 ? novelRouge2(text, task.references, read) : NaN;
    return { all: rouge(text, task.references).rouge2.recall, novel };
  });
  return { all: mean(rows.map(({ all }) => all)), novel: mean(rows.map(({ novel }) => novel)) };
}

/** How many of the jobs' facts their summaries hold, and how many of their sentences are junk. */
export function documentScores(jobs, fields = {}) {
  const total = { facts: 0, found: 0, sentences: 0, junk: 0 };
  for (const { task, facts, junk } of jobs) {
    const { text, sentences } = summarize({ ...task, ...fields });
    total.facts += facts.length;
    total.found += facts.filter((fact) => fact.test(text)).length;
    total.sentences += sentences.length;
    total.junk += sentences.filter((sentence) => junk.some((pattern) => pattern.test(sentence.text))).length;
  }
  return total;
}

/** A sentence that leans is explained by a pick that ends within this many characters before it. */
const NEARBY = 400;

/** How many picks there are, how many of them have a label, and how many of those cannot be read as they are shown. */
export function pickScores(tasks) {
  const labels = readLabels();
  const verdicts = tasks.flatMap((task) =>
    summarize(task).sentences.map(({ text, context, document, start }, k, all) => {
      const label = LABELS[labels.get(hashOf(text))];
      const isExplained = context || (all[k - 1]?.document === document && start - all[k - 1].end < NEARBY);
      return label === "leaning" && isExplained ? "alone" : label;
    }),
  );
  const labelled = verdicts.filter(Boolean);
  return {
    picks: verdicts.length,
    labelled: labelled.length,
    unfit: labelled.filter((label) => label !== "alone").length,
  };
}

/**
 * Every other article of a language makes a task, and every fourth question is asked of it and of the other task.
 * `skipped` moves on to other questions.
 */
export function questionScores(articles, language, skipped = 0) {
  const own = articles.filter((article) => article.language === language);
  const halves = [0, 1].map((half) => own.filter((_, index) => index % 2 === half));
  const tasks = halves.map((half) => ({
    current: half.map(({ id, text }) => ({ id, text })),
    language,
    sentences: 3,
  }));
  const rows = halves.flatMap((half, side) => {
    const search = bm25(summarize({ ...tasks[side], explain: true }).explanation.sentences, language);
    return half
      .flatMap(({ id, questions }) => questions.map((question) => ({ ...question, id })))
      .filter((_, index) => index % 4 === skipped)
      .map(({ topic, id, start }) => {
        const answers = (quote) => quote.document === id && quote.start <= start && start < quote.end;
        const { sentences, topicFound } = summarize({ ...tasks[side], topic });
        return {
          hits: sentences.some(answers),
          bm25: search(topic).slice(0, 3).some(answers),
          falseAlarms: topicFound === false,
          noticed: summarize({ ...tasks[1 - side], topic }).topicFound === false,
        };
      });
  });
  return Object.fromEntries(Object.keys(rows[0]).map((name) => [name, mean(rows.map((row) => row[name]))]));
}
