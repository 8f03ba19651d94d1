// A year of mornings: a digest against a large memory, a long timeline, and many edits.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Reader, timeline } from "../../dist/index.js";
import { dated, loadDocuments, sourceOf } from "../support/data.js";
import { bin, runNode } from "../support/process.js";
import { count, duration } from "../support/report.js";
import { takeTurns, timed } from "../support/timing.js";

const NEW_ITEMS = 100;
/** Makes the command report its peak memory and processor time as it ends. */
const USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

function readerOf(documents) {
  const reader = new Reader();
  reader.read(documents);
  return reader;
}

/** Each run starts from the same memory, and saves it with the new documents. */
function digestRow(read, fresh, rounds) {
  const folder = mkdtempSync(join(tmpdir(), "tidings-bench-"));
  const [original, memory, input] = ["original", "memory", "new.json"].map((name) => join(folder, name));
  let peak = 0;
  const command = () => {
    copyFileSync(original, memory);
    const start = performance.now();
    const { stderr } = runNode(["--import", USAGE, bin.tidings, "digest", input, "--memory", memory]);
    const elapsed = performance.now() - start;
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split("\n").at(-1));
    peak = Math.max(peak, maxRSS / 1024);
    return process.env.BENCH_CLOCK === "cpu" ? (userCPUTime + systemCPUTime) / 1000 : elapsed;
  };
  const pass = () =>
    timed(() => read.reduce((words, { text }) => words + (text.match(/\w+/g)?.length ?? 0), 0));
  try {
    writeFileSync(original, readerOf(read).save());
    writeFileSync(input, JSON.stringify(fresh.map(({ id, text }) => ({ id, text, date: read.at(-1).date }))));
    const times = takeTurns([command, pass], rounds);
    const work = `\`tidings digest\` of ${fresh.length}, ${count(read.length)} remembered (${count(Math.round(peak))} MB)`;
    return [work, "One regex pass over the memory's words", ...times];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** `prepare` gives the work for a size. The smaller size runs twice, first to warm up. */
function tenfoldRow(name, size, prepare) {
  const [, small, large] = [size, size, 10 * size].map((one) => timed(prepare(one)));
  return [name(count(10 * size)), "A tenth of them", large, small];
}

function edited(documents) {
  const reader = readerOf(documents);
  const current = documents.map((one) => ({
    ...one,
    text: one.text.replace(/^.*?\. /s, `Notice ${one.id} is in. `),
  }));
  return () => {
    reader.summarize({ current });
    reader.read(current);
  };
}

export function run(settings) {
  const all = loadDocuments(settings);
  const scale = settings.quick ? 0.05 : 1;
  // Every fourth is left unread, so that the new ones are about stories that the reader knows.
  const read = all.filter((_, index) => index % 4 !== 0);
  const unread = all.filter((_, index) => index % 4 === 0);
  const fresh = unread.filter((_, index) => index % 6 === 0).slice(0, NEW_ITEMS);
  const rows = [
    tenfoldRow(
      (days) => `\`timeline\` of ${days} days, two articles each`,
      Math.ceil(130 * scale),
      (days) => {
        const documents = dated(all, 2 * days, 2);
        return () => timeline(documents);
      },
    ),
    tenfoldRow(
      (size) => `Summarizing and reading ${size} edited articles`,
      100 * scale,
      (size) => edited(dated(all, size, 5)),
    ),
    digestRow(dated(read, 10_000 * scale, 30), fresh, settings.quick ? 1 : 3),
    digestRow(dated(read, 30_000 * scale, 90), fresh, 1),
  ];
  const table = {
    name: "daily",
    caption: `On ${sourceOf(settings.data.articles)}:`,
    head: ["Work", "Time", "Beside", "Its time", "Ratio"],
    rows: rows.map(([work, beside, time, other]) => [
      work,
      duration(time),
      beside,
      duration(other),
      `${(time / other).toFixed(1)}×`,
    ]),
  };
  return { tables: [table] };
}
