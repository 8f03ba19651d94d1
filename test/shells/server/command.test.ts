import { once } from "node:events";
import { expect, test } from "vitest";
import { isLoopback } from "../../../src/shells/cli/serve.js";
import { run } from "../cli/run.js";
import { ENDLESS, failureOf, startCommand, task } from "./support.js";

test.each(["SIGTERM", "SIGINT"])("%s finishes what was accepted, and exits with 0", async (signal) => {
  const { open, get, child, said, says, exited } = await startCommand();
  await get("/health");
  const { upload, read } = open("/summarize", { expect: "100-continue" });
  await once(upload, "continue");
  child.kill(signal);
  await says("finishing");
  upload.end(JSON.stringify(task(1)));
  expect(JSON.parse(await read()).id).toBe("t1");
  expect(await exited).toBe(0);
  expect(said.out).toBe("");
  expect(said.err.trimEnd().split("\n")).toHaveLength(2);
});

test("only loopback is spared the warning about a missing token", () => {
  const hosts = ["127.0.0.1", "127.8.0.2", "[::1]", "0.0.0.0", "[::]", "192.0.2.127", "[::12]"];
  expect(hosts.filter((host) => isLoopback(`http://${host}:8080`))).toEqual(hosts.slice(0, 3));
});

test("a later signal stops at once", async () => {
  const { post, until, child, exited } = await startCommand(["--timeout", "600"]);
  post("/summarize", ENDLESS).catch(() => {});
  await until("tidings_tasks_running", 1);
  const again = setInterval(() => child.kill("SIGINT"), 100);
  expect(await exited.finally(() => clearInterval(again))).toBe(1);
});

test("takes its token from the environment, and its flags in seconds and MiB", async () => {
  const flags = ["--max-body", "0.5", "--timeout", "0.25", "--limit", "documents=7"];
  const { post, get } = await startCommand(flags, { TIDINGS_TOKEN: "s3cret" });
  const failure = async (body) =>
    failureOf(await post("/summarize", body, { headers: { authorization: "Bearer s3cret" } }));
  expect((await post("/summarize", task(1))).status).toBe(401);
  expect((await failure(" ".repeat(600_000))).message).toContain("524288 bytes");
  expect((await failure(ENDLESS)).message).toContain("250 ms");
  const { Task } = (await (await get("/openapi.json")).json()).components.schemas;
  expect(Task.properties.limits.properties.documents.maximum).toBe(7);
});

test("a mistyped flag is named without its value, which may be a secret", () => {
  const { status, stderr } = run(["serve", "--tokn=hu'sh=1"]);
  expect([status, stderr]).toEqual([2, "tidings: unknown option '--tokn'\n"]);
});

test("a port in use fails, and a bad flag is a wrong call", async () => {
  const { port } = new URL((await startCommand()).url);
  expect(run(["serve", "--port", port, "--workers", "1"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`port ${port}: the port is in use`),
  });
  for (const flag of [
    ["--port", "70000"],
    ["--token", "two words"],
    ["--host", ""],
    ["--limit", "words=1"],
    ["--allow-origin", "example.com"],
    ["--max-memories", "3"],
  ]) {
    const { status, stderr } = run(["serve", "--port", "0", ...flag], { timeout: 60_000 });
    expect(status).toBe(2);
    expect(stderr).toContain(flag[0]);
    expect(stderr).not.toContain("two words");
  }
});
