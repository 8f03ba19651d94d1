// How well a page's article is told from its surroundings, on trafilatura's labelled pages:
//   node scripts/measure-pages.js DATA [--errors]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseDocuments } from "../dist/formats/index.js";

const [folder, listsErrors] = process.argv.slice(2);
const plain = (text) => text.replace(/\s+/g, " ").trim();

/** The title and every block but boilerplate and bylines. A refused page has no text. */
async function articleOf(file) {
  try {
    const [{ title = "", text, blocks }] = await parseDocuments(readFileSync(join(folder, "pages", file)), {
      name: file,
    });
    const kept = blocks.filter(({ kind }) => kind !== "boilerplate" && kind !== "byline");
    return plain([title, ...kept.map(({ start, end }) => text.slice(start, end))].join(" "));
  } catch (error) {
    console.error(error.message);
    return "";
  }
}

function score(pages) {
  const [found, missed, taken] = ["found", "missed", "taken"].map(
    (key) => pages.flatMap((page) => page[key]).length,
  );
  const [precision, recall] = [found / (found + taken), found / (found + missed)];
  const f1 = (2 * precision * recall) / (precision + recall);
  return `precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)}, F1 ${f1.toFixed(3)}`;
}

const pages = [];
for (const line of readFileSync(join(folder, "pages.jsonl"), "utf8").trim().split("\n")) {
  const page = JSON.parse(line);
  const article = await articleOf(page.file);
  const has = (passage) => article.includes(plain(passage));
  pages.push({
    file: page.file,
    found: page.with.filter(has),
    missed: page.with.filter((passage) => !has(passage)),
    taken: page.without.filter(has),
  });
}
const [even, odd] = [0, 1].map((half) => pages.filter((_, index) => index % 2 === half));
for (const { file, missed, taken } of listsErrors ? pages : []) {
  for (const passage of missed) console.log(`${file} misses ${passage}`);
  for (const passage of taken) console.log(`${file} takes ${passage}`);
}
console.log(`even lines: ${score(even)}\nodd lines:  ${score(odd)}\nall ${pages.length}:    ${score(pages)}`);
