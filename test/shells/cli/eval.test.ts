import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { MINIATURE, tacPaths } from "../../support/tac-miniature.js";
import { run } from "./run.js";

const OLD = "A storm closed the harbour bridge on Monday.";
const NEW = "Engineers reopened the crossing on Friday.";
const TASKS = ["a", "b", "c"].map((id) => ({
  id,
  group: id === "c" ? "second" : "first",
  previous: OLD,
  current: `${OLD} ${NEW}`,
  words: 50,
  references: [NEW],
}));

const lines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

function evaluate(args, files = {}) {
  const cwd = scratch({ "tasks.jsonl": lines(TASKS), ...files });
  return run(["eval", "tasks.jsonl", ...args], { cwd });
}

const systemsOf = (args, files?) => JSON.parse(evaluate([...args, "--json"], files).stdout).sets[0].systems;

test("variants are scored, and compared with the first", () => {
  const { stdout, stderr, status } = evaluate(["--method", "qpsum,qpsum:guards=false", "--json"]);
  const [set] = JSON.parse(stdout).sets;
  expect([status, stderr]).toEqual([0, ""]);
  expect(set).toMatchObject({ name: null, tasks: 3, groups: 2, fewGroups: true });
  expect(set.systems).toMatchObject([
    { scores: { rouge2: { f: { mean: 1 } }, repeated: { mean: 0 } }, difference: null },
    { name: "qpsum:guards=false", difference: { repeated: { mean: 0.5, low: 0.5 }, words: { mean: 8 } } },
  ]);
});

test("the table has recall, differences and a warning about few groups", () => {
  const { stdout } = evaluate(["--method", "qpsum,qpsum:guards=false"]);
  expect(stdout).toMatch(/^qpsum( +1\.0000){5} +0\.000 +6\.0 /m);
  expect(stdout).toMatch(/^Minus qpsum .*\nqpsum:guards=false .* \+0\.500 +\+8\.0 /m);
  expect(stdout).toContain("2 groups are too few");
});

test("a sweep overrides a variant, which overrides --option", () => {
  const args = "--method qpsum:fit=0.2:penalty=1 --option fit=0.1 --option margin=2 --sweep penalty=0,.5";
  expect(systemsOf(args.split(" ")).map(({ settings }) => settings.options)).toEqual([
    { fit: 0.2, margin: 2, penalty: 0 },
    { fit: 0.2, margin: 2, penalty: 0.5 },
  ]);
});

test("a budget replaces the task's own, of any kind", () => {
  const [flag, variant] = systemsOf(["--no-guards", "--sentences", "1", "--method", "qpsum,qpsum:ratio=1"]);
  expect(flag.scores.words.mean).toBeLessThan(9);
  expect(variant.scores.words.mean).toBe(14);
});

test("what batch wrote scores as its method does", () => {
  const written = run(["batch", "-", "--no-guards"], { input: lines(TASKS) }).stdout;
  const [ours, theirs] = systemsOf(["--method", "auto:guards=false", "--summaries", "s"], { s: written });
  expect(theirs.scores).toEqual({ ...ours.scores, milliseconds: null });
});

test.each([
  [["a", "b"], 's: no summary has the id "c"'],
  [["a", "b", "c", "d"], 's: no task has the id "d"'],
  [["a", "a"], 's: line 2 repeats the id "a"'],
  [[undefined], "s: line 1: id is missing"],
])("summaries with the ids %j give no report", (ids, message) => {
  const result = evaluate(["--summaries", "s"], { s: lines(ids.map((id) => ({ id, text: NEW }))) });
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});

test("tasks that cannot be scored are named, counted and left out", () => {
  const tasks = `${lines([TASKS[0], { ...TASKS[1], references: undefined }, 7])}{oops\n`;
  const { stdout, stderr, status } = evaluate(["--json"], { "tasks.jsonl": tasks });
  expect(status).toBe(1);
  expect(stderr).toContain('left out line 2 ("b"): references is missing');
  expect(JSON.parse(stdout)).toMatchObject({
    sets: [{ tasks: 1 }],
    skipped: [{ id: "b", line: 2 }, { line: 3 }, { line: 4 }],
  });
  expect(evaluate([], { "tasks.jsonl": tasks }).stdout).toContain("3 tasks left out");
});

test("an empty file is an error", () => {
  expect(evaluate([], { "tasks.jsonl": "" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no task"),
  });
});

test.each([
  ["--method qpsun", 'Did you mean "qpsum"'],
  ["--method qpsum,", "empty"],
  ["--method qpsum:fit", "name=value"],
  ["--method qpsum --sweep fit=1,0", "qpsum:fit=0: --option fit must be"],
  ["--sweep fit", "name=value,value"],
  ["--protocol paper --words 50", "cannot take words=50"],
  ["--tac-set A", "--tac-documents"],
  ["--explain", "batch --explain"],
])("%s is a wrong call", (args, message) => {
  expect(evaluate(args.split(" "))).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("TAC's sets are reported apart, or one alone", () => {
  const { topics, documents, references } = tacPaths(MINIATURE);
  const args = ["eval", topics, "--tac-documents", documents, "--tac-references", references, "--json"];
  const sets = (more, input = "") => JSON.parse(run([...args, ...more], { input }).stdout).sets;
  expect(sets(["--protocol", "paper"])).toMatchObject([
    { name: "A", tasks: 2 },
    { name: "B", tasks: 2 },
  ]);
  const summaries = lines(["D0801-A", "D0801-B", "D1102-B"].map((id) => ({ id, text: NEW })));
  expect(sets(["--tac-set", "B", "--summaries", "-"], summaries)).toMatchObject([{ name: "B", tasks: 2 }]);
});
