// A reader's call as its history grows, and whether dropped readers give their memory back.
import { setImmediate } from "node:timers/promises";
import { Reader, summarize } from "../../dist/index.js";
import { dated, loadDocuments, sourceOf } from "../support/data.js";
import { several } from "../support/generate.js";
import { count, duration, megabytes } from "../support/report.js";
import { median, timed } from "../support/timing.js";

/** Articles are cut to this, so that 100,000 fit in a memory. */
const LENGTH = 2000;
const TASK_SIZE = 10;
/** Each has read enough to get an instance of the core to itself. */
const READERS = 20;
const EACH_READS = 300;

/** Each task is given to the reader and to `summarize`, which go first in turns. The first third warms up. */
function sizeRow(read, tasks) {
  const reader = new Reader();
  const indexing = timed(() => {
    reader.read(read);
    reader.summarize(tasks[0]);
  });
  const calls = [(task) => reader.summarize(task), summarize];
  const times = calls.map(() => []);
  tasks.forEach((task, k) => {
    for (const one of k % 2 === 0 ? [0, 1] : [1, 0]) times[one].push(timed(() => calls[one](task)));
  });
  const [own, plain] = times.map((all) => median(all.slice(Math.floor(all.length / 3))));
  return [count(read.length), duration(indexing), duration(own), `${(own / plain).toFixed(1)}×`];
}

async function held() {
  // Memory outside the heap is given back a little after the collection that frees its owner.
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await setImmediate();
  }
  return megabytes(process.memoryUsage().rss);
}

export async function run(settings) {
  const all = loadDocuments(settings).map(({ text }) => ({ text: text.slice(0, LENGTH) }));
  // Every fourth is left unread, so that the new ones are about stories that the reader knows.
  const read = all.filter((_, index) => index % 4 !== 0);
  const unread = all.filter((_, index) => index % 4 === 0);
  const tasks = several(Math.floor(unread.length / TASK_SIZE), (k) => ({
    current: unread.slice(TASK_SIZE * k, TASK_SIZE * (k + 1)),
  }));

  const before = await held();
  const readers = several(READERS, (k) => {
    const reader = new Reader();
    reader.read(read.slice(k, k + EACH_READS));
    reader.summarize(tasks[k % tasks.length]);
    return reader;
  });
  const during = await held();
  readers.length = 0;
  const memory = [before, during, await held()];

  const sizes = settings.quick ? [100, 1000] : [100, 1000, 10_000, 100_000];
  const spread = (size) => read.filter((_, index) => index % Math.ceil(read.length / size) === 0);
  return {
    tables: [
      {
        name: "reader",
        caption: `${TASK_SIZE} new articles of ${sourceOf(settings.data.articles)}, each cut to ${count(LENGTH)} characters:`,
        head: ["Articles read", "Indexing them", "A call", "Beside one with nothing read"],
        rows: sizes.map((size) => sizeRow(dated(spread(size), size, 100), tasks)),
      },
      {
        name: "readers",
        caption: `Resident memory with ${READERS} readers of ${EACH_READS} articles each:`,
        head: ["Before", "With them", "After they are dropped"],
        rows: [memory],
      },
    ],
  };
}
