// What the judge and the document's structure add to a report, in every format.
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { renderHtml } from "../../src/report/html/page.js";
import { renderMarkdown } from "../../src/report/markdown.js";
import { renderRows } from "../../src/report/rows.js";
import { knownSections, summaryReport } from "../../src/report/summary.js";
import { renderTerminal } from "../../src/report/terminal.js";
import { quoteOf } from "./reports.js";

const read = { id: "old", text: "In 1990, 9,000 fled and 9 were killed. The dam broke." };
const fresh = {
  id: "new",
  title: "Flood",
  text: "The  dam\n  broke,\nand   the mayor quit. The toll rose to 14.",
};
const documents = { previous: [read], current: [fresh] };
const span = (text) => [fresh.text.indexOf(text), fresh.text.indexOf(text) + text.length];

const partlyKnown = {
  ...quoteOf(fresh, "current", "The  dam\n  broke,\nand   the mayor quit."),
  text: "The dam broke, and the mayor quit.",
  newParts: [span("the mayor quit")],
};
const reworded = {
  ...quoteOf(fresh, "current", "The toll rose to 14."),
  supersedes: [quoteOf(read, "previous", "In 1990, 9,000 fled and 9 were killed.")],
  figures: [{ before: "9", after: "14" }],
  reworded: true,
};

const reportOf = (sentences, rest = {}) => summaryReport({ status: "ok", sentences, ...rest }, documents, {});
const terminal = (report) => renderTerminal(report, { columns: 80, color: false });
const rows = (report) =>
  renderRows(report)
    .split("\n")
    .map((row) => row.split("\t"));
const texts = (report, selector) =>
  [...parseHTML(renderHtml(report)).document.querySelectorAll(selector)].map((node) => node.textContent);

test("the new part of a sentence is marked, whatever white space its source has", () => {
  const report = reportOf([partlyKnown]);
  expect(terminal(report)).toContain("The dam broke, and {+the mayor quit+}.");
  expect(renderMarkdown(report)).toContain("The dam broke, and **the mayor quit**.");
  expect(texts(report, "ins")).toEqual(["the mayor quit"]);
  expect(rows(report)[0]).toEqual([partlyKnown.text, "new:1", "", "", "Flood", "", "", "{+the mayor quit+}"]);
});

test("a reworded update has its figures side by side, and nothing else marked", () => {
  const report = reportOf([reworded]);
  expect(terminal(report)).toBe(`The toll rose to {+14+}.
  Flood, new:3
  9 → 14
  was: In 1990, 9,000 fled and [-9-] were killed.
    old:1
`);
  expect(renderMarkdown(report)).toContain("  - ~~9~~ → **14**\n");
  expect(texts(report, ".figures, .quote :is(ins, del)")).toEqual(["14", "9 → 14", "9"]);
  expect(rows(report)[1]).toEqual([
    "",
    "was: In 1990, 9,000 fled and [-9-] were killed.",
    "old:1",
    "",
    "{+14+}",
  ]);
});

test("a quote's section and page follow its place", () => {
  const report = reportOf([{ ...partlyKnown, section: ["Flood", "Tuesday", "Dam"], page: 3 }]);
  expect(terminal(report)).toContain("Flood, new:1, Tuesday › Dam, p. 3");
  expect(renderMarkdown(report)).toContain("Flood, new:1, Tuesday › Dam, p. 3");
  expect(texts(report, "li .credit")).toEqual(["Flood · new:1 · Tuesday › Dam · p. 3"]);
  expect(rows(report)[0][6]).toBe("Tuesday › Dam, p. 3");
  report.sections[0].heading = "Tuesday › Dam";
  expect(terminal(report)).toContain("Flood, new:1, p. 3");
});

test("a terminal names a document in full once, while the sentences are from it", () => {
  const credits = terminal(reportOf([partlyKnown, { ...reworded, section: ["Toll"] }])).match(/.*new:.*/g);
  expect(credits).toEqual(["  Flood, new:1", "  new:3, Toll"]);
});

test("an explanation quotes the read sentences that made one known", () => {
  const knownFrom = [quoteOf(read, "previous", "The dam broke.")];
  const sentence = {
    ...partlyKnown,
    score: 1,
    verdict: "restated",
    selected: false,
    novelty: 0.2,
    knownFrom,
  };
  const report = reportOf([], { explanation: { method: "auto", sentences: [sentence], solves: [] } });
  expect(rows(report)[3].slice(4)).toEqual([partlyKnown.text, "20%", "The dam broke. (old:1)"]);
  expect(texts(report, "td").at(-1)).toBe("The dam broke. (old:1)");
});

test("what was left out as known is listed with the read sentence", () => {
  const knownFrom = [quoteOf(read, "previous", "The dam broke.")];
  const [section] = knownSections([{ known: [{ ...partlyKnown, knownFrom }] }]);
  const report = { title: "", documents, sections: [section] };
  expect(section.note).toBe("1 sentence");
  expect(terminal(report)).toContain("  read: The dam broke.\n    old:1\n");
  expect(renderMarkdown(report)).toContain("  - _Read:_ The dam broke. — old:1");
  expect(texts(report, ".read .quote")).toEqual(["The dam broke."]);
});

test("the notes say what was left out, and that the topic was not found", () => {
  expect(reportOf([partlyKnown], { leftOutAsKnown: 2, topicFound: false }).notes).toEqual([
    "The topic was not found in the new text.",
    "At least 2 sentences were left out as known.",
  ]);
  expect(reportOf([partlyKnown], { topicFound: true }).notes).toEqual([]);
});

test("a category that the language does not have leaves a plain summary, with no subheading", () => {
  const report = reportOf([partlyKnown], { aspects: [], missingAspects: [], categoryUnsupported: true });
  expect(report.notes).toEqual([expect.stringContaining("English only")]);
  expect(terminal(report)).toBe(terminal(reportOf([partlyKnown])));
});

test("a folded section is hidden until asked for, except in a pipe", () => {
  const entries = [{ kind: "changed", tags: ["cosmetic"], quote: partlyKnown }];
  const report = {
    title: "",
    documents,
    sections: [{ heading: "Minor", note: "1 edit.", folded: true, entries }],
  };
  expect(terminal(report)).toBe("== Minor ==\n1 edit.\n");
  expect(texts(report, "details :is(summary, .label)")).toEqual(["1 edit.", "Changed (cosmetic)"]);
  expect(renderMarkdown(report)).toMatch(/<details>.*the mayor.*<\/details>/s);
  expect(rows(report)[1].at(-1)).toBe("cosmetic");
});

test("a brief section links its heading, and names each site once on one line", () => {
  const current = ["https://www.a.example/1", "https://www.a.example/2", "https://b.example/3"].map(
    (url) => ({
      id: url,
      text: "It held.",
    }),
  );
  const sources = current.map(({ id }) => ({ set: "current", document: id }));
  const section = { heading: "Dam", link: sources[0], brief: true, sources, entries: [] };
  const report = { title: "", documents: { previous: [], current }, sections: [section] };
  expect(terminal(report)).toBe("== Dam ==\n  https://www.a.example/1 · b.example\n");
  expect(texts(report, "h2 a, .credit")).toEqual(["Dam", "a.example · b.example"]);
  // Programs group a digest's rows by their fourth field.
  const [headline] = rows(report);
  expect([headline[0], headline[3], headline[8]]).toEqual(["Dam", "Dam", "headline"]);
});

test("a figure's history is a chart in a saved page, to scale from zero, and each point links to its sentence", () => {
  const previous = [
    { id: "first", date: "2031-07-03", text: "So far <b>10 have died." },
    { id: "second", text: "Now 20 have died." },
  ];
  const current = [{ id: "third", date: "2031-07-05", text: "The toll is 40." }];
  const history = previous.map((document, i) => ({
    figure: `${10 * (i + 1)}`,
    value: 10 * (i + 1),
    quote: quoteOf(document, "previous", document.text),
  }));
  const sentence = {
    ...quoteOf(current[0], "current", current[0].text),
    supersedes: [history[1].quote],
    figures: [{ before: "20", after: "40", value: 40, history }],
  };
  const report = summaryReport({ status: "ok", sentences: [sentence] }, { previous, current }, {});
  const { document } = parseHTML(renderHtml(report));
  const points = [...document.querySelectorAll(".chart a")];
  expect(
    points.map((point) => [
      ...[...point.querySelectorAll("text")].map((label) => label.textContent),
      document.querySelector(point.getAttribute("href")).textContent,
    ]),
  ).toEqual([
    ["10", "3 Jul", previous[0].text],
    ["20", "second:1", previous[1].text],
    ["40", "5 Jul", current[0].text],
  ]);
  const [low, middle, high] = points.map((point) => Number(point.querySelector("circle").getAttribute("cy")));
  expect([low > middle, middle - high]).toEqual([true, 2 * (low - middle)]);
  expect(document.querySelector("b")).toBeNull();
});
