// Times text to summary, beside the peers and in one process: npm run bench -- [TASKS.jsonl]
import { cpus } from "node:os";
import { resolve } from "node:path";
import { Bench } from "tinybench";
import { contenders } from "./contenders.js";
import { generateTasks, readTasks } from "./tasks.js";

const ROUNDS = 5;

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Milliseconds for each call. Each runs once, so that none finds the caches warm with its own text. */
function timeEachOnce(calls) {
  const bench = new Bench({ iterations: 1, time: 0, warmup: false, throws: true });
  for (const [index, call] of calls.entries()) bench.add(String(index), call, { async: false });
  return bench.runSync().map(({ result }) => result.latency.mean);
}

/** For each contender, the time of its median task. Contenders take turns, so that they share any noise. */
function measure(tasks) {
  const calls = contenders.map(({ prepare }) => tasks.map(prepare));
  const [_warmUp, ...rounds] = Array.from({ length: 1 + ROUNDS }, () => calls.map(timeEachOnce));
  return contenders.map((_, contender) =>
    median(tasks.map((_, task) => median(rounds.map((round) => round[contender][task])))),
  );
}

const [file] = process.argv.slice(2);
// npm runs scripts in the package's folder, and keeps the caller's in INIT_CWD.
const tasks = file ? readTasks(resolve(process.env.INIT_CWD ?? ".", file)) : generateTasks();
if (tasks.length === 0) throw new Error(`${file} holds no tasks.`);

console.log(`${tasks.length} tasks from ${file ?? "generated text"}, ${ROUNDS} rounds after one to warm up`);
console.log(`Node ${process.versions.node}, ${cpus()[0]?.model ?? process.arch}\n`);

const times = measure(tasks);
console.log("| Summarizer | Median task | Ratio to tidings |\n|---|--:|--:|");
for (const [index, { name }] of contenders.entries()) {
  console.log(`| ${name} | ${times[index].toFixed(2)} ms | ${(times[index] / times[0]).toFixed(2)}× |`);
}
