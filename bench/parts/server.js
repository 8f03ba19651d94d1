// `tidings serve` over loopback: beside the pool, against a memory, under a huge task, and over many requests.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { Pool } from "../../dist/node/index.js";
import { loadArticles, loadDocuments, loadTasks, sourceOf, tasksOfSize } from "../support/data.js";
import { several } from "../support/generate.js";
import { connectClient, postOf } from "../support/http-client.js";
import { bin, projectPath } from "../support/process.js";
import { count, duration, megabytes, ratio } from "../support/report.js";
import { median } from "../support/timing.js";

const WORKERS = 2;
const CLIENTS = 4;
/** Without a memory a client sends what was read as `previous`, which has to be judged against too. */
const RESENT = 10;
const ADDITIONS = 9;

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
    const call = async (path, body, status = 200) => {
      const started = performance.now();
      const sent = request(url + path, { agent, method: body === undefined ? "GET" : "POST" }).end(body);
      const [response] = await once(sent, "response");
      const answer = await text(response);
      if (response.statusCode !== status) throw new Error(`${path} gave ${response.statusCode}: ${answer}`);
      return { answer, time: performance.now() - started };
    };
    return await work(call, url);
  } finally {
    child.kill();
    await exited;
  }
}

/** Each client sends its next request when it has an answer. Gives every request's milliseconds. */
async function load(length, send) {
  const times = [];
  let next = 0;
  const client = async (number) => {
    while (next < length) times.push((await send(next++, number)).time);
  };
  await Promise.all(several(CLIENTS, client));
  return times;
}

async function throughput(call, url, settings) {
  const tasks = loadTasks(settings);
  const [length, rounds] = settings.quick ? [40, 1] : [500, 5];
  const batch = several(length, (index) => tasks[index % tasks.length]);
  const bodies = tasks.map((task) => Buffer.from(`${JSON.stringify(task)}\n`));
  const posts = bodies.map((body) => postOf("/summarize", body));
  const lines = Buffer.concat(several(length, (index) => bodies[index % bodies.length]));
  const clients = await Promise.all(several(CLIENTS, () => connectClient(url)));
  const pools = [WORKERS, 1].map((workers) => new Pool({ workers }));
  const through = (pool) => async () => {
    for await (const { error } of pool.summarizeAll(batch)) if (error) throw error;
  };
  const entries = Object.entries({
    "`Pool`": through(pools[0]),
    "`Pool` of one worker": through(pools[1]),
    "`/summarize`": () => load(length, (index, client) => clients[client].send(posts[index % posts.length])),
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
    for (const client of clients) client.close();
    await Promise.all(pools.map((pool) => pool.close()));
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

/** One request at a time, with and without a memory in turn. The new articles continue the remembered stories. */
async function namedMemory(call, settings) {
  const documents = loadDocuments(settings).map(({ id, date, text }) => ({ id, date, text }));
  const isNew = (_, index) => index % 4 === 3;
  const read = documents.filter((_, index) => !isNew(_, index)).slice(0, 2000);
  const fresh = documents.filter(isNew).slice(0, settings.quick ? 40 : 300);
  const add = (some) => call("/memories/a", JSON.stringify({ documents: some }));
  await add(read);

  /** `remember` changes the memory, so it gets no pass to warm up, and leaves some articles for the additions. */
  const compare = async (label, path, size, { languages = ["en"], remember } = {}) => {
    const [without, resent, against] = [[], [], []];
    const rounds = several(Math.floor(fresh.length / size), (index) => index);
    const timed = remember ? rounds.slice(ADDITIONS) : rounds;
    for (const index of remember ? timed : [...rounds, ...rounds]) {
      const current = fresh.slice(index * size, (index + 1) * size);
      const first = read.indexOf(documents[documents.indexOf(current[0]) - 1]);
      const previous = read.slice(first, first + RESENT);
      const time = async (to, fields) =>
        (
          await call(
            to,
            JSON.stringify({ current, language: languages[index % languages.length], ...fields }),
          )
        ).time;
      without.push(await time(path));
      resent.push(await time(path, { previous }));
      against.push(await time(`/memories/a${path}`, { remember }));
    }
    const times = [without, resent, against].map((all) => median(all.slice(-timed.length)));
    return [label, ...times.map(duration), ratio(times[2] / times[0]), ratio(times[2] / times[1])];
  };
  const rows = [
    await compare("Summarize 1 article", "/summarize", 1),
    await compare("Summarize 10 articles", "/summarize", 10),
    await compare("The same, in two languages by turns", "/summarize", 10, { languages: ["en", "de"] }),
    await compare("Digest 10 articles", "/digest", 10),
    await compare("Summarize and remember 1 article", "/summarize", 1, { remember: true }),
  ];
  const additions = [];
  for (const document of fresh.slice(0, ADDITIONS)) additions.push((await add(document)).time);
  return {
    name: "server-named-memory",
    caption: `Against a named memory of ${count(read.length)} articles from ${sourceOf(settings.data.articles)}:`,
    head: [
      "Request",
      "Nothing read",
      `${RESENT} articles resent`,
      "The memory",
      "Over nothing",
      "Over resent",
    ],
    rows: [...rows, ["Add 1 article", "", "", duration(median(additions)), "", ""]],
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
  const step = settings.quick ? 100 : 4000;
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
  const folder = mkdtempSync(join(tmpdir(), "tidings-bench-"));
  try {
    return {
      tables: [
        await withServer([], (call, url) => throughput(call, url, settings)),
        await withServer(["--memories", folder], (call) => namedMemory(call, settings)),
        await withServer(["--max-body", "128", "--timeout", "600"], (call) => health(call, settings)),
        await withServer(["--max-body", "0.0625"], (call) => memory(call, settings)),
      ],
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
