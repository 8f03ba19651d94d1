import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { example } from "../../support/example.js";
import { scratch } from "../../support/scratch.js";
import { run } from "./run.js";

const QUICK = ["--rounds", "3"];
const SLOW = { timeout: 120_000 };

test("one command races our solvers and HiGHS, and every file records the conditions", SLOW, () => {
  const out = scratch();
  const args = ["examples/new", "--seen", "examples/read", "--solver", "examples/highs.mjs", "--out", out];
  const { status, stdout, stderr } = run(["bench", ...args, "--option", "fit=0.07", ...QUICK]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("racing on examples/new")]);
  expect(stdout).toMatch(/^qpsum, HiGHS .* (solved|fastest)$/m);
  expect(stdout).not.toContain("unsolved");
  expect(readdirSync(out).join(" ")).toBe(
    "error.svg growth.svg profile.svg running-time.svg runs.csv runs.json table.txt",
  );
  for (const file of readdirSync(out)) {
    const text = readFileSync(join(out, file), "utf8");
    for (const fact of [/sentences/, /1e-6|0\.000001/, /fit\W+0\.07/, /\d+ cores of/])
      expect(text, file).toMatch(fact);
    expect(text, file).not.toMatch(/NaN|Infinity|undefined/);
  }
});

test("a wrong answer, a throw or a hang fails that run alone", SLOW, () => {
  const bodies = {
    zeros: "console.log('chatter'); return c.map(() => 0)",
    short: "return [1]",
    throws: "throw new Error('no licence')",
    exits: "process.exit(3)",
    spins: "for (;;);",
    waits: "return new Promise(() => {})",
  };
  const files = Object.entries(bodies).map(([name, body]) => [
    `${name}.mjs`,
    `export default { name: "${name}", solve({ c }) { ${body} } };`,
  ]);
  const cwd = scratch({ ...Object.fromEntries(files), "tasks.jsonl": JSON.stringify(example) });
  const solvers = [...files.map(([file]) => file), resolve("examples/highs.mjs")].flatMap((file) => [
    "--solver",
    file,
  ]);
  const { status, stdout } = run(
    ["bench", "tasks.jsonl", "--method", "qpsum", ...solvers, "--timeout", "5", "--json", ...QUICK],
    { cwd },
  );
  expect(status).toBe(0);
  const failed = (solver, failure) => ({
    solver,
    solved: false,
    milliseconds: null,
    failure: expect.stringMatching(failure),
  });
  expect(JSON.parse(stdout).runs).toMatchObject([
    { method: "qpsum", solver: "newton", solved: true, milliseconds: expect.any(Number) },
    { solver: "dual", solved: true },
    { solver: "zeros", solved: false },
    failed("short", /must be \d+ finite numbers/),
    failed("throws", /no licence/),
    failed("exits", /process.exit\(3\)/),
    failed("spins", /No answer in 5 s/),
    failed("waits", /No answer in 5 s/),
    { solver: "HiGHS", solved: true },
  ]);
});

test("problems are generated at the sizes asked for, and a bad task is left out", SLOW, () => {
  const generated = run(["bench", "--sizes", "20,41", "--method", "ddrank", "--json", ...QUICK]);
  expect(JSON.parse(generated.stdout).runs.map(({ sentences }) => sentences)).toEqual([20, 41]);
  const input = '{"current": ""}\nnonsense\n{"current": "The dam held."}\n';
  const { status, stdout, stderr } = run(["bench", "-", "--json", ...QUICK], { input });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/left out line 1: .*no new sentence.*left out line 2/s),
  ]);
  expect(JSON.parse(stdout).runs.map(({ solved }) => solved)).toEqual(Array(5).fill(true));
});

test.each([
  [["--solver", "absent.mjs"], /cannot load --solver absent.mjs/],
  [["--solver", "empty.mjs"], /must be \{ name, solve \}/],
  [["--option", "tolerance=1"], /Unknown option tolerance/],
  [["--option", "fit=0"], /fit must be/],
  [["--method", "lead"], /Choose from/],
  [["a.txt", "--sizes", "10"], /either/],
])("%j is a wrong call", SLOW, (args, message) => {
  const { status, stderr } = run(["bench", ...args], { cwd: scratch({ "empty.mjs": "" }) });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
