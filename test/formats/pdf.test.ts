import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { MAX_BYTES } from "../../src/formats/input.js";
import { rejoin } from "../../src/formats/pdf/hyphens.js";
import { blocks, column, pdf, read } from "./samples.js";

describe("PDF", () => {
  test("scanned pages among others are named in a warning", async () => {
    const warnings = [];
    const scan = "0 0 612 792 re f";
    const file = pdf([column(["It held."]), scan, scan]);
    expect(await blocks("a.pdf", file, { onWarning: (message) => warnings.push(message) })).toEqual([
      "It held.",
    ]);
    expect(warnings).toEqual([expect.stringMatching(/page 2 and 1 more of .*a.pdf have no text/)]);
  });

  test("lines are rejoined into paragraphs, across pages and past heads, feet and footnotes", async () => {
    const framed = (body, page) =>
      column(["Senn Valley Water, annual report"], { y: 40 }) +
      body +
      column([`Page ${page + 1} of 2`], { y: 760 });
    const pages = [
      column(["The flood"], { y: 100, size: 16 }) +
        column([
          "The \x01rst wave reached the town, and the evacu-",
          "ation began.",
          "",
          "Engineers who had gone over the dam said that",
        ]) +
        column(["1 Figures are provisional."], { y: 680, size: 8 }),
      column(["Eastmere was safe.", "\x95 Roads are shut", "\x95 Schools are open"]),
    ];
    expect(await blocks("a.pdf", pdf(pages.map(framed)))).toEqual([
      "The flood",
      "The first wave reached the town, and the evacuation began.",
      "Engineers who had gone over the dam said that Eastmere was safe.",
      "1 Figures are provisional.",
      "Roads are shut",
      "Schools are open",
    ]);
  });

  test("columns are read one after the other", async () => {
    const page =
      column(["The river rose in the night and", "reached the steps of the town"]) +
      column(["hall before dawn."], { x: 320 });
    expect(await blocks("a.pdf", pdf([page]))).toEqual([
      "The river rose in the night and reached the steps of the town hall before dawn.",
    ]);
  });

  test("sentences that differ only in a figure are not running heads", async () => {
    const pages = [9, 14].map(
      (count) =>
        column([`The flood has closed ${count} roads.`], { y: 72 }) +
        column([`It is day ${count}.`], { y: 300 }),
    );
    expect(await blocks("a.pdf", pdf(pages))).toHaveLength(4);
  });

  test.each([
    ["with-|out", "without"],
    ["well-|known", "well-known"],
    ["high-|er", "higher"],
    ["a 40-|metre wall", "a 40-metre wall"],
    ["Franco-|German", "Franco-German"],
    ["state-of-|the-art", "state-of-the-art"],
    ["pre-|and post-war", "pre- and post-war"],
    ["co-|op, the co-op", "co-op, the co-op"],
    ["long-|bow, the longbow", "longbow, the longbow"],
    ["de\u00ad|fence", "defence"],
  ])("%s is %s", (lines, text) => {
    expect(rejoin([lines.split("|")])).toEqual([text]);
  });

  test("the title and date come from the metadata, unless the name has better", async () => {
    const file = (title) =>
      pdf([column(["It held."])], { info: `/Title (${title}) /CreationDate (D:20310703083000+02'00')` });
    expect(await read("a", file("Dam"))).toMatchObject([{ title: "Dam", date: "2031-07-03T08:30:00+02:00" }]);
    expect(await read("weir_20310801.pdf", file("untitled"))).toMatchObject([
      { title: "weir", date: "2031-08-01" },
    ]);
  });

  const key = `<${"ab".repeat(32)}>`;
  const trailer = `/ID [${key} ${key}] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`;
  test.each([
    [/has no text; if it is a scan/, () => pdf(["0 0 612 792 re f"])],
    [/is encrypted/, () => pdf([column(["It held."])], { trailer })],
    [/is damaged/, () => pdf([column(["It held."])]).subarray(0, 90)],
    [/unpacks to over the limit/, () => pdf([deflateSync(Buffer.alloc(MAX_BYTES + 2), { level: 1 })])],
  ])("a file that %s is refused", async (message, make) => {
    await expect(read("a.pdf", make())).rejects.toThrow(message);
  });
});
