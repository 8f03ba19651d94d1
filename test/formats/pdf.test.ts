import { createRequire } from "node:module";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseDocuments } from "../../src/entries/formats.js";
import { MAX_BYTES } from "../../src/formats/input.js";
import { rejoin } from "../../src/formats/pdf/hyphens.js";
import { run } from "../shells/cli/run.js";
import { blocks, column, japanesePdf, outline, pdf, read } from "./samples.js";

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
    ["widely-|reported", "widely-reported"],
    ["multiply-|ing", "multiplying"],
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

describe("a PDF's structure", () => {
  const prose = [
    "The river rose in the night and reached the steps of the town hall, where",
    "crews and volunteers had been filling sandbags since the early evening.",
  ];
  const text = prose.join(" ");
  const row = (cells, y) => cells.map((cell, index) => column([cell], { x: 72 + 120 * index, y })).join("");
  const paper = pdf([
    column(["The Senn flood"], { y: 80, size: 18 }) +
      column(["Valley Water, field office"], { y: 110 }) +
      column(["Abstract. The dam held all night."], { y: 150 }) +
      column(["1 Depths"], { y: 190, font: "B" }) +
      column(prose, { y: 210 }) +
      row(["Town", "Monday", "Friday"], 260) +
      row(["Senn", "4.1", "2.0"], 274) +
      row(["Eastmere", "3.3", "1.2"], 288) +
      column(["Table 1: Depths in metres."], { y: 310 }) +
      column(["1 Figures are provisional."], { y: 690, size: 8 }),
    column(["1.1 Roads"], { y: 100, font: "B" }) +
      column(["\x95 North is shut \x95 South is open"]) +
      column(["gauge --all"], { y: 160, font: "M" }) +
      column(["References"], { y: 200, font: "B" }) +
      column(["[1] Dams of the valley, 2030."], { y: 220, size: 8 }),
  ]);

  test("kinds and levels are told by size, weight and place", async () => {
    expect(await outline("a.pdf", paper)).toEqual([
      "title: The Senn flood",
      "byline: Valley Water, field office",
      "heading1: Abstract",
      "paragraph: The dam held all night.",
      "heading1: 1 Depths",
      `paragraph: ${text}`,
      "table-row: Senn — Monday: 4.1; Friday: 2.0",
      "table-row: Eastmere — Monday: 3.3; Friday: 1.2",
      "caption: Table 1: Depths in metres.",
      "footnote: 1 Figures are provisional.",
      "heading2: 1.1 Roads",
      "list-item: North is shut",
      "list-item: South is open",
      "code: gauge --all",
      "heading1: References",
      "reference: [1] Dams of the valley, 2030.",
    ]);
  });

  test("each block has its page, and the title stands in for the metadata's", async () => {
    const [{ title, blocks }] = await parseDocuments(paper);
    expect([title, blocks.map(({ page }) => page).join("")]).toEqual(["The Senn flood", "1111111111222222"]);
  });

  test("two columns that are drawn across the page are read one after the other", async () => {
    const left = [
      "The river rose in the night and then it reached the",
      "steps of the town hall, where all of the crews and",
      "volunteers had been filling bags with sand since",
    ];
    const right = [
      "the early evening, and by dawn they had built a",
      "wall that stood as high as the old market cross",
      "and that held back the water for two whole days.",
    ];
    const page = left.map(
      (line, index) =>
        column([line], { y: 120 + 12 * index }) + column([right[index]], { x: 320, y: 120 + 12 * index }),
    );
    expect(await blocks("a.pdf", pdf([page.join("")]))).toEqual([[...left, ...right].join(" ")]);
  });

  const show = (operators, font = "F") => `BT /${font} 10 Tf 72 600 Td ${operators} ET\n`;
  test.each([
    ["text printed twice", column(prose) + column(prose, { x: 72.3 }), text],
    ["letters printed twice", show("[(H) 700 (Ho) 540 (ol) 210 (ll) 210 (ly)] TJ"), "Holly"],
    [
      "accents drawn apart",
      show("[(Lema\\303) 305 (\\365tre, Dvo\\317) 333 (rak, cr\\301) 444 (eme)] TJ", "B"),
      "Lemaître, Dvořak, crème",
    ],
    ["a watermark", `${column(prose)}BT /F 60 Tf .7 .7 -.7 .7 200 300 Tm (DRAFT) Tj ET`, text],
    ["a page on its side", `0 1 -1 0 792 0 cm ${column(prose, { y: 400 })}`, text],
    ["a label and its figure", column(["Dogs .......... 25", "Cats .......... 12"]), "Dogs — 25|Cats — 12"],
  ])("%s", async (_, page, expected) => {
    expect(await blocks("a.pdf", pdf([page]))).toEqual(expected.split("|"));
  });

  const cells = [
    ["Firm", "Town", "Staff", "Step"],
    ["Alder Mills", "Senn", "150", "Closure"],
    ["Beech Works", "Eastmere", "37", "Layoff"],
    ["Cedar Yard", "Holt", "9", "Sale"],
  ].flatMap((texts, line) =>
    texts.map((cell, place) => column([cell], { x: 72 + 120 * place, y: 200 + 18 * line })),
  );

  test("a table is read by where its cells stand, in whatever order they are drawn", async () => {
    const property = fc.asyncProperty(
      fc.shuffledSubarray(cells, { minLength: cells.length }),
      async (drawn) => {
        expect(await blocks("a.pdf", pdf([column(prose) + drawn.join("")]))).toEqual([
          text,
          "Alder Mills — Town: Senn; Staff: 150; Step: Closure",
          "Beech Works — Town: Eastmere; Staff: 37; Step: Layoff",
          "Cedar Yard — Town: Holt; Staff: 9; Step: Sale",
        ]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test("a cell that wraps stays in its row", async () => {
    const page = cells.toSpliced(5, 0, column(["Limited"], { y: 227 }));
    expect(
      (await blocks("a.pdf", pdf([page.join("").replace(/ (556|538) Td/g, (_, y) => ` ${y - 9} Td`)])))[0],
    ).toBe("Alder Mills Limited — Town: Senn; Staff: 150; Step: Closure");
  });

  const draft = Array.from({ length: 15 }, (_, line) =>
    line === 0 ? prose[0] : prose[1].replace("evening.", "evening,"),
  );
  const counts = draft.map((_, line) => String(line + 41));
  test.each([
    ["drawn first", column(counts, { x: 40 }) + column(draft)],
    [
      "on the right",
      draft
        .map(
          (line, at) =>
            column([line], { y: 120 + 12 * at }) + column([counts[at]], { x: 540, y: 120 + 12 * at }),
        )
        .join(""),
    ],
    [
      "on every fifth line",
      column(draft) +
        column(
          counts.map((count) => (count % 5 ? "" : count)),
          { x: 40, size: 10 },
        ),
    ],
    ["within the lines", column(draft.map((line, at) => `${counts[at]} ${line}`))],
  ])("line numbers %s are left out", async (_, page) => {
    expect(await blocks("a.pdf", pdf([page]))).toEqual([draft.join(" ")]);
  });

  test("heads that stand at the top of each page of a table are no running heads", async () => {
    const pages = ["Senn", "Holt"].map(
      (town) => row(["Town", "Low", "High"], 50) + row([town, 1.5, 4.5], 64),
    );
    expect(await blocks("a.pdf", pdf(pages))).toEqual([
      "Senn — Low: 1.5; High: 4.5",
      "Holt — Low: 1.5; High: 4.5",
    ]);
  });

  test("a ranking keeps its numbers", async () => {
    const page = ["Senn", "Holt", "Eastmere"].map((town, at) => row([at + 1, town, 9 - at], 200 + 14 * at));
    expect(await blocks("a.pdf", pdf([page.join("")]))).toEqual([
      "1 — Senn; 9",
      "2 — Holt; 8",
      "3 — Eastmere; 7",
    ]);
  });

  test("the contents are known by the headings that they list, and a list of prices is not taken for them", async () => {
    const chapters = ["Dogs", "Cats"].map(
      (name) => column([name], { y: 90, font: "B" }) + column([`${name} are welcome.`], { y: 300 }),
    );
    const first = async (numbers) =>
      (
        await blocks(
          "a.pdf",
          pdf([row(["Dogs", numbers[0]], 200) + row(["Cats", numbers[1]], 214), ...chapters]),
        )
      )[0];
    expect([await first([2, 3]), await first([12, 25])]).toEqual(["Dogs", "Dogs — 12"]);
  });

  test.each([" ________ ", ", p. "])(
    "the entries of the contents may have %j before their pages",
    async (leader) => {
      const chapters = ["Dogs", "Cats"].map((name) => column([name, "", `${name} are welcome.`], { y: 300 }));
      const file = pdf([column([`Dogs${leader}2`, `Cats${leader}3`]), ...chapters]);
      expect((await blocks("a.pdf", file)).join(" ")).toBe("Dogs Dogs are welcome. Cats Cats are welcome.");
    },
  );

  test("Japanese in a font that is not embedded is read, by the built command and CommonJS too", async () => {
    const file = japanesePdf();
    expect(await blocks("a.pdf", file)).toEqual(["水位が上がった。"]);
    expect(run(["--json"], { input: file }).stdout).toContain("水位が上がった。");
    const commonJs = createRequire(import.meta.url)("../../dist/cjs/formats/index.js");
    expect(await commonJs.parseDocuments(file)).toMatchObject([{ text: "水位が上がった。" }]);
  });
});
