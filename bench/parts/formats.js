// How each reader's time grows with its file, and what it costs to refuse one that is past a limit.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import JSZip from "jszip";
import { parseDocuments } from "../../dist/formats/index.js";
import { now } from "../support/clock.js";
import { several } from "../support/generate.js";
import { inFreshProcess } from "../support/process.js";
import { count, duration, megabytes, ratio } from "../support/report.js";
import { median } from "../support/timing.js";

const MIB = 2 ** 20;
const sentence = (day) => `The river rose again on day ${day}, and crews worked through the night.`;
const joined = (length, make) => several(length, make).join("");

function docx(body) {
  return new JSZip()
    .file("word/document.xml", `<w:document><w:body>${body}</w:body></w:document>`)
    .generateAsync({ type: "nodebuffer", compression: "DEFLATE", compressionOptions: { level: 1 } });
}

const wordRow = (cells) => `<w:tr>${"<w:tc><w:p><w:r><w:t>12</w:t></w:r></w:p></w:tc>".repeat(cells)}</w:tr>`;

/** Without a table of offsets, which PDF.js rebuilds. A page is its deflated content. */
function pdf(pages) {
  const font = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>";
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Resources ${font} /Kids [${joined(pages.length, (page) => `${3 + 2 * page} 0 R `)}] >>`,
    ...pages.flatMap((content, page) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents ${4 + 2 * page} 0 R >>`,
      `<< /Length ${content.length} /Filter /FlateDecode >>\nstream\n${content.toString("latin1")}\nendstream`,
    ]),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`, "latin1");
}

const pdfPage = (page) =>
  deflateSync(
    joined(50, (line) => `BT /F 10 Tf 72 ${700 - 12 * line} Td (${sentence(50 * page + line)}) Tj ET\n`),
  );
const rss = (items) => `<rss version="2.0"><channel><title>Wire</title>${items}</channel></rss>`;
const mail = (body) => `From: desk@example.org\nSubject: Flood\n\n${body}`;
const cue = (text) => `00:01.000 --> 00:02.000\n${text}\n\n`;

/** What a file is, its extension, and how to make it of a given number of lines, rows or entries. */
const GROWING = [
  ["Markdown, one item of many lines", "md", (size) => `- ${joined(size, (day) => `${sentence(day)}\n`)}`],
  ["HTML paragraphs", "html", (size) => joined(size, (day) => `<p>${sentence(day)}</p>`)],
  ["HTML table", "html", (size) => `<table>${joined(size, (day) => `<tr><td>Day<td>${day}`)}`],
  ["DOCX table", "docx", (size) => docx(`<w:tbl>${wordRow(2).repeat(size)}</w:tbl>`)],
  ["PDF, 50 lines a page", "pdf", (size) => pdf(several(size / 50, pdfPage))],
  [
    "Feed",
    "rss",
    (size) => rss(joined(size, (day) => `<item><guid>${day}</guid><title>${sentence(day)}</title></item>`)),
  ],
  ["JSON", "json", (size) => JSON.stringify(several(size, sentence))],
  ["Subtitles", "vtt", (size) => `WEBVTT\n\n${joined(size, (day) => cue(sentence(day)))}`],
  ["Mail", "eml", (size) => mail(joined(size, (day) => `${sentence(day)}\n\n`))],
];

const REFUSED = [
  ["Markdown, a million items", "md", () => "- An item\n".repeat(1e6)],
  ["HTML, a million paragraphs", "html", () => `<p>${sentence(1)}`.repeat(1e6)],
  ["DOCX, 30,000 rows of 10 cells", "docx", () => docx(`<w:tbl>${wordRow(10).repeat(30_000)}</w:tbl>`)],
  ["DOCX, 100 MiB unpacked", "docx", () => docx(" ".repeat(100 * MIB))],
  ["PDF, 256 MiB unpacked", "pdf", () => pdf([deflateSync(Buffer.alloc(256 * MIB), { level: 1 })])],
  ["Feed, a million entries", "rss", () => rss(`<item><title>${sentence(1)}</title></item>`.repeat(1e6))],
  ["JSON, a million documents", "json", () => `[${`{"text":"${sentence(1)}"},`.repeat(1e6)}""]`],
  [
    "JSON, 100 million characters",
    "json",
    () => JSON.stringify(several(1e4, () => ({ text: "word ".repeat(2000) }))),
  ],
  ["Text, 100 million characters", "txt", () => "word ".repeat(2e7)],
  ["Subtitles, a million cues", "vtt", () => cue(sentence(1)).repeat(1e6)],
  ["Mail, two million lines", "eml", () => mail("It held.\n".repeat(2e6))],
];

/** A small file is read several times in a row, so that it pays its share of garbage collection. */
async function timeReading(bytes, name, repeats) {
  const times = [];
  for (let round = 0; round < 3; round++) {
    const start = now();
    for (let repeat = 0; repeat < repeats; repeat++) await parseDocuments(bytes, { name });
    times.push((now() - start) / repeats);
  }
  return median(times);
}

async function growth({ quick }) {
  const sizes = quick ? [50, 500] : [500, 5000];
  const rows = [];
  for (const [label, extension, make] of GROWING) {
    const [small, large] = await Promise.all(sizes.map(async (size) => Buffer.from(await make(size))));
    // The large file goes first, so that the small one does not pay for loading and compiling.
    const long = await timeReading(large, `a.${extension}`, 1);
    const short = await timeReading(small, `a.${extension}`, 10);
    rows.push([label, duration(short), duration(long), ratio(long / short)]);
  }
  const caption = "Reading a generated file, by its lines, rows or entries; the median of three:";
  return { name: "formats", caption, head: ["File", ...sizes.map(count), "The tenfold step"], rows };
}

/** Runs in a fresh process, with a task's default limits, as the command has. */
export async function refuse(path) {
  const start = now();
  const error = await parseDocuments(readFileSync(path), { name: path, limits: {} }).catch(
    (thrown) => thrown,
  );
  if (error.code !== "limit-exceeded") throw new Error(`${path} was not refused for its size.`);
  return { time: now() - start, peak: 1024 * process.resourceUsage().maxRSS };
}

/** Runs in a process of its own, as a child's peak memory counts its parent's. */
export async function writeRefused({ folder, length }) {
  for (const [index, [, extension, make]] of REFUSED.slice(0, length).entries()) {
    writeFileSync(join(folder, `${index}.${extension}`), await make());
  }
  return null;
}

function refusals({ quick }) {
  const files = quick ? REFUSED.slice(0, 1) : REFUSED;
  const folder = mkdtempSync(join(tmpdir(), "tidings-"));
  try {
    inFreshProcess(import.meta.url, "writeRefused", { folder, length: files.length });
    const rows = files.map(([label, extension], index) => {
      const { time, peak } = inFreshProcess(import.meta.url, "refuse", join(folder, `${index}.${extension}`));
      return [label, duration(time), megabytes(peak)];
    });
    const caption = "Refusing a file that is past a limit, in a fresh process:";
    return { name: "refusals", caption, head: ["File", "Time", "Peak memory"], rows };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function run(settings) {
  const refused = refusals(settings);
  return { tables: [await growth(settings), refused] };
}
