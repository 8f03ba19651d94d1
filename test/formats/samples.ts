// Builders of small files. Every story in these tests is invented.
import JSZip from "jszip";
import { parseDocuments } from "../../src/entries/formats.js";

/** The documents of one file, less their blocks. */
export async function read(name, content, options = {}) {
  const documents = await parseDocuments(Buffer.from(content), { name, ...options });
  return documents.map(({ blocks: _, ...document }) => document);
}

/** Each block of the first document as "kind: text", with a heading's level after its kind. */
export async function outline(name, content, options = {}) {
  const [{ text, blocks }] = await parseDocuments(Buffer.from(content), { name, ...options });
  return blocks.map(({ start, end, kind, level = "" }) => `${kind}${level}: ${text.slice(start, end)}`);
}

export async function blocks(name, content, options = {}) {
  return (await read(name, content, options))[0].text.split("\n\n");
}

export const rss = (items, head = "") =>
  `${head}<rss version="2.0"><channel><title>Wire</title>${items}</channel></rss>`;

/** Lines of a page, from `y` points below its top. An empty one leaves a gap. */
export function column(lines, { x = 72, y = 120, size = 10, font = "F" } = {}) {
  return lines
    .map((text, row) => `BT /${font} ${size} Tf ${x} ${792 - y - row * size * 1.2} Td (${text}) Tj ET\n`)
    .join("");
}

/** Beside F, the regular font: B is bold, M is monospaced, and J is Japanese, not embedded, in Shift JIS. */
const FONTS = `/B << /Type /Font /Subtype /Type1 /BaseFont /Helvetica-Bold >>
  /M << /Type /Font /Subtype /Type1 /BaseFont /Courier >>
  /J << /Type /Font /Subtype /Type0 /BaseFont /MS-Mincho /Encoding /90ms-RKSJ-H /DescendantFonts [<< /Type /Font
    /Subtype /CIDFontType0 /BaseFont /MS-Mincho /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >>
    /FontDescriptor << /Type /FontDescriptor /FontName /MS-Mincho /Flags 6 >> >>] >>`;

/** A page is its content stream; one in a Buffer is deflated. Character 1 of the font is the ligature fi. */
export function pdf(pages, { info = "", trailer = "" } = {}) {
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${5 + 2 * page} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding << /BaseEncoding /WinAnsiEncoding /Differences [1 /fi] >> >>",
    `<< ${info} >>`,
    ...pages.flatMap((content, page) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R ${FONTS} >> >> /Contents ${6 + 2 * page} 0 R >>`,
      `<< /Length ${content.length} ${Buffer.isBuffer(content) ? "/Filter /FlateDecode" : ""} >>\nstream\n${content.toString("latin1")}\nendstream`,
    ]),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 4 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}

/** Says 水位が上がった。, and cannot be read without Adobe's CMaps. */
export const japanesePdf = () => pdf(["BT /J 10 Tf 72 600 Td <908588ca82aa8fe382aa82c182bd8142> Tj ET"]);

const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

export const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (text, style = "Normal") =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${run(text)}</w:p>`;

export function docx(body, { core = "", footnotes = "", numbering = "" } = {}) {
  const styles = [
    "Title",
    "caption",
    "toc 1",
    "heading 1",
    "heading 2",
    "Quote",
    "Source Code",
    "Bibliography",
    "Author",
  ].map((name) => `<w:style w:type="paragraph" w:styleId="${name}"><w:name w:val="${name}"/></w:style>`);
  return new JSZip()
    .file("word/document.xml", `<w:document ${WORD}><w:body>${body}</w:body></w:document>`)
    .file("word/styles.xml", `<w:styles ${WORD}>${styles.join("")}</w:styles>`)
    .file("word/footnotes.xml", `<w:footnotes ${WORD}>${footnotes}</w:footnotes>`)
    .file("word/numbering.xml", `<w:numbering ${WORD}>${numbering}</w:numbering>`)
    .file("docProps/core.xml", `<?xml version="1.0"?><cp:coreProperties>${core}</cp:coreProperties>`)
    .generateAsync({ type: "nodebuffer", compression: "DEFLATE", compressionOptions: { level: 1 } });
}
