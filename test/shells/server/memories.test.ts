import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Reader } from "../../../src/entries/index.js";
import { scratch } from "../../support/scratch.js";
import { ENDLESS, failureOf, startCommand, startServer, task } from "./support.js";

const DAM = "The dam held through the night.";
const ROADS = "Roads in the valley reopen today.";
const current = `${DAM} ${ROADS}`;
const note = (n) => ({ documents: { id: `n${n}`, text: task(n).current } });
const idsIn = async (response) => Reader.load(await response.text()).documents.map(({ id }) => id);

test("they are off unless a folder is named", async () => {
  const { post } = await startServer();
  expect(await failureOf(await post("/memories/a", note(1)))).toMatchObject({
    status: 404,
    message: expect.stringContaining("--memories"),
  });
});

test("a memory is created, used, exported, imported and deleted", async () => {
  const { get, post } = await startServer({ memories: scratch(), limits: { documents: 3 }, timeout: 2000 });
  const name = "ann@example.org/../100%";
  const path = `/memories/${encodeURIComponent(name)}`;
  const call = async (...request) => (await post(...request)).json();
  expect(await call(path, { documents: [DAM] })).toMatchObject({ name, documents: 1 });
  const saved = await (await get(path)).text();
  const reader = Reader.load(saved);
  expect(await call(`${path}/digest`, { current })).toEqual(reader.digest({ current }));

  // A time-out ends the memory's thread, and the next one opens the file again.
  expect((await post(`${path}/summarize`, ENDLESS)).status).toBe(504);
  expect(await call(`${path}/summarize`, { current, remember: true })).toEqual(reader.summarize({ current }));
  expect((await call(`${path}/summarize`, { current })).status).toBe("nothing-new");

  expect((await post(path, saved, { method: "PUT" })).status).toBe(200);
  expect((await call(`${path}/summarize`, { current })).text).toBe(ROADS);

  for (const [route, body, field] of [
    ["", { document: DAM }, "document"],
    ["", {}, "documents"],
    ["", { documents: ["A.", "B.", "C.", "D."] }, "limits.documents"],
    ["", { documents: [], forgetBefore: "May" }, "forgetBefore"],
    ["/summarize", { current, remember: 1 }, "remember"],
    ["/summarize", { current, language: 1 }, "language"],
  ]) {
    expect(await failureOf(await post(path + route, body))).toMatchObject({ status: 400, field });
  }

  expect((await get(path, { method: "DELETE" })).status).toBe(200);
  for (const response of [
    get(path),
    get(path, { method: "DELETE" }),
    post(`${path}/summarize`, { current }),
  ]) {
    expect(await failureOf(await response)).toMatchObject({ status: 404, code: "unknown-memory" });
  }
});

test("requests at once lose nothing, and take no more places than there are", async () => {
  const { get, post } = await startServer({ memories: scratch(), workers: 2, maxMemories: 3 });
  const numbers = [...Array(12).keys()];
  await Promise.all(numbers.map((n) => post("/memories/shared", note(n))));
  expect((await idsIn(await get("/memories/shared"))).sort()).toEqual(numbers.map((n) => `n${n}`).sort());
  const creations = await Promise.all(numbers.map((n) => post(`/memories/${n}`, note(n))));
  expect(creations.filter(({ ok }) => ok)).toHaveLength(2);
});

test("whatever was acknowledged survives a kill in the middle of writing", async () => {
  const flags = ["--memories", scratch()];
  const first = await startCommand(flags);
  const acknowledged = [];
  const add = async (n) => {
    if ((await first.post("/memories/a", note(n))).ok) acknowledged.push(`n${n}`);
    if (acknowledged.length === 5) first.child.kill("SIGKILL");
  };
  await Promise.allSettled([...Array(40).keys()].map(add));
  await first.exited;
  const { get, post } = await startCommand(flags);
  expect((await post("/memories/a", note(99))).status).toBe(200);
  expect(await idsIn(await get("/memories/a"))).toEqual(expect.arrayContaining([...acknowledged, "n99"]));
});

test("news is remembered only once it has been sent", async () => {
  const { post, connect, until } = await startServer({ memories: scratch() });
  await post("/memories/a", { documents: [DAM] });
  // It takes long enough for the client to leave.
  const slow = {
    ...ENDLESS,
    options: { ...ENDLESS.options, maxIterations: 5e6 },
    sentences: 1,
    remember: true,
  };
  const body = JSON.stringify(slow);
  const socket = await connect();
  socket.write(
    `POST /memories/a/summarize HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
  );
  await until("tidings_tasks_running", 1);
  socket.destroy();
  const retry = async () =>
    (await (await post("/memories/a/summarize", { current: slow.current, remember: true })).json()).status;
  expect([await retry(), await retry()]).toEqual(["ok", "nothing-new"]);
});

test("all that was delivered is in an export, and in the file after closing", async () => {
  const memories = scratch();
  const { get, post, close } = await startServer({ memories });
  const tell = async (n) =>
    (await post("/memories/a/summarize", { current: note(n).documents, remember: true })).json();
  for (const n of [1, 2, 3]) await tell(n);
  expect(await idsIn(await get("/memories/a"))).toEqual(["n1", "n2", "n3"]);
  for (const n of [4, 5]) await tell(n);
  await close();
  expect(Reader.load(readFileSync(join(memories, readdirSync(memories)[0]))).size.documents).toBe(5);
});

test("what a full memory could not remember is refused before it is told", async () => {
  const { post } = await startServer({ memories: scratch(), maxMemories: 1, maxMemorySize: 400 });
  const tell = (name, text) => post(`/memories/${name}/summarize`, { current: text, remember: true });
  expect((await tell("a", DAM)).status).toBe(200);
  for (const refused of [tell("b", DAM), tell("a", ROADS.repeat(9))]) {
    expect(await failureOf(await refused)).toMatchObject({ status: 400, code: "limit-exceeded" });
  }
});

test("a name with a bad escape is refused", async () => {
  const { get, post } = await startServer({ memories: scratch() });
  expect(await (await post("/memories/%25E9", note(1))).json()).toMatchObject({ name: "%E9" });
  expect(await failureOf(await get("/memories/%E9"))).toMatchObject({ status: 400, field: "memory" });
});

test("without a token, it answers only to the host names that it was started for", async () => {
  const statusOf = async ({ open }, headers) => {
    const { upload, response } = open("/memories/a", headers);
    upload.end(JSON.stringify(note(1)));
    return (await response).statusCode;
  };
  const open = await startServer({ memories: scratch(), allowHosts: ["News.test"] });
  for (const host of ["localhost:80", "127.0.0.1", "[::1]:8080", "news.test"])
    expect(await statusOf(open, { host })).toBe(200);
  for (const host of ["other.test", "localhost.other.test"]) expect(await statusOf(open, { host })).toBe(403);
  const guarded = await startServer({ memories: scratch(), token: "p@ss!" });
  expect(await statusOf(guarded, { host: "other.test", authorization: "Bearer p@ss!" })).toBe(200);
});
