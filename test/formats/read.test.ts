import { mkdirSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDocuments } from "../../src/entries/formats.js";
import { readDocuments } from "../../src/entries/node.js";
import { readDocuments as checkDocuments } from "../../src/task/document.js";
import { run } from "../shells/cli/run.js";
import { scratch } from "../support/scratch.js";
import { blocks, column, docx, outline, paragraph, pdf, read, rss } from "./samples.js";

test.each([
  [undefined, () => "It held."],
  ["markdown", () => "# It held."],
  ["html", () => Buffer.from("\ufeff<!-- saved -->\n<p>It held.", "utf16le")],
  ["feed", () => rss("<item><title>It held.</title></item>", '<?xml version="1.0"?>\n')],
  ["json", () => '{"text": "It held."}'],
  ["pdf", () => pdf([column(["It held."])])],
  ["docx", () => docx(paragraph("It held."))],
])("the command knows %s on standard input, and prints only the result", async (format, make) => {
  const { stdout, stderr } = run(["--json"], { input: await make() });
  expect(stderr).toBe("");
  const [document] = JSON.parse(stdout).documents.current;
  expect([document.format, document.text]).toEqual([format, "It held."]);
});

test.each(["[1] It held.", '["Sic"] it held.', "{sic} It held.", "<Ann> It held."])(
  "%s is text",
  async (text) => {
    expect(await blocks("notes", text)).toEqual([text]);
  },
);

test("a piece of a page is known by its first tag", async () => {
  expect(await blocks("piped", "<nav>Home</nav><p>It held.")).toEqual(["It held."]);
});

test("a .txt file is text whatever it holds, unless a format is given", async () => {
  expect(await blocks("a.txt", "<p>It held.")).toEqual(["<p>It held."]);
  expect(await blocks("a.txt", "<p>It held.", { format: "html" })).toEqual(["It held."]);
});

test("in a folder, what is unsupported or damaged is named and the rest are read", async () => {
  const bad = { "a.css": "p {}", "b.pdf": "No.", "c.xml": "<a/>", "d.json": "{" };
  const warnings = [];
  const documents = await readDocuments(scratch({ ...bad, "E.HTM": "<b>It held." }), {
    onWarning: (message) => warnings.push(message),
  });
  expect(documents).toMatchObject([{ text: "It held." }]);
  expect(warnings).toEqual(Object.keys(bad).map((name) => expect.stringContaining(name)));
});

test.each([
  ["windows-1252", "93e994", "“é”"],
  ["shift_jis", "90858ac5", "水看"],
  ["koi8-r", "edcfd3d4", "Мост"],
])("%s is refused until it is named", async (encoding, hex, text) => {
  const bytes = Buffer.from(hex, "hex");
  await expect(read("a.txt", bytes)).rejects.toThrow(/--encoding/);
  expect(await blocks("a.txt", bytes, { encoding })).toEqual([text]);
});

test("naming an encoding for a folder leaves its UTF-8 files as they are", async () => {
  const folder = scratch({ "a.txt": Buffer.from("Café", "latin1"), "b.txt": "Café" });
  expect(await readDocuments(folder, { encoding: "windows-1252" })).toMatchObject([
    { text: "Café" },
    { text: "Café" },
  ]);
});

test("UTF-16 without a byte order mark is read once it is named", async () => {
  await expect(read("a.txt", Buffer.from("It held.", "utf16le"))).rejects.toThrow(/--encoding .*utf-16le/);
  const feed = Buffer.from(rss("<item><title>It held.</title></item>"), "utf16le");
  expect(await blocks("a.xml", feed, { encoding: "utf-16le" })).toEqual(["It held."]);
});

test("a title from the file's name is not printed beside the path", () => {
  const folder = scratch({ "dam-holds.txt": "The dam held all night." });
  for (const format of ["text", "markdown"]) {
    expect(run([folder, "--format", format]).stdout).toMatch(/night\.(?:\t| — )\S+dam-holds\.txt:1\s*$/);
  }
});

test("an unknown encoding is a wrong call, and an unknown option an error", async () => {
  expect(run(["--encoding", "klingon"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--encoding must be"),
  });
  await expect(read("a", "A.", { encodng: "latin1" })).rejects.toThrow(/Did you mean "encoding"/);
});

test("ignored lines go, and the rest keep their line numbers and their blocks", async () => {
  const ignore = ["^views: \\d+", /GUST/g];
  expect(await blocks("a.txt", "Views: 9\nIt held.\nA gust.", { ignore })).toEqual(["\nIt held.\nA gust."]);
  expect(await outline("a.md", "GUST\n\nGUST\n\n## Dam\n\nViews: 9\n\nIt held.", { ignore })).toEqual([
    "heading2: Dam",
    "paragraph: It held.",
  ]);
  const json = JSON.stringify([
    "GUST",
    {
      text: "GUST\nIt held.",
      spans: [
        [0, 4],
        [5, 13],
      ],
    },
  ]);
  expect(await read("a.json", json, { ignore })).toEqual([
    { id: "a.json#2", text: "\nIt held.", spans: [[1, 9]] },
  ]);
});

test("the command passes on a selector, patterns and fields, and names a wrong one", () => {
  const cwd = scratch({
    "a.html":
      "<p>The dam held all night.<div id=b><p>The bridge is shut until May.<p>This page had 9 views today.</div>",
    "b.json": '{"body": "The school is open again."}',
  });
  const args = ["a.html", "b.json", "--select", "#b", "--ignore", "views", "--text-field", "body", "--json"];
  const { current } = JSON.parse(run(args, { cwd }).stdout).documents;
  expect(current.map(({ text }) => text.trim())).toEqual([
    "The bridge is shut until May.",
    "The school is open again.",
  ]);
  for (const flag of ["--select", "--ignore"]) {
    expect(run(["a.html", flag, "p["], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(flag),
    });
  }
});

// Other systems allow no such names.
test.runIf(process.platform === "linux")("files and folders whose names are not UTF-8 are read", async () => {
  const folder = scratch();
  const path = (name) => Buffer.from(`${folder}/${name}`, "latin1");
  mkdirSync(path("é"));
  for (const name of ["é/é.txt", "é/è.txt"]) writeFileSync(path(name), name);
  expect((await readDocuments(folder)).map(({ text }) => text).sort()).toEqual(["é/è.txt", "é/é.txt"]);
});

const words = ["It held.", "Figure 1.", "References", "4", "😀", " ", "\n", "\n\n", "\u00ad"];
const tags = (names) => names.split(" ").flatMap((name) => [`<${name}>`, `</${name}>`]);
const html = [
  ...tags("p h1 h2 b sup pre li table tr td th caption article main font"),
  "<br>",
  "<td colspan=3>",
  "<td rowspan=2>",
];
const pieces = (...choices) =>
  fc.array(fc.constantFrom(...words, ...choices), { maxLength: 40, size: "max" }).map((all) => all.join(""));
const placed = fc.record({
  x: fc.nat(500),
  y: fc.nat(60).map((row) => 12 * row),
  size: fc.constantFrom(8, 10, 14),
  font: fc.constantFrom("F", "B", "M"),
});
const pdfLine = fc.tuple(
  fc.constantFrom("It held.", "1 Roads", "Abstract", "4.5", "$", "\x95", "and so", "Table 1:"),
  placed,
);

test.each([
  ["a.html", pieces(...html)],
  ["a.md", pieces(...html, "# ", "- ", "> ", "|", "|-|-|", "```", "**", "[^1]: ", "---\n")],
  [
    "a.rss",
    pieces(...html).map((text) => rss(`<item><description><![CDATA[${text}]]></description></item>`)),
  ],
  ["a.vtt", pieces("\n00:01.000 --> 00:02.000\n", "<v A>", "- ", "&#0;").map((text) => `WEBVTT\n${text}`)],
  ["a.eml", pieces("> ", "-- \n", "- ").map((text) => `From: desk@example.org\n\n${text}`)],
  [
    "a.docx",
    pieces(...tags("w:p w:tbl w:tr w:tc"), paragraph("It held."), paragraph("4", "heading 1")).map((body) =>
      docx(body),
    ),
  ],
  [
    "a.pdf",
    fc
      .array(pdfLine, { maxLength: 40, size: "max" })
      .map((lines) => pdf([lines.map(([text, place]) => column([text], place)).join("")])),
  ],
])("any %s gives blocks that a task takes, or has no text", async (name, content) => {
  const property = fc.asyncProperty(content, async (file) => {
    const documents = await parseDocuments(Buffer.from(await file), { name }).catch((error) => {
      expect(error.message).toMatch(/has no text|is empty/);
      return [];
    });
    for (const { text, blocks } of checkDocuments(documents, "current")) {
      expect(blocks.map(({ start, end }) => text.slice(start, end)).join("\n\n")).toBe(text);
      expect(blocks.filter(({ start, end }) => start === end)).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
