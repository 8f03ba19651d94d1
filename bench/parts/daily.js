// A memory of many articles, a large digest, and timelines.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { digest, Reader, timeline } from "../../dist/index.js";
import { loadDocuments, sourceOf } from "../support/data.js";
import { several } from "../support/generate.js";
import { runCommand } from "../support/process.js";
import { count, duration } from "../support/report.js";
import { median, timeEachOnce } from "../support/timing.js";

const timeMedian = (calls) => median(timeEachOnce(calls));

/** Each run starts from the same memory, and saves it with the new documents. */
function timeCommand(saved, documents, rounds) {
  const folder = mkdtempSync(join(tmpdir(), "tidings-bench-"));
  const [original, memory, input] = ["original", "memory", "new.json"].map((name) => join(folder, name));
  try {
    writeFileSync(original, saved);
    writeFileSync(input, JSON.stringify(documents));
    const once = () => {
      copyFileSync(original, memory);
      return timeMedian([() => runCommand([input, "--memory", memory])]);
    };
    return median(several(rounds, once));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function run(settings) {
  const all = loadDocuments(settings);
  const [remembered, fed, rounds] = settings.quick ? [200, 50, 1] : [2000, 500, 5];
  // Every fourth is left unread, so that the new ones are about stories that the reader knows.
  const read = all.filter((_, index) => index % 4 !== 0).slice(0, remembered);
  const unread = all.filter((_, index) => index % 4 === 0);
  const tens = several(Math.floor(unread.length / 10), (index) => unread.slice(10 * index, 10 * index + 10));
  const reader = new Reader();
  reader.read(read);
  const saved = reader.save();
  const feeds = several(rounds, (round) => all.filter((_, index) => index % 5 === round).slice(0, fed));
  const events = [...new Set(all.map(({ group }) => group))].map((name) =>
    all.filter(({ group }) => group === name),
  );

  const memory = `${count(read.length)} remembered`;
  const rows = [
    [
      `\`Reader.summarize\` of ten articles, ${memory}`,
      timeMedian(tens.map((current) => () => reader.summarize({ current }))),
    ],
    ["`Reader.load` of that memory", timeMedian(several(rounds, () => () => Reader.load(saved)))],
    ["The same summary by `tidings --memory`, start to exit", timeCommand(saved, tens[0], rounds)],
    [
      `\`digest\` of ${count(feeds[0].length)} articles`,
      timeMedian(feeds.map((current) => () => digest({ current }))),
    ],
    [
      `\`timeline\` by day of all ${count(all.length)}, an event at a time`,
      timeMedian([() => events.map((event) => timeline(event))]),
    ],
  ];
  const caption = `On ${sourceOf(settings.data.articles)}:`;
  return {
    tables: [
      {
        name: "daily",
        caption,
        head: ["Work", "Time"],
        rows: rows.map(([work, ms]) => [work, duration(ms)]),
      },
    ],
  };
}
