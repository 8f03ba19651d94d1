import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { chess, comet, flood } from "../../support/stories.js";
import { run } from "./run.js";

function command() {
  const cwd = scratch({
    "feed.json": JSON.stringify([...flood, ...chess, comet]),
    "a.txt": "Growth has been very strong this year. Rates stay put.",
    "b.txt": "Rates stay put. Growth has been strong this year.",
  });
  return (line) => run(line.split(" "), { cwd });
}

test("stories past the cap are listed, and come in the next digest", () => {
  const tidings = command();
  expect(tidings("digest feed.json --memory m --stories 2 --format markdown").stdout).toMatch(
    /## Left out\n\n1 more story.*- comet/s,
  );
  const { stories } = JSON.parse(tidings("digest feed.json --memory m --json").stdout);
  expect(stories.filter(({ summary }) => summary.text).map(({ lead }) => lead)).toEqual(["comet"]);
  expect(tidings("digest feed.json --memory m")).toMatchObject({ status: 0, stdout: "" });
});

test("changes marks a dropped word, and compares one document with one", () => {
  const tidings = command();
  expect(tidings("changes a.txt b.txt").stdout).toContain("[-very-]");
  expect(tidings("changes a.txt a.txt")).toMatchObject({
    status: 0,
    stdout: "",
    stderr: "tidings: nothing changed\n",
  });
  expect(tidings("changes a.txt feed.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("gives 6 documents"),
  });
});

test("a timeline shows what an earlier period said, and names undated documents", () => {
  const tidings = command();
  expect(tidings("timeline feed.json --format markdown").stdout).toMatch(/## 2031-07-04.*~~800~~/s);
  expect(JSON.parse(tidings("timeline feed.json --by month --json").stdout).periods).toHaveLength(2);
  expect(tidings("timeline feed.json a.txt")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("none: a.txt"),
  });
});

test.each([
  "digest x --stories 0",
  "digest x --keep 3d",
  "x --memory m --keep 3",
  "timeline x --by year",
  "changes x y --words 5",
])("%s is a wrong call", (line) => expect(command()(line).status).toBe(2));
