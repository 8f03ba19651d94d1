// What reading the text costs: beside the floor, in other languages, and for a million sentences.
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { splitSentences } from "../../dist/index.js";
import { loadArticles, loadTasks, readJsonLines, sourceOf } from "../support/data.js";
import { inFreshProcess, projectPath, runNode } from "../support/process.js";
import { count, duration, megabytes, ratio } from "../support/report.js";
import { median } from "../support/timing.js";

const measure = (name, argument) =>
  inFreshProcess(new URL("../text/measurements.js", import.meta.url), name, argument);

const STEPS = {
  floor: "The floor: copy, and hash every word",
  text: "Sentences and terms (`lead`, no guards)",
  whole: "`summarize`",
};
const LANGUAGES = { en: "English", de: "German", ru: "Russian", zh: "Chinese" };

function floorTable(settings) {
  const floor = projectPath("build/bench/floor.wasm");
  mkdirSync(dirname(floor), { recursive: true });
  const flags = ["-O3", "--enable", "simd", "--runtime", "stub", "--outFile", floor];
  runNode([projectPath("node_modules/assemblyscript/bin/asc.js"), "floor.ts", ...flags], {
    cwd: projectPath("bench/text"),
  });

  const tasks = loadTasks({ ...settings, quick: false });
  const groups = [...new Set(tasks.map(({ group }) => group))].slice(0, settings.quick ? 1 : 3);
  const rows = Object.entries(STEPS).map(([name, label]) => {
    const runs = groups.map((timed) => {
      const isTimed = ({ group }, index) => (timed === undefined ? index % 2 === 1 : group === timed);
      const seen = tasks.filter((task, index) => !isTimed(task, index));
      return measure("step", { name, floor, seen, unseen: tasks.filter(isTimed) });
    });
    return [
      label,
      duration(median(runs.map(([own]) => own))),
      ratio(median(runs.map(([own, peer]) => peer / own))),
    ];
  });
  const crossings = measure("crossings", { tasks });
  const crossed = `A task crosses into or out of the core ${count(median(crossings))} times, and at most ${count(Math.max(...crossings))}.`;
  return {
    name: "floor",
    caption: `On unseen update tasks of ${sourceOf(settings.data.tasks)}. ${crossed}`,
    head: ["Work", "Time", "Speed against node-summarizer"],
    rows,
  };
}

function languageTables({ data }) {
  if (!data.questions) return [];
  const articles = readJsonLines(data.questions);
  const results = Object.keys(LANGUAGES).map((code) => {
    const texts = articles.filter(({ language }) => language === code).map(({ text }) => text);
    const times = measure("language", { code, seen: texts.slice(0, 12), unseen: texts.slice(12) });
    return { code, times, length: texts.join("").length };
  });
  const [english] = results;
  const rows = results.map(({ code, times, length }) => [
    LANGUAGES[code],
    ...times.map((time, pass) => `${count(time)} ns, ${ratio(time / english.times[pass])}`),
    ratio(length / english.length),
  ]);
  const head = ["Language", "Unseen", "Words known", "Characters"];
  return [
    {
      name: "languages",
      caption: `For each character of ${sourceOf(data.questions)}, and against English:`,
      head,
      rows,
    },
  ];
}

function largeTable(settings) {
  const articles = loadArticles(settings);
  const perArticle = articles.reduce((sum, text) => sum + splitSentences(text).length, 0) / articles.length;
  const sizes = settings.quick ? [1000, 10_000] : [10_000, 100_000, 1_000_000];
  const runs = sizes.map((size) => measure("large", { articles, documents: Math.round(size / perArticle) }));
  return {
    name: "million",
    caption: `From ${sourceOf(settings.data.articles)}, half of them read:`,
    head: ["Sentences", "Time", "The tenfold step", "Peak memory, text included"],
    rows: runs.map(({ time, peak }, index) => [
      count(sizes[index]),
      duration(time),
      index > 0 ? ratio(time / runs[index - 1].time) : "",
      megabytes(peak),
    ]),
  };
}

export function run(settings) {
  return { tables: [floorTable(settings), ...languageTables(settings), largeTable(settings)] };
}
