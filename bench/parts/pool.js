// Two workers against one on a long batch.
import { Pool } from "../../dist/node/index.js";
import { loadTasks, sourceOf } from "../support/data.js";
import { several } from "../support/generate.js";
import { count, duration, ratio } from "../support/report.js";
import { median } from "../support/timing.js";

async function timeBatch(pool, batch) {
  const started = performance.now();
  for await (const { error } of pool.summarizeAll(batch)) if (error) throw error;
  return performance.now() - started;
}

export async function run(settings) {
  const tasks = loadTasks(settings);
  const [length, rounds] = settings.quick ? [40, 1] : [1000, 5];
  const batch = several(length, (index) => tasks[index % tasks.length]);
  const entries = [1, 2].map((workers) => ({ workers, pool: new Pool({ workers }), samples: [] }));
  try {
    for (const { pool } of entries) await timeBatch(pool, batch);
    for (let round = 0; round < rounds; round++) {
      for (const { pool, samples } of entries) samples.push(await timeBatch(pool, batch));
    }
  } finally {
    await Promise.all(entries.map(({ pool }) => pool.close()));
  }
  const times = entries.map(({ samples }) => median(samples));
  const table = {
    name: "pool",
    caption: `On a batch of ${count(length)} tasks from ${sourceOf(settings.data.tasks)}:`,
    head: ["Workers", "Time", "Tasks a second", "Speed-up"],
    rows: entries.map(({ workers }, index) => [
      String(workers),
      duration(times[index]),
      count((1000 * length) / times[index]),
      ratio(times[0] / times[index]),
    ]),
  };
  return { tables: [table] };
}
