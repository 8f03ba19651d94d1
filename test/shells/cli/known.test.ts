import { expect, test } from "vitest";
import { summarize } from "../../../src/entries/index.js";
import { scratch } from "../../support/scratch.js";
import { chess, flood } from "../../support/stories.js";
import { run } from "./run.js";

const OLD = [
  "The harbour board met in the town hall to discuss the winter timetable.",
  "The ferry to the northern islands carries about 300 passengers.",
  "The lighthouse on the western mole was repainted by volunteers.",
];
const NEWS = "The harbour board has ordered a second ferry from a Danish shipyard.";
const files = {
  "2031-07-03.txt": OLD.join(" "),
  "2031-07-04.txt": [NEWS, ...OLD].join(" "),
  "2031-07-05-copy.txt": OLD.join(" "),
};

test.each([
  "2031-07-04.txt --seen 2031-07-03.txt",
  "digest 2031-07-04.txt --seen 2031-07-03.txt",
  "timeline 2031-07-03.txt 2031-07-04.txt",
])("%s lists all that it left out as known, and only if asked", (line) => {
  const cwd = scratch(files);
  const tidings = (...flags) => run([...line.split(" "), "--sentences", "1", ...flags], { cwd }).stdout;
  const rows = (text) => text.split("\n").map((row) => row.split("\t"));
  const listed = rows(tidings("--show-known"));
  expect(listed.filter((row) => /^(known|read):/.test(row[1])).map((row) => row.slice(0, 3))).toEqual(
    OLD.flatMap((text) => [
      ["", `known: ${text}`, "2031-07-04.txt:1"],
      ["", `read: ${text}`, "2031-07-03.txt:1"],
    ]),
  );
  const summaryOf = (some) => some.flatMap(([sentence]) => sentence || []);
  expect(summaryOf(listed)).toEqual(summaryOf(rows(tidings())));
  expect(tidings()).not.toContain("known:");
  expect(tidings("--show-known", "--format", "markdown")).toMatch(/## Left out as known.*lighthouse.*Read:/s);
});

test.each(["summarize", "digest"])("%s lists what a memory knows, also when nothing is new", (job) => {
  const cwd = scratch(files);
  run(["2031-07-03.txt", "--memory", "m"], { cwd });
  for (const name of ["2031-07-03.txt", "2031-07-05-copy.txt"]) {
    const { stdout } = run([job, name, "--memory", "m", "--show-known"], { cwd });
    expect(stdout.match(/(?<=\tknown: )[^\t]*/g), name).toEqual(OLD);
  }
});

test("the list has every sentence that the judge counts as known, and leaves the summary as it is", () => {
  const task = { previous: [flood[0], flood[1], chess[0]], current: [...flood, ...chess], words: 15 };
  const { known, leftOutAsKnown, ...summary } = summarize({ ...task, showKnown: true });
  expect(summarize(task)).toMatchObject(summary);
  expect(summarize(task).known).toBeUndefined();
  // With no limit on its length, a summary comes to judge every sentence.
  expect(known).toHaveLength(summarize({ ...task, words: 10_000 }).leftOutAsKnown);
  expect(summarize({ ...task, showKnown: true, guards: false }).known).toEqual([]);
});

test("a figure that a later read report replaces is listed with that report, and one that an unread one does is not", () => {
  const report = (day, count) => ({
    date: `2031-07-0${day}`,
    text: `The earthquake has killed ${count} people, officials said.`,
  });
  const { known } = summarize({ previous: report(5, 110), current: report(3, 50), showKnown: true });
  expect(known).toMatchObject([{ text: report(3, 50).text, knownFrom: [{ text: report(5, 110).text }] }]);
  const current = [report(3, 50), report(5, 110)];
  expect(summarize({ previous: report(1, 12), current, showKnown: true }).known).toEqual([]);
});
