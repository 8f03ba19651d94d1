import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { summarize } from "../../../src/entries/index.js";
import { scratch } from "../../support/scratch.js";
import { run, start } from "./run.js";

const current =
  "The dam held through the night. Roads into the valley reopen today. Schools stay shut until May.";
const line = (fields) => `${JSON.stringify({ current, ...fields })}\n`;

function batch(input, ...flags) {
  const { stdout, stderr, status } = run(["batch", "-", ...flags], { input });
  const lines = stdout.split("\n").slice(0, -1);
  return { results: lines.map((result) => JSON.parse(result)), stderr, status };
}

test("each task gets the library's result, in order", () => {
  expect(batch(line({ id: "a" }) + line({ id: "b", previous: current }))).toEqual({
    results: [summarize({ id: "a", current }), summarize({ id: "b", current, previous: current })],
    stderr: "",
    status: 0,
  });
});

test("a bad line gets an error line, the rest go on, and the status is 1", () => {
  const input = `{\n\n${line({ id: "b", words: -1 })}null\n"\xff"\n${line({ id: "e" })}`;
  const { results, stderr, status } = batch(Buffer.from(input, "latin1"));
  expect(results).toMatchObject([
    { line: 1, error: { code: "unreadable-input", message: expect.stringContaining("not JSON") } },
    { id: "b", line: 3, error: { code: "invalid-value", field: "words" } },
    { line: 4, error: { code: "invalid-value" } },
    { line: 5, error: { code: "unreadable-input", message: expect.stringContaining("UTF-8") } },
    { id: "e", status: "ok" },
  ]);
  expect([status, stderr]).toEqual([1, "tidings: 4 of 5 tasks failed, the first on line 1\n"]);
});

test("a task's own budget, of any kind, displaces the default", () => {
  const { results } = batch(line() + line({ sentences: 2 }) + line({ words: 100 }), "--sentences", "1");
  expect(results.map(({ sentences }) => sentences.length)).toEqual([1, 2, 3]);
});

test("a task's own aspects displace a default category", () => {
  const aspects = [{ name: "roads" }];
  expect(batch(line() + line({ aspects }), "--category", "accident").results).toEqual([
    summarize({ current, category: "accident" }),
    summarize({ current, aspects }),
  ]);
});

test("default options go to the tasks of the default method only", () => {
  const flags = ["--method", "qpsum", "--option", "solver=dual", "--explain"];
  const { results } = batch(line() + line({ method: "auto" }), ...flags);
  expect(results).toEqual([
    summarize({ current, method: "qpsum", options: { solver: "dual" }, explain: true }),
    summarize({ current, explain: true }),
  ]);
});

test("a bad default is a wrong call, and a missing file a failure", () => {
  expect(batch(line(), "--method", "nope")).toMatchObject({ results: [], status: 2 });
  expect(run(["batch", "gone.jsonl"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("gone.jsonl"),
  });
});

test("a result comes before the input ends", async () => {
  const child = start(["batch", "-"]);
  child.stdin.write(line({ id: "first" }));
  const [output] = await once(child.stdout, "data");
  child.stdin.end();
  expect(JSON.parse(output).id).toBe("first");
  expect(await once(child, "close")).toEqual([0, null]);
});

test("a closed pipe ends the run quietly", async () => {
  const child = start(["batch", join(scratch({ tasks: line().repeat(5000) }), "tasks")]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
});
