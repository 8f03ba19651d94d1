import { describe, expect, test } from "vitest";
import { parseDocuments } from "../../src/entries/formats.js";
import { MAX_PARAGRAPHS, MAX_XML_BYTES } from "../../src/formats/docx/archive.js";
import { docx, outline, paragraph, read, run } from "./samples.js";

describe("DOCX", () => {
  test("the text is as it reads with changes accepted", async () => {
    const body = [
      paragraph("The flood", "Title"),
      paragraph("Roads 2", "toc 1"),
      `<w:p>${run("It ")}<w:del><w:r><w:delText>fell</w:delText></w:r></w:del><w:ins>${run("held &amp; &lt;b&gt;.")}</w:ins>
        <w:r><w:footnoteReference w:id="1"/></w:r></w:p>`,
      `<w:tbl><w:tr><w:tc>${paragraph("Senn")}</w:tc><w:tc>${paragraph("4 m")}</w:tc></w:tr></w:tbl>`,
      paragraph("Table 1: Depths", "caption"),
    ].join("");
    const footnotes = `<w:footnote w:id="1">${paragraph("Barely.")}</w:footnote>`;
    const file = await docx(body, { footnotes });
    expect(await read("a.docx", file)).toMatchObject([{ title: "The flood" }]);
    expect(await outline("a.docx", file)).toEqual([
      "title: The flood",
      "boilerplate: Roads 2",
      "paragraph: It held & <b>.",
      "table-row: Senn — 4 m",
      "caption: Table 1: Depths",
      "footnote: Barely.",
    ]);
  });

  test.each([
    ["Quote", "quotation"],
    ["Source Code", "code"],
    ["Bibliography", "reference"],
    ["Author", "byline"],
    ["heading 2", "heading2"],
    ["ListBullet", "list-item"],
  ])("the style %s makes a %s", async (style, kind) => {
    expect(await outline("a.docx", await docx(paragraph("Dam", style)))).toEqual([`${kind}: Dam`]);
  });

  test("headings have the numbers that Word shows", async () => {
    const level = (format, text) =>
      `<w:lvl><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const numbering = `<w:abstractNum w:abstractNumId="0">${level("upperRoman", "%1.")}${level("lowerLetter", "%1(%2)")}
      </w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
    const heading = (depth) => `<w:p><w:pPr><w:pStyle w:val="heading ${depth + 1}"/>
      <w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr></w:pPr>${run("Fees")}</w:p>`;
    expect(await outline("a.docx", await docx([0, 1, 1, 0, 1].map(heading).join(""), { numbering }))).toEqual(
      [
        "heading1: I. Fees",
        "heading2: I(a) Fees",
        "heading2: I(b) Fees",
        "heading1: II. Fees",
        "heading2: II(a) Fees",
      ],
    );
  });

  test("a list item with a number is ordered, and one with a bullet is not", async () => {
    const numbering = `<w:abstractNum w:abstractNumId="0">
      <w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>
      <w:lvl w:ilvl="1"><w:numFmt w:val="bullet"/><w:lvlText w:val="o"/></w:lvl>
      </w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
    const item = (depth) =>
      `<w:p><w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr></w:pPr>${run("Stir.")}</w:p>`;
    const [{ blocks }] = await parseDocuments(await docx(item(0) + item(1), { numbering }), {
      name: "a.docx",
    });
    expect(blocks?.map(({ ordered }) => ordered)).toEqual([true, undefined]);
  });

  test("an entry of the contents is without its page number", async () => {
    const entry = paragraph("Roads", "toc 1").replace("</w:p>", `<w:r><w:tab/></w:r>${run("12")}</w:p>`);
    expect(await outline("a.docx", await docx(entry))).toEqual(["boilerplate: Roads"]);
  });

  test("an equation is written on the line", async () => {
    const [x, two, sum] = ["x", "2", "a+b"].map((text) => `<m:r><m:t>${text}</m:t></m:r>`);
    const power = `<m:sSup><m:e><m:d><m:e>${sum}</m:e></m:d></m:e><m:sup>${two}</m:sup></m:sSup>`;
    const fraction = `<m:f><m:num>${sum}</m:num><m:den><m:rad><m:deg/><m:e>${x}</m:e></m:rad></m:den></m:f>`;
    const file = await docx(
      `<w:p><m:oMath>${power}</m:oMath>${run(" or ")}<m:oMath>${fraction}</m:oMath></w:p>`,
    );
    expect(await outline("a.docx", file)).toEqual(["paragraph: (a+b)² or (a+b)/(√x)"]);
  });

  test("a text box is read once, after its paragraph", async () => {
    const box = `<w:txbxContent>${paragraph("Boil water.")}</w:txbxContent>`;
    const drawing = `<mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent>`;
    const file = await docx(`<w:p><w:r>${drawing}</w:r>${run("It held.")}</w:p>`);
    expect(await outline("a.docx", file)).toEqual(["paragraph: It held.", "paragraph: Boil water."]);
  });

  test("the properties give the title and date", async () => {
    const core = "<dc:title>Dam &amp; weir</dc:title><dcterms:created>2031-07-03T08:30:00Z</dcterms:created>";
    expect(await read("a", await docx(paragraph("It held."), { core }))).toMatchObject([
      { title: "Dam & weir", date: "2031-07-03T08:30:00Z" },
    ]);
  });

  test.each([
    [/has no text/, () => docx("")],
    [/is encrypted/, () => Buffer.from("d0cf11e0a1b11ae1", "hex")],
    [/is damaged/, async () => (await docx("")).subarray(0, 200)],
    [/over the limit of 250000 paragraphs/, () => docx("<w:p/>".repeat(MAX_PARAGRAPHS + 1))],
    [/unpacks to over the limit/, () => docx(" ".repeat(MAX_XML_BYTES))],
  ])("a file that %s is refused", { timeout: 30_000 }, async (message, make) => {
    await expect(read("a.docx", await make())).rejects.toThrow(message);
  });
});

const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const field = (code, result) => mark("begin") + code + mark("separate") + run(result) + mark("end");
const formBox = (state) =>
  `<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox>${state}</w:checkBox></w:ffData></w:fldChar></w:r>${mark("end")}`;
const symbols = (codes) =>
  codes.map((code) => `<w:r><w:sym w:font="Symbol" w:char="F0${code}"/></w:r>`).join("");

test.each([
  [`${symbols(["B3"])}${run("5 ")}${symbols(["6D"])}${run("g")}`, "≥5 μg"],
  [symbols(["2D", "44", "57", "A3", "B0", "B1", "B4", "BB"]), "−ΔΩ≤°±×≈"],
  ['<w:r><w:sym w:font="Wingdings" w:char="F0FC"/><w:sym w:font="Wingdings 2" w:char="F04F"/></w:r>', "✓✗"],
  ['<w:r><w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr><w:t>þ</w:t></w:r>', "☑"],
  [
    formBox('<w:default w:val="0"/><w:checked/>') + formBox('<w:default w:val="0"/>') + run(" Paid"),
    "☑☐ Paid",
  ],
  [
    '<w:r><w:drawing><wp:inline><wp:extent cx="152400"/><wp:docPr descr="Late"/></wp:inline></w:drawing></w:r>',
    "Late",
  ],
  [field(field("", "1"), "It held") + run("."), "It held."],
  [
    `${run("It held.")}<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run("Click here.")}</w:sdtContent></w:sdt>`,
    "It held.",
  ],
])("symbols, fields and prompts are read as they are meant %#", async (runs, text) => {
  expect(await read("a.docx", await docx(`<w:p>${runs}</w:p>`))).toMatchObject([{ text }]);
});
