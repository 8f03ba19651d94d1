import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { changes, digest, summarize, TidingsError, timeline } from "../../../../src/entries/index.js";
import { Pool } from "../../../../src/entries/node.js";
import { progressLine } from "../../../../src/shells/cli/progress.js";
import { inOrder } from "../../../../src/shells/node/in-order.js";
import { Workers } from "../../../../src/shells/node/pool/workers.js";
import { SAMPLES } from "../../../features/jobs/samples.js";
import { refusal } from "../../../task/refusal.js";

const JOBS = fileURLToPath(new URL("jobs.mjs", import.meta.url));
const task = (n) => ({ id: `t${n}`, current: `The ferry carried ${n} cars across the sound on Monday.` });
const codes = async (runs) =>
  (await Promise.allSettled(runs)).map(({ value, reason }) => value ?? reason.code ?? reason);

test("gives the library's summaries in order, and its errors whole", async () => {
  const pool = new Pool({ workers: 2, maxQueue: 0 });
  const tasks = Array.from({ length: 40 }, (_, n) => (n === 7 ? { current: "A", words: -1 } : task(n)));
  const results = [];
  for await (const result of pool.summarizeAll(tasks)) results.push(result);
  expect(results.toSpliced(7, 1).map(({ summary }) => summary)).toEqual(
    tasks.toSpliced(7, 1).map((t) => summarize(t)),
  );
  expect(results[7].error).toBeInstanceOf(TidingsError);
  expect(results[7].error).toMatchObject({ code: "invalid-value", field: "words" });
  await expect(pool.summarize({ current: "A", meta: () => {} })).rejects.toThrow("plain data");
  await expect(pool.summarize({ current: "A", tokens: 9, countTokens: () => 1 })).rejects.toMatchObject({
    field: "countTokens",
  });

  const [{ before, after }] = SAMPLES.changes;
  const [{ current, ...settings }] = SAMPLES.timeline;
  expect(await pool.digest(SAMPLES.digest[0])).toEqual(digest(SAMPLES.digest[0]));
  expect(await pool.changes(before, after)).toEqual(changes(before, after));
  expect(await pool.timeline(current, settings)).toEqual(timeline(current, settings));
  await pool.close();
});

test("closing finishes what was accepted and refuses the rest", async () => {
  const pool = new Pool({ workers: 1 });
  const accepted = [1, 2, 3].map((n) => pool.summarize(task(n)));
  await pool.close();
  expect((await Promise.all(accepted)).map(({ id }) => id)).toEqual(["t1", "t2", "t3"]);
  await expect(pool.summarize(task(4))).rejects.toThrow("closed");
});

test("a full queue refuses at once", async () => {
  const workers = new Workers(JOBS, { workers: 1, maxQueue: 1 });
  expect(await codes(["a", "b", "c"].map((input) => workers.run("echo", input)))).toEqual([
    "a",
    "b",
    "overloaded",
  ]);
  await workers.close();
});

test("a time-out and a worker out of memory each fail their own task only", async () => {
  const workers = new Workers(JOBS, { workers: 1, memory: 32 });
  const runs = [
    workers.run("spin", 0, { timeout: 300 }),
    workers.run("echo", "a"),
    workers.run("hog", 0),
    workers.run("echo", "b"),
  ];
  expect(await codes(runs)).toEqual(["timeout", "a", "worker-crashed", "b"]);
  await workers.close();
});

test("a worker's start does not count towards a time-out", async () => {
  const slow = fileURLToPath(new URL("slow-start.mjs", import.meta.url));
  const workers = new Workers(slow, { workers: 1, timeout: 2500 });
  expect(await workers.run("call", ["summarize", task(1)])).toMatchObject({ id: "t1" });
  await workers.close();
});

test("the CommonJS build finds its worker outside node_modules, as under npm link", async () => {
  const pool = new (createRequire(import.meta.url)("tidings/node").Pool)({ workers: 1 });
  expect(await pool.summarize(task(1))).toMatchObject({ id: "t1" });
  await pool.close();
});

test("a signal stops a running task and a waiting one", async () => {
  const workers = new Workers(JOBS, { workers: 1 });
  await workers.run("echo", "started");
  const [running, waiting] = [new AbortController(), new AbortController()];
  const runs = codes([
    workers.run("spin", 0, running),
    workers.run("spin", 0, waiting),
    workers.run("echo", "a"),
  ]);
  waiting.abort("no longer wanted");
  setTimeout(() => running.abort("too slow"), 50);
  expect(await runs).toEqual(["too slow", "no longer wanted", "a"]);
  expect(workers.pending).toBe(0);
  await workers.close();
});

test("stopping a task whose answer is on its way does not fail the next", async () => {
  const workers = new Workers(JOBS, { workers: 1 });
  await workers.run("echo", "start");
  const stop = new AbortController();
  const bytes = Uint8Array.of(1, 2);
  const runs = codes([
    workers.run("echo", "a", { signal: stop.signal }),
    workers.run("echo", bytes, { transfer: [bytes.buffer] }),
  ]);
  // Hands over the first job, and then blocks this thread while the worker answers.
  for (let tick = 0; tick < 20; tick++) await null;
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  stop.abort("stopped");
  expect(await runs).toEqual(["stopped", Uint8Array.of(1, 2)]);
  // A thread is ready now, so the buffer is moved.
  expect(await workers.run("echo", bytes, { transfer: [bytes.buffer] })).toEqual(Uint8Array.of(1, 2));
  expect(bytes).toHaveLength(0);
  await workers.close();
});

test("with grace, a running task may finish after its signal, and a waiting one may not", async () => {
  const workers = new Workers(JOBS, { workers: 1, timeout: 60_000 });
  const stop = new AbortController();
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const options = { signal: stop.signal, grace: 60_000 };
  const runs = codes([workers.run("waitAt", gate, options), workers.run("echo", "b", options)]);
  await expect.poll(() => Atomics.load(gate, 0), { timeout: 60_000 }).toBe(1);
  stop.abort("stopped");
  Atomics.store(gate, 0, 2);
  Atomics.notify(gate, 0);
  expect(await runs).toEqual(["passed", "stopped"]);
  await workers.close();
});

test("a worker that cannot start fails its task", async () => {
  const workers = new Workers(`${JOBS}.missing`, { workers: 1 });
  expect(await codes([workers.run("echo", "a"), workers.run("echo", "b")])).toEqual([
    "worker-crashed",
    "worker-crashed",
  ]);
});

test("a stream reads only a little ahead, and does not wait for input to give a result", async () => {
  let taken = 0;
  function* endless() {
    for (;;) yield taken++;
  }
  for await (const value of inOrder(endless(), 1, async (n) => n)) if (value === 100) break;
  expect(taken).toBeLessThan(112);

  async function* stalled() {
    yield "first";
    await new Promise(() => {});
  }
  expect((await inOrder(stalled(), 1, async (item) => item).next()).value).toBe("first");
});

test("bad options are refused by name", () => {
  expect(refusal(() => new Pool({ worker: 2 })).message).toContain("workers");
  expect(refusal(() => new Pool({ timeout: 0 })).field).toBe("options.timeout");
});

test("progress is a bar where the total is known", () => {
  expect([progressLine(1), progressLine(50, 0.5)]).toEqual([
    "1 task",
    `[${"#".repeat(12)}${"-".repeat(12)}] 50%  50 tasks`,
  ]);
});
