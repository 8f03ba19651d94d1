import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { run } from "../cli/run.js";
import { ENDLESS, failureOf, fromLines, startServer, task, toLines } from "./support.js";

const DONE = 'tidings_tasks_total{outcome="done"}';

/** Ids are echoed, so both directions carry 40 MB: more than the system's buffers hold. */
const bulky = Array.from({ length: 200 }, (_, n) => ({ ...task(n), id: String(n).padEnd(200_000) }));
// Made ahead: the server shares this thread, and its clocks would run meanwhile.
const bulkyLines = Buffer.from(toLines(bulky));
const sendBulky = (upload) => new Promise((resolve) => upload.end(bulkyLines, resolve));

test("gives the same bytes as tidings batch", async () => {
  const { post } = await startServer({ workers: 2 });
  const tasks = Array.from({ length: 60 }, (_, n) => (n % 7 ? task(n) : { ...task(n), wrods: 5 }));
  const input = `\ufeff${toLines(tasks)}\r\n{"broken\n[]\r\n${JSON.stringify(task(99))}`;
  const response = await post("/batch", input);
  expect(response.headers.get("content-type")).toBe("application/x-ndjson");
  const output = await response.text();
  expect(fromLines(output)).toHaveLength(63);
  expect(output).toBe(run(["batch", "-"], { input }).stdout);
  expect(await (await post("/batch", "")).text()).toBe("");
});

test("answers each line before the next is sent", async () => {
  const { upload, response } = (await startServer()).open("/batch");
  const lines = createInterface(await response)[Symbol.asyncIterator]();
  for (const n of [1, 2, 3]) {
    upload.write(toLines([task(n)]));
    expect(JSON.parse((await lines.next()).value).id).toBe(`t${n}`);
  }
  upload.end();
  expect((await lines.next()).done).toBe(true);
});

test("a line over a limit or past its deadline fails alone, and a slow task is not the client's fault", async () => {
  const { open } = await startServer({ maxBody: 300, timeout: 4000, clientTimeout: 2000 });
  const { upload, read } = open("/batch");
  const raised = { ...task(3), limits: { sentences: 1e9 } };
  upload.end(toLines([task(1), { current: "a".repeat(300) }, raised, task(4), { id: "slow", ...ENDLESS }]));
  expect(fromLines(await read())).toMatchObject([
    { id: "t1", status: "ok" },
    { line: 2, error: { code: "limit-exceeded", message: expect.stringContaining("300 bytes") } },
    { id: "t3", line: 3, error: { field: "limits.sentences" } },
    { id: "t4", status: "ok" },
    { id: "slow", line: 5, error: { code: "timeout" } },
  ]);
});

test("a client that sends everything before it reads gets everything", async () => {
  const { upload, read } = (await startServer()).open("/batch");
  await sendBulky(upload);
  expect(fromLines(await read()).map(({ id }) => Number(id))).toEqual([...bulky.keys()]);
});

test("past what the server holds, that client gets the results so far and where to resume", async () => {
  const { open, metric } = await startServer({ maxUnread: 1e6, clientTimeout: 4000 });
  const { upload, read } = open("/batch");
  await sendBulky(upload);
  expect(await metric(DONE)).toBeLessThan(bulky.length);
  const results = fromLines(await read());
  const { error } = results.pop();
  expect(results.map(({ id }) => Number(id))).toEqual([...results.keys()]);
  expect(error.message).toBe(
    `No result was read for 4000 ms. Send the tasks from line ${results.length + 1} on again.`,
  );
});

test("a batch that was cut short keeps its results for as long as its client is still sending", async () => {
  const { open } = await startServer({ maxUnread: 1e6, clientTimeout: 2000 });
  const { upload, read } = open("/batch");
  // This is taken whole only once the batch is cut short.
  await new Promise((resolve) => upload.write(bulkyLines, resolve));
  for (let line = 0; line < 30; line++) await sleep(100, upload.write(toLines([task(line)])));
  upload.end();
  expect(fromLines(await read()).pop().error.message).toContain("No result was read");
});

test("a client that reads as it sends needs nothing held", async () => {
  const { upload, read } = (await startServer({ maxUnread: 0 })).open("/batch");
  const [output] = await Promise.all([read(), sendBulky(upload)]);
  expect(fromLines(output).map(({ id }) => Number(id))).toEqual([...bulky.keys()]);
});

test("a batch that stalls is ended, and gives up its place", async () => {
  const { open, post } = await startServer({ maxBatches: 1, clientTimeout: 2000 });
  const { upload, read } = open("/batch");
  upload.write(`${toLines([task(1)])}{"current`);
  expect(fromLines(await read())).toMatchObject([
    { id: "t1" },
    { error: { code: "timeout", message: expect.stringMatching(/No line arrived.*line 2/) } },
  ]);
  expect((await post("/batch", task(1))).status).toBe(200);
});

test("a client that never reads gives up its place", async () => {
  const { open, post } = await startServer({ maxBatches: 1, clientTimeout: 2000 });
  await sendBulky(open("/batch").upload);
  await expect.poll(async () => (await post("/batch", "")).status, { timeout: 60_000 }).toBe(200);
});

test("batches past the limit get 503, and leaving cancels a batch's tasks", async () => {
  const { open, post, until } = await startServer({ maxBatches: 1, timeout: 600_000 });
  const { upload } = open("/batch");
  upload.write(toLines([ENDLESS, ENDLESS, ENDLESS]));
  await until("tidings_tasks_waiting", 2);
  expect(await failureOf(await post("/batch", task(1)))).toMatchObject({ status: 503, code: "overloaded" });
  upload.destroy();
  await until('tidings_tasks_total{outcome="cancelled"}', 3);
  expect(await (await post("/batch", task(1))).json()).toMatchObject({ id: "t1" });
});

test("a single task goes ahead of the lines that a batch has waiting", async () => {
  const { open, post, until } = await startServer({ maxQueue: 1, timeout: 600_000 });
  const leave = new AbortController();
  post("/summarize", ENDLESS, { signal: leave.signal }).catch(() => {});
  await until("tidings_tasks_running", 1);
  const { upload } = open("/batch");
  upload.write(toLines([task(1), ENDLESS, ENDLESS]));
  await until("tidings_tasks_waiting", 3);
  const single = post("/summarize", task(2));
  await until("tidings_tasks_waiting", 4);
  leave.abort();
  expect(await (await single).json()).toMatchObject({ id: "t2" });
});
