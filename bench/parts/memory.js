// Peak memory on large tasks, and what stays after them. A child's peak starts from its parent's size on
// Linux, so the process that runs this part loads no text itself.
import { setImmediate } from "node:timers/promises";
import { summarize } from "../../dist/index.js";
import { loadArticles, sourceOf, tasksOfSize } from "../support/data.js";
import { ALIKE, alikeTask } from "../support/generate.js";
import { inFreshProcess } from "../support/process.js";
import { count, megabytes } from "../support/report.js";

const peakBytes = () => process.resourceUsage().maxRSS * 1024;
const halfRead = (articles) => ({
  previous: articles.filter((_, index) => index % 2 === 0),
  current: articles.filter((_, index) => index % 2 === 1),
});

const alikeSize = ({ quick }) => (quick ? 500 : 50_000);
const CASES = [
  { name: () => "All articles, all new", task: (settings) => ({ current: loadArticles(settings) }) },
  { name: () => "All articles, half read", task: (settings) => halfRead(loadArticles(settings)) },
  ...Object.keys(ALIKE).map((kind) => ({
    name: (settings) => `${count(alikeSize(settings))} sentences, ${kind}`,
    task: (settings) => alikeTask(kind, alikeSize(settings)),
  })),
];
const METHODS = ["auto", "qpsum"];

export function peak({ settings, index, method }) {
  const task = CASES[index].task(settings);
  globalThis.gc();
  const before = peakBytes();
  summarize({ ...task, method });
  return { before, after: peakBytes() };
}

async function heldAfter(moment) {
  // Memory outside the heap is given back a little after the collection that frees its owner.
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await setImmediate();
  }
  const { heapUsed, external } = process.memoryUsage();
  return [moment, megabytes(heapUsed), megabytes(external)];
}

export async function held(settings) {
  const articles = loadArticles(settings);
  const small = tasksOfSize(articles, 20, Math.min(1000, articles.length));
  summarize(small[0]);
  const rows = [await heldAfter("One small call")];
  summarize(halfRead(articles));
  rows.push(await heldAfter("Then all articles as one task"));
  let calls = 0;
  for (const total of settings.quick ? [100, 200] : [1000, 5000, 10_000]) {
    for (; calls < total; calls++) summarize(small[calls % small.length]);
    rows.push(await heldAfter(`Then ${count(total)} small calls`));
  }
  // Using the articles here keeps them alive, or freeing them could hide a leak.
  return { rows, articleCount: articles.length };
}

export function run(settings) {
  const source = sourceOf(settings.data.articles);
  const peaks = CASES.map(({ name }, index) => {
    const runs = METHODS.map((method) =>
      inFreshProcess(import.meta.url, "peak", { settings, index, method }),
    );
    return [name(settings), megabytes(runs[0].before), ...runs.map(({ after }) => megabytes(after))];
  });
  const { rows, articleCount } = inFreshProcess(import.meta.url, "held", settings);
  return {
    tables: [
      {
        name: "peak",
        caption: `Peak resident memory, with the articles of ${source}:`,
        head: ["Task", "Before the call", ...METHODS.map((method) => `\`${method}\``)],
        rows: peaks,
      },
      {
        name: "held",
        caption: `Memory in use, with \`auto\` on ${count(articleCount)} articles of ${source}:`,
        head: ["After", "JavaScript heap", "WebAssembly and buffers"],
        rows,
      },
    ],
  };
}
