import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { summarize } from "../../../src/entries/index.node.js";
import { flood } from "../../support/stories.js";
import { ENDLESS, failureOf, startServer, task } from "./support.js";

test("gives the library's summary, however the body was saved or labelled", async () => {
  const { post } = await startServer();
  const update = { id: "é", previous: flood[0], current: flood.slice(1), explain: true };
  const german = { current: "Der Damm hielt. Die Straßen öffnen heute.", language: "de" };
  for (const given of [update, german]) {
    const json = `\ufeff${JSON.stringify(given, null, 2).replaceAll("\n", "\r\n")}`;
    for (const body of [given, json, Buffer.from(json, "utf16le")]) {
      expect(await (await post("/summarize", body)).json()).toEqual(summarize(given));
    }
  }
});

test("a path or URL in a task is only text", async () => {
  const { post, url, metric } = await startServer();
  const current = ["package.json", { text: `${url}/health`, url: `${url}/health` }];
  expect(await (await post("/summarize", { current })).json()).toEqual(summarize({ current }));
  expect(await metric('tidings_http_requests_total{route="/health",status="200"}')).toBeNaN();
});

test("bad JSON and bad tasks get 400, with the field", async () => {
  const { post } = await startServer();
  for (const [body, code, field] of [
    ["", "unreadable-input"],
    ['{"current": ', "unreadable-input"],
    [Buffer.from('{"current": "caf\xe9"}', "latin1"), "unreadable-input"],
    ["null", "invalid-value", "task"],
    [{}, "missing-field", "current"],
    [{ current: "A", previus: "B" }, "unknown-field", "previus"],
    [{ current: [{ text: "A", date: "soon" }] }, "invalid-value", "current[0].date"],
    [{ current: "A", method: "best" }, "unknown-method", "method"],
    [{ current: "A", options: { speed: 1 } }, "unknown-option", "options.speed"],
    [{ current: "A", limits: null }, "invalid-value", "limits"],
  ]) {
    const failure = await failureOf(await post("/summarize", body));
    expect(failure).toEqual({ status: 400, code, field, message: expect.any(String) });
  }
  const echoed = await (await post("/summarize", "\u009b2J\u202e")).text();
  expect(echoed).toContain("\\u009b");
  const compressed = await post("/summarize", task(1), { headers: { "content-encoding": "gzip" } });
  expect(await failureOf(compressed)).toMatchObject({ status: 415 });
});

test("a task may lower the server's limits, but not raise them", async () => {
  const { post } = await startServer({ limits: { characters: 20 } });
  const failure = async (body) => failureOf(await post("/summarize", body));
  const long = { status: 400, code: "limit-exceeded", field: "limits.characters" };
  expect(await failure(task(1))).toMatchObject(long);
  expect(await failure({ ...task(1), limits: { documents: 5 } })).toMatchObject(long);
  expect(await failure({ current: "It held.", limits: { characters: 5 } })).toMatchObject(long);
  expect(await failure({ ...task(1), limits: { characters: 99 } })).toMatchObject({
    field: "limits.characters",
    message: "limits.characters must be at most 20 on this server, not 99.",
  });
  expect((await post("/summarize", { current: "It held.", limits: { characters: 20 } })).status).toBe(200);
});

test("a body over the limit gets 413 before it ends, declared or chunked", async () => {
  const body = JSON.stringify(task(1));
  const { post, open } = await startServer({ maxBody: body.length });
  expect((await post("/summarize", body)).status).toBe(200);
  expect(await failureOf(await post("/summarize", `${body} `))).toMatchObject({
    status: 413,
    code: "limit-exceeded",
  });
  expect((await open("/summarize", { "content-length": 1e9 }).response).statusCode).toBe(413);
  const chunked = open("/summarize");
  chunked.upload.write(body);
  chunked.upload.write(" ");
  expect((await chunked.response).statusCode).toBe(413);
});

test("a client that sends all of a refused body before it reads still gets the reason", async () => {
  const { connect } = await startServer({ maxBody: 100 });
  const socket = await connect();
  const size = 30_000_000;
  socket.write(
    `POST /summarize HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: ${size}\r\n\r\n`,
  );
  expect(await new Promise((resolve) => socket.write(Buffer.alloc(size), resolve))).toBeFalsy();
  expect(await text(socket)).toMatch(/^HTTP\/1.1 413 .*limit of 100 bytes/s);
});

test("while a task runs, health answers and overload is refused unread; leaving cancels the task", async () => {
  const { post, get, open, until } = await startServer({ maxQueue: 1, timeout: 600_000 });
  const leave = new AbortController();
  for (let n = 0; n < 2; n++) post("/summarize", ENDLESS, { signal: leave.signal }).catch(() => {});
  await until("tidings_tasks_waiting", 1);
  expect(await (await get("/health")).json()).toMatchObject({ status: "ok" });

  const refused = await post("/summarize", task(1));
  expect(refused.headers.get("retry-after")).toBe("1");
  expect(await failureOf(refused)).toMatchObject({ status: 503, code: "overloaded" });
  const asking = open("/summarize", { expect: "100-continue" });
  const first = await Promise.race([once(asking.upload, "continue"), asking.response]);
  expect(first.statusCode).toBe(503);

  leave.abort();
  await until('tidings_tasks_total{outcome="cancelled"}', 2);
  await until('tidings_http_requests_total{route="/summarize",status="499"}', 2);
  expect((await post("/summarize", task(2))).status).toBe(200);
});

test("a task past its deadline is stopped with 504, and its worker is replaced", async () => {
  const { post } = await startServer({ timeout: 2000 });
  expect(await failureOf(await post("/summarize", ENDLESS))).toMatchObject({ status: 504, code: "timeout" });
  await expect.poll(async () => (await post("/summarize", task(1))).status, { timeout: 60_000 }).toBe(200);
});

test("an upload that stalls or trickles gets 408, and gives up its place", async () => {
  const { post, open } = await startServer({ maxQueue: 1, clientTimeout: 2000 });
  const [stalled, slow] = [open("/summarize"), open("/summarize")];
  const trickle = setInterval(() => slow.upload.write(" "), 50);
  const responses = await Promise.all([stalled.response, slow.response]).finally(() =>
    clearInterval(trickle),
  );
  expect(responses.map(({ statusCode }) => statusCode)).toEqual([408, 408]);
  expect((await post("/summarize", task(1))).status).toBe(200);
});

test("a pipelined request gets its full time", async () => {
  const socket = await (await startServer({ clientTimeout: 2000, timeout: 3000 })).connect();
  const body = JSON.stringify(ENDLESS);
  socket.write(
    "GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n" +
      `POST /summarize HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
  );
  expect((await text(socket)).match(/HTTP\/1.1 \d+/g)).toEqual(["HTTP/1.1 200", "HTTP/1.1 504"]);
});

test("a connection that never finishes its headers is closed", async () => {
  const socket = await (await startServer({ clientTimeout: 200 })).connect();
  socket.write("POST /summarize HTTP/1.1\r\n");
  expect(await text(socket)).toMatch(/^HTTP\/1.1 408/);
});
