import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { Queue } from "bullmq";
import { describe, expect, it, onTestFinished } from "vitest";
import { keep } from "../../src/shells/queue/format.js";
import { run, start } from "../shells/cli/run.js";
import { ENDLESS } from "../shells/server/support.js";
import { batch, fileOf, linesOf, local, startWorker, taskOf, tasks } from "./queue-runs.js";
import { startRedis, temporaryFolder, until, watch } from "./redis.js";

const BAD_LINES = Buffer.concat([
  Buffer.from(
    `\ufeff${taskOf(1)}\r\n\n{"id": "b", "current": "Rain fell.", "previus": ""}\nnot JSON\nnot JSON\n[]\n`,
  ),
  Buffer.from('{"current": "Caf\xe9s opened."}\n', "latin1"),
  Buffer.from(`{"current": "桥今天重新开放。", "language": "zh"}\n${taskOf(1)}\n${taskOf(1)}\n${tasks(20)}`),
]);

describe("a batch through the queue", () => {
  it("gives what a local batch does, for several batches at once, from files and standard input", async () => {
    const redis = await startRedis();
    await Promise.all([startWorker(redis), startWorker(redis)]);
    const file = fileOf(BAD_LINES);
    const calls = [
      [file],
      [file],
      [file, "--words", "12"],
      [file, "--method", "lead", "--explain"],
      [fileOf("")],
      [`${file}.gone`],
    ];
    const piped = batch(redis, "-", "--sentences", "1");
    piped.child.stdin.end(BAD_LINES);
    const ends = await Promise.all(calls.map((args) => batch(redis, ...args).ended));

    expect(ends.map(({ status }) => status)).toEqual([1, 1, 1, 1, 0, 1]);
    expect(linesOf(ends[0])).toHaveLength(29);
    expect(ends).toEqual(await Promise.all(calls.map((args) => local(...args))));
    expect(await piped.ended).toEqual(await local(file, "--sentences", "1"));
  });

  it("answers a line before the next is written", async () => {
    const redis = await startRedis();
    await startWorker(redis);
    const producer = batch(redis, "-");
    for (const count of [1, 2]) {
      producer.child.stdin.write(`${taskOf(count)}\n`);
      await until(() => linesOf(producer).length === count);
    }
    producer.child.stdin.end();
    expect(await producer.ended).toMatchObject({ status: 0, stderr: "" });
  });

  it("waits for a worker with a window of jobs queued, which a restart does not double", async () => {
    const redis = await startRedis();
    const file = fileOf(tasks(40));
    const first = batch(redis, file, "--window", "10");
    await first.says("no worker is connected");
    await first.stop();
    const second = batch(redis, file, "--window", "10");
    await second.says("tidings worker --queue");
    expect(await redis.waiting()).toBe(10);

    const worker = await startWorker(redis);
    const { stdout } = await local(file);
    expect(await second.ended).toMatchObject({ status: 0, stdout });
    expect(second.stderr.match(/no worker/g)).toHaveLength(1);

    // No worker is left, so these can only be the stored results.
    await worker.stop("SIGTERM");
    expect(await batch(redis, file).ended).toEqual({ status: 0, stdout, stderr: "" });
    expect(await redis.client.keys("tidings:tasks:????????????????*")).toEqual([]);
    for (const key of await redis.client.keys("tidings:[rk]*"))
      expect(await redis.client.ttl(key)).toBeGreaterThan(0);
  });

  it("counts a long line as several places of the window", async () => {
    const redis = await startRedis();
    const line = `${JSON.stringify({ current: "Rain fell.", meta: "x".repeat(2 ** 20) })}\n`;
    await batch(redis, fileOf(line.repeat(6)), "--window", "12").says("no worker");
    expect(await redis.waiting()).toBe(2);
  });

  it("keeps only the first 32 MiB of a batch's results", async () => {
    const redis = await startRedis();
    await startWorker(redis);
    const line = `${JSON.stringify({ id: "x".repeat(2 ** 20), current: "Rain fell." })}\n`;
    expect(linesOf(await batch(redis, fileOf(line.repeat(40))).ended)).toHaveLength(40);
    expect(await redis.results()).toBe(31);
  });

  it("drops the least recently used results past the limit", async () => {
    const { client } = await startRedis();
    for (const id of ["a", "b", "a", "c"]) {
      await client.set(`tidings:result:${id}`, "{}");
      await keep(client, new Map([[id, 100]]), 250);
    }
    expect((await client.keys("tidings:result:*")).sort()).toEqual(["tidings:result:a", "tidings:result:c"]);
  });

  it("applies the shorter of the two time-outs, and keeps no failure", async () => {
    const redis = await startRedis();
    const file = fileOf(JSON.stringify(ENDLESS));
    const expected = await local(file, "--timeout", "0.05");
    expect(expected.stdout).toContain('"timeout"');
    for (const [ofWorker, ofBatch] of [
      ["60", "0.05"],
      ["0.05", "60"],
    ]) {
      const worker = await startWorker(redis, "--timeout", ofWorker);
      expect(await batch(redis, file, "--timeout", ofBatch).ended).toEqual(expected);
      expect(await redis.results()).toBe(0);
      await worker.stop("SIGTERM");
    }
  });
});

describe("the format in Redis", () => {
  it("answers a job of format 1, and refuses a later one by name", async () => {
    const redis = await startRedis();
    await startWorker(redis);
    const queue = new Queue("tasks", { prefix: "tidings", connection: redis.client });
    const job = { format: 1, line: 7, bytes: btoa('{"current": "The dam held."}'), defaults: { words: 5 } };
    await queue.add("summarize", job, { jobId: "old" });
    await queue.add("summarize", { format: 99 }, { jobId: "new" });

    const result = JSON.parse(await until(() => redis.client.get("tidings:result:old")));
    expect(result).toEqual({
      output: expect.stringContaining('"The dam held."'),
      failed: false,
      release: run(["--version"]).stdout.trim(),
    });
    expect(await until(async () => (await queue.getJob("new")).failedReason)).toMatch(/format 99. Upgrade/);
  });

  it("sends a task that names its job in format 2, and any other in format 1", async () => {
    const redis = await startRedis();
    const lines = [
      { job: "changes", before: "The dam held.", after: "The dam broke." },
      { job: "digest", current: "The dam held." },
      { job: "timeline", current: { text: "The dam held.", date: "2031-07-03" } },
      { current: "The dam held.", meta: { job: "pilot" } },
    ];
    const file = fileOf(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    const producer = batch(redis, file);
    await until(async () => (await redis.waiting()) === 4);
    const jobs = await new Queue("tasks", { prefix: "tidings", connection: redis.client }).getJobs();
    expect(jobs.map(({ data }) => `${data.line}:${data.format}`).sort()).toEqual([
      "1:2",
      "2:2",
      "3:2",
      "4:1",
    ]);
    await startWorker(redis);
    expect(await producer.ended).toMatchObject({ status: 0, stdout: (await local(file)).stdout });
    const digests = fileOf(tasks(2));
    const { stdout } = await batch(redis, digests, "--job", "digest").ended;
    expect(stdout).toBe((await local(digests, "--job", "digest")).stdout);
    expect(JSON.parse(stdout.split("\n")[0])).toMatchObject({ id: "t0", stories: [{ documents: ["0"] }] });
  });

  it("names a worker of another release once, and does not keep its results", async () => {
    const redis = await startRedis();
    const producer = batch(redis, fileOf(tasks(2)));
    await until(async () => (await redis.waiting()) === 2);
    for (const id of await redis.client.lrange("tidings:tasks:wait", 0, -1))
      await redis.client.set(
        `tidings:result:${id}`,
        JSON.stringify({ output: "{}\n", failed: false, release: "99.0.0" }),
      );
    expect(await producer.ended).toMatchObject({ status: 0, stdout: "{}\n{}\n" });
    expect(producer.stderr.match(/runs tidings 99\.0\.0/g)).toHaveLength(1);
    expect(await redis.results()).toBe(0);
  });
});

describe("a queue that cannot be used", () => {
  async function expectBothToFail(url, status, message, launch = start) {
    const runs = [["worker"], ["batch", "-"]].map((args) => watch(launch([...args, "--queue", url])).ended);
    for (const end of await Promise.all(runs)) {
      expect(end).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
      expect(end.stderr).toMatch(/^tidings: .*\n$/);
      expect(end.stderr).not.toContain("hush");
    }
  }
  const withPassword = (url, password) => url.replace("//", `//:${password}@`);

  it("says what to do about the URL, the password, the database and a missing Redis", async () => {
    const redis = await startRedis({ password: "hush/1" });
    const url = withPassword(redis.url, "hush%2F1");
    for (const bad of ["", url.replace("redis", "http"), withPassword(redis.url, "hush/1"), `${url}/x`])
      await expectBothToFail(bad, 2, /must be a URL such as/);
    await expectBothToFail(redis.url, 1, /needs a password/);
    await expectBothToFail(withPassword(redis.url, "hush2"), 1, /refused the user or the password/);
    await expectBothToFail(`${url}/99`, 1, /DB index is out of range/);

    const env = { ...process.env, TIDINGS_QUEUE_PASSWORD: "hush/1" };
    expect(run(["batch", "-", "--queue", redis.url], { env }).status).toBe(0);
    expect(run(["batch", "-", "--queue", url]).status).toBe(0);
    await redis.kill();
    await expectBothToFail(url, 1, /cannot reach Redis .*ECONNREFUSED.* redis-server/);
  });

  it("gives up on a server that never answers", async () => {
    const server = createServer((socket) => socket.resume().on("error", () => {})).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    await expectBothToFail(`redis://:hush@127.0.0.1:${server.address().port}`, 1, /no answer in 5 seconds/);
  });

  it("gives the install command without the optional packages", async () => {
    const redis = await startRedis();
    const folder = temporaryFolder();
    cpSync(new URL("../../dist", import.meta.url), folder, { recursive: true });
    const launch = (args) => spawn(process.execPath, [join(folder, "cli.cjs"), ...args]);
    await expectBothToFail(redis.url, 1, /npm install bullmq@6 ioredis@6/, launch);
  });

  it("takes its jobs back from a Redis that they fill", async () => {
    const redis = await startRedis();
    await redis.client.config("SET", "maxmemory", "4mb");
    const producer = batch(redis, "-");
    producer.child.stdin.write(
      `${JSON.stringify({ current: "Rain fell.", meta: "x".repeat(100_000) })}\n`.repeat(100),
    );
    expect(await producer.ended).toMatchObject({ status: 1, stderr: expect.stringContaining("is full") });
    expect(await redis.waiting()).toBe(0);
  });
});
