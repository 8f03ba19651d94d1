import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { parseHTML } from "linkedom";
import { marked } from "marked";
import { expect, test } from "vitest";
import { renderHtml } from "../../src/report/html/page.js";
import { renderMarkdown } from "../../src/report/markdown.js";
import { renderRows } from "../../src/report/rows.js";
import { renderTerminal } from "../../src/report/terminal.js";
import { wrap } from "../../src/report/wrap.js";
import { run } from "../shells/cli/run.js";
import { edited, PAGE, quoteOf } from "./reports.js";

const DEMO = ["examples/new", "--seen", "examples/read"];
const parse = (html) => parseHTML(html).document;
const texts = (page, selector) => [...page.querySelectorAll(selector)].map((node) => node.textContent);
const target = (page, link) => page.querySelector(link.getAttribute("href"));

test("a pipe gets each kind, heading, title and URL in a field of its own", () => {
  const rows = renderRows(edited).trimEnd().split("\n");
  expect(rows.map((row) => row.split("\t"))).toEqual([
    ["Take care.", PAGE, "2031-07-04T08:30:00.000Z", "added", "Flood", PAGE],
    ["Schools are open.", PAGE, "2031-07-03", "removed", "Flood", PAGE],
    ["It shut 14 roads.", PAGE, "2031-07-04T08:30:00.000Z", "changed", "Flood", PAGE],
    ["", "was: It shut [-9-] roads.", PAGE, "2031-07-03", "{+14+}", "Flood", PAGE],
    ["", "note: No room.", "", "", "Left out"],
    ["", "source:", "notes.txt", "2031-07-05", "Left out", "Notes"],
  ]);
});

test("a terminal gets headings, labelled entries and a list of sources", () => {
  expect(renderTerminal(edited, { columns: 80, color: false })).toBe(`== Roads ==

Added: Take care.

Removed: Schools are open.

Changed: It shut {+14+} roads.
  was: It shut [-9-] roads.

== Left out ==

No room.

  source: Notes, notes.txt, 2031-07-05
`);
});

test("Markdown has the same, with links", () => {
  expect(renderMarkdown(edited)).toBe(`# Changes

## Roads

- _Added:_ Take care. — [Flood](<${PAGE}>), 2031-07-04 08:30 UTC
- _Removed:_ Schools are open. — [Flood](<${PAGE}>), 2031-07-03
- _Changed:_ It shut **14** roads. — [Flood](<${PAGE}>), 2031-07-04 08:30 UTC
  - _Was:_ It shut ~~9~~ roads. — [Flood](<${PAGE}>), 2031-07-03

## Left out

No room.

Sources:

- Notes, notes.txt, 2031-07-05
`);
});

test("on a page, each version's sentences link to their places in that version, and back", () => {
  const page = parse(renderHtml(edited));
  const links = [...page.querySelectorAll("a.quote")];
  expect(links.map((link) => target(page, link).textContent)).toEqual([
    "Take care.",
    "Schools are open.",
    "It shut 14 roads.",
    "It shut 9 roads.",
  ]);
  for (const link of links) expect(target(page, target(page, link).nextSibling)).toBe(link);
  expect(texts(page, ".text")).toEqual([
    "Take care.\nIt shut 14 roads.",
    "It shut 9 roads. Schools are open.",
  ]);
  expect(texts(page, "mark.outdated")).toEqual(["It shut 9 roads.", "Schools are open."]);
  expect(texts(page, "ins, del")).toEqual(["14", "9"]);
  expect(texts(page, "li .label")).toEqual(["Added", "Removed", "Changed", "Was"]);
  expect(page.documentElement.getAttribute("lang")).toBe("en-GB");
});

test("a page lists a source that it does not quote, and leaves its text out", () => {
  const html = renderHtml(edited);
  expect(texts(parse(html), "ul.credit li")).toEqual(["Notes · notes.txt · 2031-07-05"]);
  expect(html).not.toContain("private remark");
});

test("a document in both sets is embedded once, whole, though its quotes repeat and overlap", () => {
  const document = { id: "a", text: "One two three." };
  const quotes = [
    quoteOf(document, "current", "two three."),
    quoteOf(document, "current", "One two"),
    quoteOf(document, "previous", "One two"),
  ];
  const sections = [{ entries: quotes.map((quote) => ({ kind: "quoted", quote })) }];
  const page = parse(
    renderHtml({ title: "", documents: { previous: [document], current: [document] }, sections }),
  );
  expect(texts(page, ".text")).toEqual([document.text]);
  expect([...page.querySelectorAll("[id]")].map(({ id }) => id)).toEqual(["s1", "s2", "q2", "q1"]);
});

test("a page's policy allows its own style sheet alone", () => {
  const page = parse(renderHtml(edited));
  const [style] = texts(page, "style");
  const hash = createHash("sha256").update(style).digest("base64");
  expect(page.querySelector("meta[http-equiv]").getAttribute("content")).toBe(
    `default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`,
  );
  expect(style).not.toMatch(/url\(|@import/);
});

test.each([
  [
    "Chinese by its width, and never before a stop",
    "洪水关闭了。道路「十四」条",
    10,
    "洪水关闭\n了。道路\n「十四」条",
  ],
  ["Korean at spaces", "홍수로 도로가 폐쇄", 12, "홍수로\n도로가 폐쇄"],
  ["Thai between words", "น้ำท่วมปิดถนนหลายสาย", 11, "น้ำท่วมปิดถนน\nหลายสาย"],
  ["accents as no width", "e\u0301te\u0301 e\u0301te\u0301 a", 7, "e\u0301te\u0301 e\u0301te\u0301\na"],
  ["around a word that is too long", "see https://example.org/a now", 10, "see\nhttps://example.org/a\nnow"],
  ["outside the marks of a change", "道路{+十+}条", 6, "道路\n{+十+}\n条"],
])("a terminal wraps %s", (_, text, columns, expected) => {
  expect(wrap(text, columns)).toBe(expected);
});

test("the command's page quotes what its JSON does, under aspects and with the explanation", () => {
  const args = [...DEMO, "--category", "accident", "--explain", "--format"];
  const { sentences, explanation } = JSON.parse(run([...args, "json"]).stdout);
  const page = parse(run([...args, "html"]).stdout);
  const quotes = sentences.flatMap((sentence) => [sentence, ...(sentence.supersedes ?? [])]);
  const places = [...page.querySelectorAll("a.quote")].map((link) => target(page, link).textContent);
  expect(places.sort()).toEqual(quotes.map(({ text }) => text).sort());
  expect(new Set(texts(page, ".text").filter((text) => !text.includes("[…]")))).toEqual(
    new Set(
      quotes.filter(({ set }) => set === "current").map(({ document }) => readFileSync(document, "utf8")),
    ),
  );

  for (const shown of [page, parse(marked.parse(run([...args, "markdown"]).stdout))]) {
    expect(texts(shown, "h2")).toEqual(
      expect.arrayContaining(sentences.map(({ aspect }) => aspect ?? "Other")),
    );
    expect(texts(shown, "td")).toEqual(expect.arrayContaining(explanation.sentences.map(({ text }) => text)));
  }
});

test.each([
  ["html", /^<!doctype html>.*Nothing new.*<\/html>\n$/s],
  ["markdown", /^# What is new\n\nNothing new/],
  ["text", /^$/],
])("when nothing is new, %s is still whole", (format, expected) => {
  const { status, stdout } = run(["examples/read", "--seen", "examples/read", "--format", format]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(expected)]);
});

test("--format json is --json, and may be given with it", () => {
  expect(run([...DEMO, "--format", "json", "--json"]).stdout).toBe(run([...DEMO, "--json"]).stdout);
});

test.each([
  ["--format pdf", "text, markdown, html, json"],
  ["--json --format html", "not both"],
  ["--format text --format html", "one format"],
])("`%s` is a wrong call, before any file is read", (flags, message) => {
  expect(run(["missing.txt", ...flags.split(" ")])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a feed entry is credited by its title and link, without its GUID", () => {
  const entry = { id: "feed.xml#urn:42", format: "feed", title: "Dam", url: PAGE, text: "It held." };
  const sections = [{ entries: [{ kind: "quoted", quote: quoteOf(entry, "current", entry.text) }] }];
  expect(renderMarkdown({ title: "News", documents: { previous: [], current: [entry] }, sections })).toBe(
    `# News\n\n- It held. — [Dam](<${PAGE}>)\n`,
  );
});
