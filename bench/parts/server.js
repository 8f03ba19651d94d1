// `tidings serve` over loopback: beside the pool, under a huge task, and over many requests.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { Pool } from "../../dist/node/index.js";
import { loadArticles, loadTasks, sourceOf, tasksOfSize } from "../support/data.js";
import { several } from "../support/generate.js";
import { bin, projectPath } from "../support/process.js";
import { count, duration, megabytes } from "../support/report.js";
import { median } from "../support/timing.js";

const WORKERS = 2;
const CLIENTS = 4;

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
const latencies = (times) => [0.5, 0.99].map((share) => duration(percentile(times, share)));

async function withServer(flags, work) {
  const args = [projectPath(bin.tidings), "serve", "--port", "0", "--workers", String(WORKERS), ...flags];
  const child = spawn(process.execPath, args, { env: { ...process.env, TIDINGS_TOKEN: undefined } });
  const exited = once(child, "exit");
  const agent = new Agent({ keepAlive: true });
  try {
    const said = String(await Promise.race([once(child.stderr, "data"), exited]));
    const url = /http:\S+/.exec(said)?.[0];
    if (!url) throw new Error(`The server did not start: ${said}`);
    return await work(async (path, body, status = 200) => {
      const started = performance.now();
      const sent = request(url + path, { agent, method: body === undefined ? "GET" : "POST" }).end(body);
      const [response] = await once(sent, "response");
      const answer = await text(response);
      if (response.statusCode !== status) throw new Error(`${path} gave ${response.statusCode}: ${answer}`);
      return { answer, time: performance.now() - started };
    });
  } finally {
    child.kill();
    await exited;
  }
}

/** Each client sends its next request when it has an answer. Gives every request's milliseconds. */
async function load(length, send) {
  const times = [];
  let next = 0;
  const client = async () => {
    while (next < length) times.push((await send(next++)).time);
  };
  await Promise.all(several(CLIENTS, client));
  return times;
}

async function throughput(call, settings) {
  const tasks = loadTasks(settings);
  const [length, rounds] = settings.quick ? [40, 1] : [400, 3];
  const batch = several(length, (index) => tasks[index % tasks.length]);
  const bodies = batch.map((task) => Buffer.from(`${JSON.stringify(task)}\n`));
  const lines = Buffer.concat(bodies);
  const pool = new Pool({ workers: WORKERS });
  const entries = Object.entries({
    "`Pool`": async () => {
      for await (const { error } of pool.summarizeAll(batch)) if (error) throw error;
    },
    "`/summarize`": () => load(length, (index) => call("/summarize", bodies[index])),
    "`/batch`": async () => {
      const results = (await call("/batch", lines)).answer.trimEnd().split("\n");
      if (results.filter((line) => JSON.parse(line).status).length < length)
        throw new Error("A task failed.");
    },
  }).map(([name, go]) => ({ name, go, samples: [], times: [] }));
  try {
    for (const { go } of entries) await go();
    for (let round = 0; round < rounds; round++) {
      for (const { go, samples, times } of entries) {
        const started = performance.now();
        times.push(...((await go()) ?? []));
        samples.push((1000 * length) / (performance.now() - started));
      }
    }
  } finally {
    await pool.close();
  }
  return {
    name: "server",
    caption: `On ${count(length)} tasks from ${sourceOf(settings.data.tasks)}, with ${WORKERS} workers:`,
    head: ["Through", "Tasks a second", "Of the pool's", "p50", "p99"],
    rows: entries.map(({ name, samples, times }) => [
      name,
      count(median(samples)),
      `${count((100 * median(samples)) / median(entries[0].samples))}%`,
      ...(times.length > 0 ? latencies(times) : ["", ""]),
    ]),
  };
}

async function health(call, settings) {
  const body = Buffer.from(JSON.stringify({ current: loadArticles(settings) }));
  const watch = async (work) => {
    const times = [];
    let running = true;
    const probe = async () => {
      for (; running; await setTimeout(5)) times.push((await call("/health")).time);
    };
    const [result] = await Promise.all([work.finally(() => (running = false)), probe()]);
    return { result, cells: [count(times.length), ...latencies(times), duration(Math.max(...times))] };
  };
  const idle = await watch(setTimeout(settings.quick ? 200 : 2000));
  const busy = await watch(Promise.all(several(WORKERS, () => call("/summarize", body))));
  const task = `a task of ${megabytes(body.length)} from ${sourceOf(settings.data.articles)}`;
  return {
    name: "server-health",
    caption: `\`/health\` while each worker has ${task}, which took ${duration(Math.max(...busy.result.map(({ time }) => time)))}:`,
    head: ["Workers", "Requests", "p50", "p99", "Slowest"],
    rows: [
      ["Idle", ...idle.cells],
      ["All busy", ...busy.cells],
    ],
  };
}

async function memory(call, settings) {
  const tasks = tasksOfSize(loadArticles(settings), 20, 200).map((task) => JSON.stringify(task));
  const bad = [
    (task) => ["/summarize", task.slice(0, -9), 400],
    (task) => ["/summarize", task.replace("previous", "previus"), 400],
    () => ["/summarize", " ".repeat(70_000), 413],
    (task, index) => [`/nowhere/${index}`, task, 404],
    (task) => ["/batch", `${task}\n{\n`],
  ];
  const step = settings.quick ? 100 : 10_000;
  const rows = [];
  for (let sent = 0; sent < 5 * step; sent += step) {
    await load(step, (offset) => {
      const index = sent + offset;
      const task = tasks[index % tasks.length];
      return index % 5 ? call("/summarize", task) : call(...bad[(index / 5) % bad.length](task, index));
    });
    const { answer } = await call("/metrics");
    const gauge = (name) => megabytes(Number(new RegExp(`^${name} (.*)`, "m").exec(answer)[1]));
    rows.push([
      count(sent + step),
      gauge("process_resident_memory_bytes"),
      gauge("nodejs_heap_size_used_bytes"),
    ]);
  }
  return {
    name: "server-memory",
    caption: `The server's memory, on tasks of 20 sentences from ${sourceOf(settings.data.articles)}:`,
    head: ["After requests", "Resident", "Main thread's heap"],
    rows,
  };
}

export async function run(settings) {
  return {
    tables: [
      await withServer([], (call) => throughput(call, settings)),
      await withServer(["--max-body", "128", "--timeout", "600"], (call) => health(call, settings)),
      await withServer(["--max-body", "0.0625"], (call) => memory(call, settings)),
    ],
  };
}
