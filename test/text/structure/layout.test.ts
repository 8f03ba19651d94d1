import fc from "fast-check";
import { expect, test } from "vitest";
import { summarize } from "../../../src/entries/index.js";
import { inferBlocks } from "../../../src/text/structure/layout.js";

const PROSE = "Reed beds cut the nitrate in ditch water by a third over two winters.";

const blocksOf = (text) => inferBlocks(text).map(({ kind, start, end }) => [kind, text.slice(start, end)]);

const PAPER = `A field trial of reed beds

Abstract

${PROSE}

2. Results

2.1 Outflow

The planted ditches held less nitrate in every month
that was sampled.

Fig. 1. Nitrate in ditch water, by month.

Planted     6.82
Bare        11.04

Load the readings with:

    reeds load --all

References

Holt, A. (2029). Reed beds remove nitrate from ditch water. Fen Letters.`;

test.each(["\n", "\r\n"])("finds the parts of a paper with %j line ends", (lineEnd) => {
  expect(blocksOf(PAPER.replaceAll("\n", lineEnd))).toEqual([
    ["title", "A field trial of reed beds"],
    ["heading", "Abstract"],
    ["heading", "2. Results"],
    ["heading", "2.1 Outflow"],
    ["caption", "Fig. 1. Nitrate in ditch water, by month."],
    ["table-row", "Planted     6.82"],
    ["table-row", "Bare        11.04"],
    ["code", "reeds load --all"],
    ["heading", "References"],
    ["reference", "Holt, A. (2029). Reed beds remove nitrate from ditch water. Fen Letters."],
  ]);
});

test("a summary of plain text has its prose alone, with the sections", () => {
  expect(summarize({ current: PAPER }).sentences.map(({ section }) => section)).toEqual([
    ["Abstract"],
    ["2. Results", "2.1 Outflow"],
  ]);
});

test("marked and underlined headings nest by their marks", () => {
  const current = `Changes\n=======\n\n2.4.0 / 2031-04-02\n---\n\n### Fixed\n\n- Barcodes with a hyphen now scan.`;
  expect(summarize({ current }).sentences[0].section).toEqual(["2.4.0 / 2031-04-02", "Fixed"]);
});

test("a quote has the page of its block", () => {
  const blocks = [{ start: 0, end: PROSE.length, kind: "paragraph", page: 3 }];
  expect(summarize({ current: { text: PROSE, blocks } }).sentences[0].page).toBe(3);
});

test.each([
  "Pump 3 failed overnight\nSpare ordered\nBridge closed until Friday",
  `Chair: We start now.\nDesigner: So the case is\nChair: ${PROSE}\nDesigner: Or else the\nChair: ${PROSE}`,
  `Status: degraded\n\n${PROSE}`,
  "The council met on Monday to discuss the state of the\nRiver Senn and its banks, which are old and weak.\n\nIt met again\non Friday.",
])("finds no structure in %j", (text) => expect(inferBlocks(text)).toEqual([]));

test("any blocks found are ones that a caller could have given", () => {
  const line = fc.constantFrom(
    "",
    "",
    PROSE,
    "Results",
    "# Top",
    "---",
    "```",
    "a | b | c",
    "    x = 1",
    "Run:",
    "- item",
    "Table 1: Depths",
    " ",
  );
  const property = fc.property(fc.array(line, { maxLength: 14, size: "max" }), (lines) => {
    const text = lines.join("\n");
    expect(summarize({ current: { text, blocks: inferBlocks(text) } })).toEqual(summarize({ current: text }));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
