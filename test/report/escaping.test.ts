// Whatever a document, its metadata or a flag holds, each format shows it as text.
import fc from "fast-check";
import { parseHTML } from "linkedom";
import { marked } from "marked";
import { expect, test } from "vitest";
import { markChanges } from "../../src/report/diff.js";
import { escapeLine } from "../../src/report/escape.js";
import { renderHtml } from "../../src/report/html/page.js";
import { renderMarkdown } from "../../src/report/markdown.js";
import { renderRows } from "../../src/report/rows.js";
import { renderTerminal } from "../../src/report/terminal.js";
import { reportWith } from "./reports.js";

const FRAGMENTS = [
  ..."\\`*_~[]()<>&|#$@!\"'=+-.:/%{}^ ",
  ..."\x1b\x07\x9b\n\r\t\u2028\u202e",
  ..."a 14 é 水 。 € 😀 ** ~~ ``` --- 1. 2) &lt; &#60; <b> </title> <!-- <script> \x1b[2J".split(" "),
  ...[
    "[x](y)",
    "![x](y)",
    "[x]: y",
    "[ ] ",
    "www.example.org",
    "https://example.org",
    "a@example.org",
    " a ",
  ],
];
/** Like a quote, it has no white space at its ends and no run of spaces. */
const text = fc
  .array(fc.constantFrom(...FRAGMENTS), { minLength: 1, maxLength: 8 })
  .map((parts) => parts.join("").replace(/ +/g, " ").trim())
  .filter(Boolean);
const scheme = fc.constantFrom(
  "",
  "https://example.org/",
  "HTTP://example.org/?",
  "javascript:",
  "data:",
  "//",
);
const address = fc.tuple(scheme, text).map((parts) => parts.join(""));
const TEXTS = ["sentence", "old", "around", "title", "date", "heading", "aspect", "topic"];
const fields = fc.record({
  ...Object.fromEntries(TEXTS.map((name) => [name, text])),
  id: address,
  url: address,
});

const check = (property) => fc.assert(fc.property(fields, property), { seed: 6, numRuns: 200 });
const all = (page, selector) => [...page.querySelectorAll(selector)];
const texts = (page, selector) => all(page, selector).map((node) => node.textContent);
const changed = (pieces) => pieces.filter(({ changed }) => changed).map(({ text }) => escapeLine(text));
const CONTROL = /[^\P{Cc}\t\n]|[\u2028-\u202e\u2066-\u2069]/u;

/** The elements and their attributes' names, but for marks and links out, which depend on the text. */
function skeleton(page, marks) {
  const fixed = all(page, "*").filter((node) => !node.matches(`${marks}, a[href^=http]`));
  return fixed.map((node) => [node.localName, ...node.getAttributeNames()].join(" "));
}

function expectOnlyWebLinks(page, { id, url }) {
  const web = [id, url].filter((given) => /^https?:/i.test(given) && URL.canParse(given));
  const unescaped = (href) => href.replace(/%([2-7][\da-f])/gi, (code) => decodeURIComponent(code));
  const links = all(page, "a:not([href^='#'])").map((link) => unescaped(link.getAttribute("href")));
  expect(new Set(links)).toEqual(new Set(web.map((given) => unescaped(new URL(given).href))));
}

const plain = reportWith(Object.fromEntries([...TEXTS, "id", "url"].map((name) => [name, name])));

test("Markdown parses back to the same text, marks and structure", () => {
  const parse = (report) => parseHTML(`<html>${marked.parse(renderMarkdown(report))}</html>`).document;
  const expected = skeleton(parse(plain), "strong, del");
  check((given) => {
    const page = parse(reportWith(given));
    const { sentence, old, id, title, topic, heading, aspect } = given;
    expect(skeleton(page, "strong, del")).toEqual(expected);
    expect(texts(page, "h1, h2, h3")).toEqual([topic, heading, aspect].map(escapeLine));
    expect(texts(page, "p").slice(0, 2)).toEqual([aspect, topic].map(escapeLine));
    expect(texts(page, "li")[0]).toContain(escapeLine(`${sentence} — ${id === "-" ? "stdin" : id}:1`));
    expect(texts(page, "li")[1]).toContain(escapeLine(`Was: ${old} — ${title}`));
    expect(texts(page, "td")[4]).toBe(escapeLine(sentence));
    const { before, after } = markChanges(old, sentence);
    expect([texts(page, "del"), texts(page, "strong")]).toEqual([changed(before), changed(after)]);
    expectOnlyWebLinks(page, given);
    expect(renderMarkdown(reportWith(given))).not.toMatch(CONTROL);
  });
});

test("HTML parses back to the same text and structure", () => {
  const parse = (report) => parseHTML(renderHtml(report)).document;
  const expected = skeleton(parse(plain), "ins, del, bdi");
  check((given) => {
    const page = parse(reportWith(given));
    const { sentence, old, title, topic, heading, aspect } = given;
    expect(skeleton(page, "ins, del, bdi")).toEqual(expected);
    expect(texts(page, ".report :is(h1, h2, h3)")).toEqual([topic, heading, aspect].map(escapeLine));
    expect(texts(page, ".quote")).toEqual([sentence, old].map(escapeLine));
    expect(texts(page, "article h3")[1]).toBe(escapeLine(title));
    const oneLine = (shown) => escapeLine(shown.replace(/\s+/g, " "));
    expect(texts(page, "mark").map(oneLine)).toEqual([sentence, old].map(oneLine));
    expectOnlyWebLinks(page, given);
    expect(renderHtml(reportWith(given))).not.toMatch(CONTROL);
  });
});

test("text has no control of the user's, and a pipe keeps its lines and fields", () => {
  const shape = (rows) => rows.split("\n").map((row) => row.split("\t").length);
  check((given) => {
    const report = reportWith(given);
    const rows = renderRows(report);
    expect(shape(rows)).toEqual(shape(renderRows(plain)));
    const terminal = renderTerminal(report, { columns: 30, color: false });
    expect(rows + terminal).not.toMatch(CONTROL);
    const colored = renderTerminal(report, { columns: 30, color: true });
    expect(colored.replaceAll("\x1b", "␛").replace(/␛\[(1|2|22|31|32|39)m/g, "")).toBe(terminal);
  });
});

test("headings of a source, figures, tags and read sentences stay text too", () => {
  const reportOf = (given) => {
    const report = reportWith(given);
    const [entry] = report.sections[0].entries;
    const figures = [{ before: given.old, after: given.sentence }];
    Object.assign(entry, { figures, reworded: true, tags: [given.title], knownFrom: entry.replaces });
    entry.quote.section = [given.title];
    return report;
  };
  const names = Object.fromEntries([...TEXTS, "id", "url"].map((name) => [name, name]));
  const expected = skeleton(parseHTML(renderHtml(reportOf(names))).document, "ins, del, bdi");
  const property = fc.property(fields, (given) => {
    const report = reportOf(given);
    const page = parseHTML(renderHtml(report)).document;
    expect(skeleton(page, "ins, del, bdi")).toEqual(expected);
    expect(texts(page, ".figures > *")).toEqual([given.old, given.sentence].map(escapeLine));
    const markdown = renderMarkdown(report);
    const item = texts(parseHTML(`<html>${marked.parse(markdown)}</html>`).document, "li li")[0];
    expect(item).toBe(escapeLine(`${given.old} → ${given.sentence}`));
    expect(markdown + renderRows(report) + renderTerminal(report, { columns: 30, color: false })).not.toMatch(
      CONTROL,
    );
  });
  fc.assert(property, { seed: 6, numRuns: 50 });
});
