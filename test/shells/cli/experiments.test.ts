import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { EXPERIMENTS } from "../../../src/research/experiments/design.js";
import { example } from "../../support/example.js";
import { PARSER } from "../../support/parser.js";
import { scratch } from "../../support/scratch.js";
import { MINIATURE } from "../../support/tac-miniature.js";
import { run } from "./run.js";

const story = { ...example, words: 40 };
const BRIDGE = { ...story, topic: "bridge damage", references: ["Divers found damage under Corrow Bridge."] };
const POWER = { ...story, topic: "power cuts", references: ["Some 300 homes are without power."] };
const lines = (...tasks) => tasks.map((task) => `${JSON.stringify(task)}\n`).join("");

function experiments(input, ...flags) {
  const cwd = scratch({ taken: "", ...PARSER });
  const result = run(["experiments", "-", "--out", "out", ...flags], { input, cwd });
  const read = (name) => readFileSync(join(cwd, "out", name), "utf8");
  return { ...result, read, report: () => JSON.parse(read("report.json")) };
}

test("every experiment runs, and the report links each figure", () => {
  const { stdout, stderr, status, read, report } = experiments(
    lines(BRIDGE, { ...POWER, category: "accident" }),
  );
  expect([status, stderr]).toEqual([0, ""]);
  expect(report().results.map(({ experiment, tasks }) => [experiment, tasks])).toEqual(
    Object.keys(EXPERIMENTS).map((name) => [name, name === "guided" ? 1 : 2]),
  );
  const links = Array.from(read("report.md").matchAll(/\]\((.*)\)/g), (match) => match[1]);
  expect(links).toEqual(["figures/alpha3.svg", "figures/alpha4.svg", "figures/beta.svg"]);
  for (const link of links) {
    expect(read(link)).toContain('class="interval"');
    expect(stdout).toContain(join("out", link));
  }
}, 30_000);

test("a sweep's scores and differences are those of eval without guards", () => {
  const input = lines(BRIDGE, POWER);
  const { read, report } = experiments(input, "--only", "alpha3");
  const [runs] = report().results[0].series;
  const methods = "qpsum:fit=0.05:smoothness=0.95,qpsum:fit=0.5:smoothness=0.5";
  const { sets } = JSON.parse(
    run(["eval", "-", "--no-guards", "--method", methods, "--json"], { input }).stdout,
  );
  const [baseline, half] = ["qpsum (0.05)", "qpsum (0.5)"].map((label) =>
    runs.find(({ name }) => name === label),
  );
  expect(baseline.difference).toBeNull();
  expect(half.scores.rouge1).toEqual(sets[0].systems[1].scores.rouge1);
  expect(half.difference.rouge1).toEqual(sets[0].systems[1].difference.rouge1);
  expect(read("report.md")).toContain(`| qpsum (0.5) | ${half.scores.rouge1.f.mean.toFixed(4)} |`);
});

test("aspects steer the guided experiment only", () => {
  const aspects = [{ name: "inquiry" }];
  const only = ["--only", "decay"];
  expect(experiments(lines({ ...BRIDGE, aspects }), ...only).read("report.md")).toBe(
    experiments(lines(BRIDGE), ...only).read("report.md"),
  );
  const task = { ...story, aspects, references: ["Inquiry ordered into missed embankment repairs"] };
  const [[, run26, unguided]] = experiments(lines(task), "--only", "guided").report().results[0].series;
  expect(run26.scores.rouge2.recall.mean).toBeGreaterThan(unguided.scores.rouge2.recall.mean);
});

test.each([
  [[], ["beta-A.svg", "beta-B.svg"]],
  [["--tac-set", "B"], ["beta-B.svg"]],
])("TAC's sets are reported apart, with the flags %j", (flags, figures) => {
  const cwd = scratch(MINIATURE);
  const call = "experiments topics.xml --tac-documents docs --tac-references models --only beta --out out";
  expect(run([...call.split(" "), ...flags], { cwd })).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(join(cwd, "out/figures")).sort()).toEqual(figures);
});

test("a bad task is named and left out, and the status is 1", () => {
  const { status, stderr, report } = experiments(`{\n${lines(story, BRIDGE)}`, "--only", "decay");
  expect(status).toBe(1);
  expect(stderr).toMatch(/left out line 1.*not JSON.*\n.*left out line 2.*references/);
  expect(report()).toMatchObject({ results: [{ tasks: 1 }], skipped: [{ line: 1 }, { line: 2 }] });
});

test.each([
  ["--only gamma", 2, /Choose from methods/],
  ["--out taken", 2, /cannot write to --out/],
  ["--only guided", 1, /no task with aspects or a category/],
])("`%s` is refused", (flags, status, message) => {
  expect(experiments(lines(BRIDGE), ...flags.split(" "))).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("a parser adds the column of Basic Elements", () => {
  const header = (...flags) =>
    experiments(lines(BRIDGE), "--only", "decay", ...flags)
      .read("report.md")
      .match(/^\| Run.*/m)[0];
  expect(header("--parser", "node parser.cjs")).toMatch(/ROUGE-2 \| BE \|.* Δ BE /);
  expect(header()).not.toContain("BE");
});
