// The built command, driven by the SDK's own client.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import Ajv from "ajv/dist/2020.js";
import { countTokens } from "gpt-tokenizer";
import { expect, onTestFinished, test } from "vitest";
import { changes, digest, summarize } from "../../../src/entries/index.js";
import { rss } from "../../formats/samples.js";
import { example } from "../../support/example.js";
import { scratch } from "../../support/scratch.js";
import { serve } from "../../support/serve.js";
import { run, start } from "../cli/run.js";

const FERRY = "The island ferry will not sail until the harbour has been dredged.";
const CHOIR = "A school choir from Tessen won the national singing prize on Sunday.";
const SECRET = "The safe in the cellar opens with the number on the old calendar.";

async function connect(...flags) {
  const client = new Client({ name: "test", version: "1" });
  const args = [resolve("dist/cli.cjs"), "mcp", ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const call = async (name, input) => {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
    return { text: content[0].text, result: structuredContent, isError };
  };
  return { tools, call, client };
}

test("the tools take the server's bodies, and give the library's results with a short text that cites", async () => {
  const { tools, call } = await connect();
  const versions = { before: "The fee is £40 a year.", after: "The fee is £55 a year." };
  const bodies = { summarize: { ...example, words: 60 }, digest: example, changes: versions };
  expect(tools.map(({ name }) => name)).toEqual(Object.keys(bodies));
  for (const { name, inputSchema } of tools) {
    const isValid = new Ajv({ strict: false }).compile(inputSchema);
    expect([isValid(bodies[name]), isValid({ ...bodies[name], tokens: "many" })]).toEqual([true, false]);
    expect(Object.keys(inputSchema).filter((key) => /Of$|^not$/.test(key))).toEqual([]);
  }

  const { text, result } = await call("summarize", bodies.summarize);
  expect(result).toEqual(summarize(bodies.summarize));
  for (const quote of result.sentences) expect(text).toContain(`- ${quote.text} [${quote.document}`);
  expect((await call("digest", example)).result).toEqual(digest(example));
  const compared = await call("changes", versions);
  expect(compared.result).toEqual(changes(versions.before, versions.after));
  expect(compared.text).toMatch(/£55 a year. \[0]\n {2}was: The fee is £40/);
});

test("a bad call is answered with its cause, and the server goes on", async () => {
  const { call } = await connect();
  for (const [name, input, cause] of [
    ["summarize", {}, /current/],
    ["summarize", { current: FERRY, wrods: 5 }, /wrods/],
    ["summarize", { files: "a.txt" }, /files/],
    ["summarize", { files: ["README.md"] }, /none was named/],
    ["summarize", { current: FERRY, memory: "" }, /1 to 100 bytes/],
    ["changes", { before: FERRY }, /after/],
    ["changes", { before: FERRY, after: FERRY, afterFile: "a.txt" }, /not both/],
  ]) {
    expect(await call(name, input)).toMatchObject({ isError: true, text: expect.stringMatching(cause) });
  }
  expect((await call("summarize", { current: FERRY })).result.text).toBe(FERRY);
});

test("a memory gives what is new since the last look, and with a folder it outlasts the process", async () => {
  const folder = scratch({ "docs/notes.txt": FERRY });
  const flags = [join(folder, "docs"), "--memories", join(folder, "memories")];
  const look = async ({ call }, fields) =>
    (await call("summarize", { files: ["notes.txt"], memory: "../harbour", ...fields })).result.text;

  for (const server of [await connect(flags[0]), await connect(...flags)]) {
    expect(await look(server, { remember: false })).toBe(FERRY);
    expect(await look(server, { tokens: 3 })).toBe("");
    expect(await look(server)).toBe(FERRY);
    expect(await look(server)).toBe("");
    expect(await look(server, { memory: "another" })).toBe(FERRY);
  }
  writeFileSync(join(folder, "docs/notes.txt"), `${FERRY} ${CHOIR}`);
  expect(await look(await connect(...flags))).toBe(CHOIR);
});

test("files are read only under the named folders, with links resolved", async () => {
  const folder = scratch({ "docs/a.txt": FERRY, "docs/b.txt": CHOIR, "docs-private/secret.txt": SECRET });
  const [docs, outside] = [join(folder, "docs"), join(folder, "docs-private")];
  mkdirSync(join(docs, "links"));
  symlinkSync(join(outside, "secret.txt"), join(docs, "links/file.txt"));
  symlinkSync(outside, join(docs, "links/folder"));
  const { call } = await connect(docs);

  const whole = await call("digest", { files: ["."] });
  expect(whole.text).toContain(FERRY);
  expect(JSON.stringify(whole)).not.toMatch(/safe|secret/);
  expect((await call("changes", { beforeFile: "a.txt", afterFile: join(docs, "b.txt") })).text).toContain(
    CHOIR,
  );

  const secret = join(outside, "secret.txt");
  const links = ["links/file.txt", "links/folder/secret.txt", "links/folder/../docs-private"];
  for (const path of [
    secret,
    "../docs-private/secret.txt",
    "../absent.txt",
    ...links,
    "-",
    `file://${secret}`,
  ]) {
    const { isError, text } = await call("summarize", { current: FERRY, previousFiles: [path] });
    expect([isError, text]).toEqual([true, expect.stringContaining("is no file in the allowed folders")]);
  }
});

test("URLs are read only if allowed, and private ones only if that is allowed too", async () => {
  const requests = [];
  const url = await serve((request, response) => response.end(requests.push(request.url) && FERRY));
  const folder = scratch({ "feeds.opml": `<opml><body><outline text="A" xmlUrl="${url}"/></body></opml>` });
  for (const [flags, refusal] of [
    [[], /--allow-urls/],
    [["--allow-urls"], /not a public address/],
  ]) {
    const { call } = await connect(folder, ...flags);
    for (const file of [url, "feeds.opml"]) {
      expect(await call("digest", { files: [file] })).toMatchObject({
        isError: true,
        text: expect.stringMatching(refusal),
      });
    }
  }
  expect(requests).toEqual([]);
  const { call } = await connect("--allow-urls", "--allow-private");
  expect((await call("summarize", { files: [url] })).text).toBe(`- ${FERRY} [${url}]`);
});

test("it ends with its input, and refuses a folder that is not there", () => {
  expect(run(["mcp"])).toMatchObject({ status: 0, stdout: "" });
  expect(run(["mcp", "absent"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a folder"),
  });
});

test("the first citation gives a document's URL, or its title for want of a name", async () => {
  const { call } = await connect();
  const current = [
    { text: `${FERRY} ${SECRET}`, id: "ferry", url: "https://example.org/ferry" },
    { text: CHOIR, title: "Prizes" },
  ];
  const { text } = await call("summarize", { current });
  expect(text).toBe(
    `- ${FERRY} [ferry, https://example.org/ferry]\n- ${SECRET} [ferry]\n- ${CHOIR} [1, Prizes]`,
  );
});

test("the schemas are short, and still admit all of a document's fields", async () => {
  const { tools } = await connect();
  expect(JSON.stringify(tools).length).toBeLessThan(10_000);
  const current = { text: FERRY, spans: [[0, FERRY.length]], meta: 1 };
  expect(new Ajv({ strict: false }).validate(tools[0].inputSchema, { current })).toBe(true);
});

test("a digest names only a few of the documents that it does not tell of", async () => {
  const { call } = await connect();
  const things = "ferry choir bridge museum orchard glacier senate volcano bakery stadium".split(" ");
  const current = things.map((thing) => `There is a ${thing} for the ${thing}s.`);
  const cut = (await call("digest", { current, stories: 1 })).result;
  expect([cut.stories.length, cut.leftOut.length, cut.omitted.length, cut.unlisted]).toEqual([1, 5, 5, 4]);
  const known = (await call("digest", { current, previous: current })).result;
  expect([known.stories.length, known.unlisted]).toEqual([5, 5]);
});

test("a budget covers the whole text, and most of it is used", async () => {
  const { call } = await connect();
  const versions = { before: example.previous[0], after: example.current[0] };
  for (const [name, body] of Object.entries({ summarize: example, digest: example, changes: versions })) {
    for (const tokens of [50, 120, 300])
      expect(countTokens((await call(name, { ...body, tokens })).text)).toBeLessThanOrEqual(tokens);
    expect((await call(name, { ...body, characters: 400 })).text.length).toBeLessThanOrEqual(400);
  }
  expect(countTokens((await call("summarize", { ...example, tokens: 300 })).text)).toBeGreaterThan(220);
});

test("a reply that fills its budget still says that changes are left out", async () => {
  const { call } = await connect();
  const fees = (rise) =>
    ["mooring", "parking", "towing", "storage", "laundry", "shower", "crane", "pilot"]
      .map((name, n) => `The ${name} fee is ${10 * n + rise} euros a day.`)
      .join(" ");
  for (const tokens of [60, 90, 120]) {
    const { text } = await call("changes", { before: fees(11), after: fees(13), tokens });
    expect(text).toMatch(/changes did not fit.*was: /s);
    expect(countTokens(text)).toBeLessThanOrEqual(tokens);
  }
});

test("every reply is bounded", async () => {
  const { call } = await connect();
  const endless = `The ferry ${"sails on and ".repeat(20_000)}on.`;
  const many = Array.from(
    { length: 3000 },
    (_, n) => `Ferry ${n} carried ${7 * n} cars to pier ${n % 90}.`,
  ).join(" ");
  for (const [name, body] of [
    ["summarize", { current: endless }],
    ["digest", { current: { text: endless, title: endless } }],
    ["changes", { before: FERRY, after: endless }],
    ["summarize", { current: many, words: 1e6, guards: false, method: "lead" }],
  ]) {
    const { text, result, isError } = await call(name, body);
    expect(isError).toBeUndefined();
    expect(Math.max(text.length, JSON.stringify(result).length)).toBeLessThanOrEqual(100_000);
  }
});

test("a failed feed is in the structured result, and no token is anywhere", async () => {
  const feed = rss(`<item><guid>1</guid><description>${FERRY}</description></item>`);
  const base = await serve(({ url }, response) =>
    response.writeHead(url.startsWith("/dead") ? 404 : 200).end(feed),
  );
  const { call } = await connect("--allow-urls", "--allow-private");
  const body = { files: [`${base}/feed?key=hush`, `${base}/dead?key=hush`], memory: "m" };
  const reply = await call("digest", body);
  expect(reply.text).toContain(FERRY);
  expect(reply.result.failed).toEqual([expect.stringContaining(`${base}/dead: HTTP 404`)]);
  expect(JSON.stringify(reply)).not.toContain("hush");
  expect((await call("digest", body)).text).toContain("Nothing new");
});

/** A client that writes the lines itself. */
async function byHand() {
  const child = start(["mcp"], { stdio: "pipe" });
  onTestFinished(() => void child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const send = (...messages) =>
    child.stdin.write(
      messages
        .map((one) => `${typeof one === "string" ? one : JSON.stringify({ jsonrpc: "2.0", ...one })}\n`)
        .join(""),
    );
  const next = async () => JSON.parse((await lines.next()).value);
  const clientInfo = { name: "test", version: "1" };
  send({
    id: 0,
    method: "initialize",
    params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo },
  });
  await next();
  return { send, next };
}

test("a call that is cancelled marks nothing as read", async () => {
  const { send, next } = await byHand();
  const look = (id) => ({
    id,
    method: "tools/call",
    params: { name: "summarize", arguments: { current: FERRY, memory: "m" } },
  });
  send(look(1), { method: "notifications/cancelled", params: { requestId: 1 } }, look(2));
  expect(await next()).toMatchObject({ id: 2, result: { structuredContent: { text: FERRY } } });
  send(look(3));
  expect(await next()).toMatchObject({ id: 3, result: { structuredContent: { status: "nothing-new" } } });
});

test("a bad line gets a JSON-RPC error", async () => {
  const { send, next } = await byHand();
  for (const [line, id, code] of [
    ["{not JSON", null, -32700],
    ["[]", null, -32600],
    [{ id: 1, method: "tools/call", params: "summarize" }, 1, -32602],
    [{ id: 2, method: "tools/call", params: { name: "summarize", arguments: 5 } }, 2, -32602],
    [{ id: 3, method: "tools/call" }, 3, -32602],
  ]) {
    send(line);
    expect(await next()).toMatchObject({ id, error: { code } });
  }
});

test("a title that alone has changed is told", async () => {
  const { call } = await connect();
  const look = async (title) =>
    (await call("summarize", { current: { id: "a", title, text: FERRY }, memory: "m" })).text;
  await look("Harbour works");
  expect(await look("CANCELLED: Harbour works")).toContain("CANCELLED");
  expect(await look("CANCELLED: Harbour works")).not.toContain("CANCELLED");
});

test("a version that removes more than a reply can hold still gets one", async () => {
  const { call } = await connect();
  const clauses = Array.from({ length: 3000 }, (_, n) => `Berth ${n} is let to the holder of permit ${n}.`);
  const [previous, current] = [clauses, clauses.slice(0, 2000)].map((some) => ({
    id: "berths.txt",
    text: some.join(" "),
  }));
  const { text, result } = await call("summarize", { previous, current });
  expect(text).toContain("In all, 1000 sentences were removed.");
  expect(result.removed[0].text).toBe(clauses[2000]);
});
