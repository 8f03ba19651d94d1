// How time grows with the input: ordinary text, sentences that are all alike, and text with no sentences.
import { summarize } from "../../dist/index.js";
import { loadArticles, sizesFor, sourceOf, tasksOfSize } from "../support/data.js";
import { ALIKE, alikeTask } from "../support/generate.js";
import { count, duration, ratio } from "../support/report.js";
import { median, takeTurns, timeEachOnce, warmUp } from "../support/timing.js";

const METHODS = ["auto", "qpsum", "qcqpsum", "ddrank"];
/** How many different tasks are timed at each size, from the smallest. */
const TASK_COUNTS = [15, 7, 3];

const callsOf = (tasks, method) => tasks.map((task) => () => summarize({ ...task, method }));
const timeTasks = (tasks, method) => median(timeEachOnce(callsOf(tasks, method)));

function bySentences(articles, settings) {
  const sizes = sizesFor(settings);
  const tasks = sizes.map((size, index) => tasksOfSize(articles, size, TASK_COUNTS[index]));
  const alikeSize = settings.quick ? 500 : 50_000;
  const alike = Object.keys(ALIKE).map((kind) => alikeTask(kind, alikeSize));
  const rows = METHODS.map((method) => {
    warmUp(callsOf(tasks[0], method), settings);
    const times = takeTurns(
      tasks.map((ofSize) => () => timeTasks(ofSize, method)),
      settings.quick ? 1 : 2,
    );
    const steps = times.slice(1).map((time, index) => ratio(time / times[index]));
    const alikeTimes = alike.map((task) => timeTasks([task], method));
    return [`\`${method}\``, ...times.map(duration), steps.join(", "), ...alikeTimes.map(duration)];
  });
  return {
    name: "growth",
    caption: `By the number of sentences, from ${sourceOf(settings.data.articles)}:`,
    head: [
      "Method",
      ...sizes.map(count),
      "Each tenfold step",
      ...Object.keys(ALIKE).map((kind) => `${count(alikeSize)}, ${kind}`),
    ],
    rows,
  };
}

function byCharacters(articles, { quick }) {
  const lengths = quick ? [10_000, 100_000] : [500_000, 5_000_000];
  const patterns = {
    "Words without punctuation": articles.join(" ").replace(/[^A-Za-z]+/g, " "),
    Dots: ".",
    Quotes: '"',
    Digits: "1234567890",
  };
  const rows = Object.entries(patterns).map(([name, pattern]) => {
    const tasks = lengths.map((length) => ({ current: "".padEnd(length, pattern) }));
    const [short, long] = takeTurns(
      tasks.map((task) => () => timeTasks([task], "auto")),
      3,
    );
    return [name, duration(short), duration(long), ratio(long / short)];
  });
  return {
    name: "lines",
    caption: "By the number of characters, with `auto`:",
    head: ["One line of", ...lengths.map(count), "The tenfold step"],
    rows,
  };
}

export function run(settings) {
  const articles = loadArticles(settings);
  return { tables: [bySentences(articles, settings), byCharacters(articles, settings)] };
}
