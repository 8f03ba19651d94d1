import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { summarize } from "../../../src/entries/index.js";
import { scratch } from "../../support/scratch.js";
import { run } from "./run.js";

const DEMO = ["examples/new", "--seen", "examples/read"];
const DAM = "The dam held through the night.";
const ROADS = "Roads into the valley reopen today.";

test("the example prints unread sentences, each with its true line and date", () => {
  const { stdout, stderr, status } = run([...DEMO, "--words", "300"]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^tidings: .* left out as known\n$/)]);
  const rows = stdout
    .trimEnd()
    .split("\n")
    .filter((row) => !row.startsWith("\t"));
  expect(stdout).toContain("\twas: About [-2,000-] people");
  expect(rows.length).toBeGreaterThan(2);
  for (const row of rows) {
    const [sentence, place, date] = row.split("\t");
    const [path, line] = place.split(":");
    expect(readFileSync(path, "utf8").split("\n")[line - 1]).toContain(sentence);
    expect(path).toContain(date);
  }
  expect(stdout).not.toContain("built in 1968");
});

test("--json is the library's result for the same flags, with the documents", () => {
  const flags = "--topic bridge --sentences 3 --method qpsum --option solver=dual --no-guards --explain";
  const lists = ["--stop-words", "flood, river", "--stop-words", "county", "--abbreviations", "said"];
  const { documents, language, ...summary } = JSON.parse(
    run(["summarize", ...DEMO, ...flags.split(" "), ...lists, "--json"]).stdout,
  );
  expect(language).toBe("en");
  expect([documents.previous.length, documents.current.length]).toEqual([2, 3]);
  expect(summary).toEqual(
    summarize({
      ...documents,
      topic: "bridge",
      sentences: 3,
      method: "qpsum",
      options: { solver: "dual" },
      guards: false,
      explain: true,
      stopWords: ["flood", "river", "county"],
      abbreviations: ["said"],
    }),
  );
});

test.each([[[]], [["-"]]])("piped text is read with the arguments %j", (args) => {
  expect(run(args, { input: `\n${DAM}` }).stdout).toBe(`${DAM}\tstdin:2\t\n`);
});

test("--aspect labels each sentence, and names the aspects that were not found", () => {
  const flags = ["--aspect", "travel = roads, rail", "--aspect", "dam", "--aspect", "wildlife=otters"];
  expect(run(flags, { input: `${DAM} ${ROADS}` })).toMatchObject({
    stdout: `${ROADS}\tstdin:1\t\ttravel\n${DAM}\tstdin:1\t\tdam\n`,
    stderr: "tidings: nothing found for: wildlife\n",
    status: 0,
  });
});

test("--category is the library's category", () => {
  const { documents, ...summary } = JSON.parse(run([...DEMO, "--category", "accident", "--json"]).stdout);
  expect(summary).toEqual({ ...summarize({ ...documents, category: "accident" }), language: "en" });
});

test.each([
  ["--category acident", /--category.*accident/],
  ["--category trial --aspect cost", /cannot be used with/],
  ["--aspect =dam", /name=word,word/],
  ["--aspect cost=", /name=word,word/],
])("`%s` is a wrong call", (flags, message) => {
  expect(run(flags.split(" "))).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("--explain lists every sentence and every solve", () => {
  const cwd = scratch({ old: DAM, new: `${DAM} ${ROADS}` });
  const { stdout } = run(["new", "--seen", "old", "--explain"], { cwd });
  expect(stdout).toMatch(/^\t-?\d\.\d{4}\trepeat\tnew:1\tThe dam/m);
  expect(stdout).toMatch(/^\*\t-?\d\.\d{4}\tnew\tnew:1\tRoads/m);
  expect(stdout).toMatch(/^1\tsolved\t\d+\t/m);
});

test.each([
  ["dam --seen dam", /nothing new/, ""],
  ["blank", /nothing to summarize/, ""],
  ["dam --words 2", /no sentence fits/, `${DAM}\tdam:1\t\n`],
  [". --sentences 1", /skipped: image is binary/, `${DAM}\tdam:1\t\n`],
])("`%s` succeeds, with a word on standard error", (args, message, stdout) => {
  const cwd = scratch({ dam: DAM, blank: "\n", image: "\0" });
  expect(run(args.split(" "), { cwd })).toMatchObject({
    status: 0,
    stdout,
    stderr: expect.stringMatching(message),
  });
});

test.each([
  ["missing.txt", 1, "cannot read missing.txt: no such file"],
  ["--words many", 2, "--words"],
  ["--words -5", 2, "--words must be"],
  ["--ratio 2", 2, "--ratio must be"],
  ["--words 5 --sentences 2", 2, "--sentences"],
  ["--method qpsun", 2, '--method cannot be "qpsun". Did you mean "qpsum"?'],
  ["--method qpsum --option solvr=dual", 2, "--option solvr"],
  ["--method qpsum --option solver=3", 2, "--option solver must be"],
  ["--option solver", 2, "name=value"],
  ["--language 12", 2, "--language"],
  ["--frobnicate", 2, "--frobnicate"],
  ["- --seen -", 2, "standard input"],
  ["missing.txt --words 0.5", 2, "--words"],
])("`%s` exits with %i and one line", (args, expected, message) => {
  const { status, stdout, stderr } = run(args.split(" "));
  expect([status, stdout]).toEqual([expected, ""]);
  expect(stderr).toMatch(/^tidings: .*\n$/);
  expect(stderr).toContain(message);
});

const ESCAPES = "\x1b[2J\x07\x7f\x9b\u202e";

test.each([[[".", "--explain"]], [[".", "--json"]], [[`no${ESCAPES}`]], [[`--${ESCAPES}`]]])(
  "controls in text, file names and arguments are spelled out: case %#",
  (args) => {
    const cwd = scratch({ [`a${ESCAPES}`]: `The dam ${ESCAPES} held all night.`, [`b${ESCAPES}`]: "\0" });
    const { stdout, stderr } = run(args, { cwd });
    expect(stdout + stderr).toMatch(/^[ -~\t\n]+$/);
    expect(stdout + stderr).toContain("\\u001b[2J\\u0007\\u007f\\u009b\\u202e");
  },
);

test("--help shows the flags, the subcommands and examples; --version shows the package's", () => {
  expect(run(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/--words.*batch.*Examples:/s),
  });
  expect(run(["batch", "--help"]).stdout).not.toContain("--seen");
  expect(run(["--version"]).stdout).toBe(`${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
});
