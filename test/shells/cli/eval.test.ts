import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PARSER } from "../../support/parser.js";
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

test("a task that was left out of --out needs no summary", () => {
  const cwd = scratch({ "tasks.jsonl": lines([TASKS[0], { ...TASKS[1], references: [] }]) });
  const [written, read] = ["--out", "--summaries"].map((flag) =>
    JSON.parse(run(["eval", "tasks.jsonl", flag, "s", "--json"], { cwd }).stdout),
  );
  expect(read.sets[0].systems[0].scores.rouge2).toEqual(written.sets[0].systems[0].scores.rouge2);
  expect(read.skipped).toMatchObject([{ id: "b" }]);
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

test("--out writes summaries that score the same when read back, whatever their ids", () => {
  const tasks = ["../up", "=1+1", undefined].map((id) => ({ ...TASKS[0], id }));
  const cwd = scratch({ "tasks.jsonl": lines(tasks) });
  const scores = (...args) =>
    JSON.parse(run(["eval", "tasks.jsonl", ...args, "--json"], { cwd }).stdout).sets[0].systems.map(
      ({ scores }) => ({ ...scores, milliseconds: null }),
    );
  const written = scores("--method", "qpsum,qpsum:guards=false", "--out", "out");
  expect(scores("--summaries", "out")).toEqual(written);
  expect(readFileSync(join(cwd, "out/line-3.1"), "utf8")).toBe(`${NEW}\n`);
  const rows = readFileSync(join(cwd, "out/scores.csv"), "utf8").trim().split("\n");
  expect(rows).toHaveLength(7);
  expect(rows[0]).toMatch(/^task,system,file,rouge1_recall,.*,words,milliseconds$/);
  expect(rows[3]).toMatch(/^"'=1\+1",qpsum,%3D1%2B1\.1,1,1,1,/);
  expect(evaluate(["--out", "out"], { "tasks.jsonl": lines([TASKS[0], TASKS[0]]) }).stderr).toContain(
    "id of its own",
  );
});

test("TAC's summaries get NIST's names, and the models beside them are no systems", () => {
  const { topics, documents, references } = tacPaths(MINIATURE);
  const args = ["eval", topics, "--tac-documents", documents, "--tac-references", references];
  const out = scratch();
  run([...args, "--tac-set", "B", "--out", out]);
  expect(readdirSync(out)).toEqual(["D0801-B.M.100.A.1", "D1102-B.M.100.B.1", "scores.csv"]);
  run([...args, "--out", references]);
  expect(JSON.parse(run([...args, "--summaries", references, "--json"]).stdout).sets[1].systems).toHaveLength(
    1,
  );
});

test("Basic Elements take one start of the parser, and without one there is no column", () => {
  const cwd = scratch({ "tasks.jsonl": lines(TASKS), ...PARSER });
  const { stdout } = run(
    ["eval", "tasks.jsonl", "--method", "qpsum,qpsum:guards=false", "--parser", "node parser.cjs", "--json"],
    { cwd },
  );
  const means = JSON.parse(stdout).sets[0].systems.map(({ scores }) => scores.basicElements.precision.mean);
  expect(means).toEqual([1, expect.closeTo(5 / 12)]);
  expect(readFileSync(join(cwd, "starts"), "utf8")).toBe("x");
  expect(evaluate(["--parser", "node parser.cjs"], PARSER).stdout).toMatch(/ROUGE-L +BE +Novel-2/);
  expect(evaluate([]).stdout + evaluate(["--json"]).stdout).not.toMatch(/BE|basicElements|pyramid/i);
  expect(evaluate(["--parser", "exit 3"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("status 3"),
  });
});

const units = (tag, counts) =>
  Object.entries(counts)
    .map(
      ([uid, count]) =>
        `<${tag} uid="${uid}" label="a &gt; b"${count ? `>${'<contributor label="c"><part label="c" start="0" end="1"/></contributor>'.repeat(count)}</${tag}>` : "/>"}`,
    )
    .join("\n");
const PYR = String.raw`<pyramid><startDocumentRegEx><![CDATA[[-]+\n Model [A-Z]]]></startDocumentRegEx>
<text><line>--</line><line> Model A</line><line>One.</line><line>--</line><line> Model B</line><line>Two.</line></text>
${units("scu", { 7: 2, 8: 2, 9: 1 })}</pyramid>`;
const pan = (text, found, pyr = PYR) =>
  `<!DOCTYPE peerAnnotation [ <!ELEMENT scu (contributor)+> ]><peerAnnotation>${pyr}
<annotation><text><line>${text}</line></text>${units("peerscu", found)}</annotation></peerAnnotation>`;

test("a Pyramid score goes to the summary that was annotated, and to no other", () => {
  const found = { 7: 2, 8: 0, 9: 1, 0: 1 };
  const files = {
    "p/a.5.pan": pan(NEW, found),
    "p/b.5.pan": pan(NEW, found),
    "p/c.5.pan": pan(NEW, found, ""),
    "p/c.pyr": PYR,
  };
  const expected = { original: { mean: 3 / 4 }, modified: { mean: expect.closeTo(3 / 5) } };
  expect(systemsOf(["--pyramids", "p"], files)).toMatchObject([
    { name: "p#5", scores: { pyramid: expected } },
  ]);
  const { stdout, stderr } = evaluate(["--pyramids", "p", "--method", "qpsum,qpsum:guards=false"], files);
  expect(stdout).toMatch(/Pyramid.*^qpsum( +1\.0000){4} +0\.6000 .*^qpsum:guards=false( +[\d.]+){4} +- /ms);
  expect(stderr).toMatch(/guards=false has no Pyramid score.* 3 of 3 tasks/);
  expect(evaluate(["--pyramids", "p"], { ...files, "p/a.5.pan": pan(NEW, { 4: 1 }) }).stderr).toContain(
    "a.5.pan has unit 4",
  );
});
