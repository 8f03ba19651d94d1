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

test("a digest is mail as html, holds its sources as a page, and is a feed as atom", () => {
  const tidings = command();
  const [mail, page, atom] = ["html", "page", "atom"].map(
    (format) => tidings(`digest feed.json --sentences 1 --format ${format}`).stdout,
  );
  expect([mail, page].map((html) => html.includes('href="#'))).toEqual([false, true]);
  expect(mail).not.toContain("<style");
  expect(atom.match(/<entry>/g)).toHaveLength(3);
});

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
  expect(tidings("timeline feed.json --format markdown").stdout).toMatch(/## Friday 4 July 2031.*~~800~~/s);
  expect(JSON.parse(tidings("timeline feed.json --by month --json").stdout).periods).toHaveLength(2);
  expect(tidings("timeline feed.json a.txt")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("none: a.txt"),
  });
});

test("a timeline's days are the machine's, and a pipe names them as JSON does", () => {
  const report = { text: "The ferry ran aground off the northern pier.", date: "2031-07-04T03:00:00Z" };
  const cwd = scratch({ "late.jsonl": JSON.stringify(report) });
  const period = (TZ, ...flags) =>
    run(["timeline", "late.jsonl", ...flags], { cwd, env: { ...process.env, TZ } })
      .stdout.trim()
      .split("\t")[3];
  expect(period("America/Chicago")).toBe("2031-07-03");
  expect(period("America/Chicago", "--time-zone", "Asia/Tokyo")).toBe("2031-07-04");
  expect(period("", "--by", "week")).toBe("2031-W27");
});

test.each([
  "digest x --stories 0",
  "digest x --keep 3d",
  "x --memory m --keep 3",
  "timeline x --by year",
  "timeline x --time-zone Mars",
  "changes x y --words 0",
])("%s is a wrong call", (line) => expect(command()(line).status).toBe(2));

test("changes lists the most important section first, keeps its fields in a pipe, and can say so by its status", () => {
  const terms = (greeting, verb, fee) =>
    `# Club rules\n\n## Welcome\n\nWe are ${greeting} to have you in the club. Members ${verb} the tide tables.\n\n## Payment\n\nA berth costs £${fee} a month.\n`;
  const cwd = scratch({
    "old.md": terms("glad", "recieve", 40),
    "new.md": terms("delighted", "receive", 55),
    "typo.md": terms("glad", "receive", 40),
  });
  const tidings = (line) => run(["changes", "old.md", ...line.split(" ")], { cwd });
  expect(tidings("new.md --format markdown").stdout.match(/^## .*/gm)).toEqual([
    "## Payment",
    "## Welcome",
    "## 1 cosmetic edit",
  ]);
  const rows = tidings("new.md").stdout.trimEnd().split("\n");
  expect(rows.map((row) => row.split("\t")).flatMap((row) => (row[0] ? row[3] : []))).toEqual(
    Array(3).fill("changed"),
  );
  expect(rows).toHaveLength(6);

  const statuses = {
    "new.md": 0,
    "new.md --exit-code": 3,
    "new.md --exit-code --characters 1": 3,
    "new.md --exit-code --topic payments": 3,
    "new.md --exit-code --topic privacy": 0,
    "typo.md --exit-code": 0,
    "old.md --exit-code": 0,
  };
  for (const [line, status] of Object.entries(statuses)) expect(tidings(line).status, line).toBe(status);
});

test.each(["text", "markdown", "html", "json"])(
  "changes says in %s where a sentence moved from",
  (format) => {
    const cwd = "test/fixtures/inputs/told-moved-clause";
    const { stdout } = run(["changes", "a.md", "b.md", "--format", format], { cwd });
    expect(stdout).toMatch(/moved.*from.{1,4}Allowed/is);
  },
);
