// Prints the tables of docs/ranking.md: npm run measure:ranking -- DATA_FOLDER [references] [documents] [questions] [picks]
import { resolve } from "node:path";
import { readJobs, readLines } from "./data.js";
import { readSamples } from "./samples.js";
import { documentScores, pickScores, questionScores, rougeScores } from "./scores.js";

const [given, ...wanted] = process.argv.slice(2);
if (!given) throw new Error("Name the folder of task files: npm run measure:ranking -- DATA_FOLDER");
const folder = resolve(process.env.INIT_CWD ?? ".", given);

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const LEAD = { method: "lead" };

const PARTS = {
  references() {
    row("ROUGE-2", "auto", "lead");
    for (const name of ["update", "update-days", "single", "query-stories", "query-meetings", "aspects"]) {
      const tasks = readLines(folder, name);
      const scores = [rougeScores(tasks), rougeScores(tasks, LEAD)];
      row(name, ...scores.map(({ all }) => all.toFixed(4)));
      if (name.startsWith("update")) row(`${name}, novel`, ...scores.map(({ novel }) => novel.toFixed(4)));
    }
  },
  async documents() {
    const jobs = await readJobs(folder);
    row("Documents", "Facts, auto", "Facts, lead", "Junk, auto", "Junk, lead");
    for (const kind of [...new Set(jobs.map((job) => job.kind)), "all"]) {
      const some = jobs.filter((job) => kind === "all" || job.kind === kind);
      const scores = [documentScores(some), documentScores(some, LEAD)];
      row(
        kind,
        ...scores.map(({ found, facts }) => `${found} of ${facts}`),
        ...scores.map(({ junk, sentences }) => `${junk} of ${sentences}`),
      );
    }
  },
  async picks() {
    const fresh = (await readSamples(folder)).filter(({ isFresh, set }) => isFresh && set === "events");
    const { picks, labelled, unfit } = pickScores(
      fresh.map(({ task }) => task).filter(({ current }) => current.length > 2),
    );
    row("Picks in the articles kept out", "Labelled", "Unfit");
    row(picks, labelled, percent(unfit / labelled));
  },
  questions() {
    const articles = readLines(folder, "questions");
    row("Questions", "auto", "BM25", "Wrong articles noticed", "False alarms");
    for (const language of new Set(articles.map((article) => article.language))) {
      const { hits, bm25, noticed, falseAlarms } = questionScores(articles, language);
      row(language, ...[hits, bm25, noticed, falseAlarms].map(percent));
    }
  },
};

for (const part of wanted.length > 0 ? wanted : Object.keys(PARTS)) {
  await PARTS[part]();
  console.log();
}
