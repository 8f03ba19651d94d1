// Judges each event's articles, a day at a time, against all earlier ones. Prints the counts of the verdicts,
// and a seeded sample of the links for labelling.
//
//   node scripts/sample-verdicts.js ARTICLES.jsonl [--seed 1] [--links 100]
//
// A line of the file is { group, id, date, text }.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Reader } from "../dist/index.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" }, links: { type: "string", default: "100" } },
});
if (positionals.length !== 1) throw new Error("Name one JSON Lines file of articles.");
const articles = readFileSync(positionals[0], "utf8").trim().split("\n").map(JSON.parse);

const counts = { new: 0, changed: 0, restated: 0, repeat: 0 };
const links = [];
for (const group of new Set(articles.map((article) => article.group))) {
  const event = articles.filter((article) => article.group === group);
  const reader = new Reader();
  for (const date of [...new Set(event.map((article) => article.date))].sort()) {
    const current = event.filter((article) => article.date === date);
    const { explanation } = reader.summarize({ current, method: "lead", sentences: 1, explain: true });
    for (const sentence of explanation.sentences) {
      counts[sentence.verdict]++;
      if (sentence.supersedes) links.push(sentence);
    }
    reader.read(current);
  }
}

const reworded = links.filter((link) => link.reworded).length;
console.log({ ...counts, links: links.length, reworded });
const lot = ({ text }) => createHash("sha1").update(`${values.seed} ${text}`).digest("hex");
const drawn = [...new Map(links.map((link) => [lot(link), link]))].sort(([a], [b]) => (a < b ? -1 : 1));
for (const [place, [, { text, supersedes, figures = [] }]] of drawn
  .slice(0, Number(values.links))
  .entries()) {
  const changes = figures.map(({ before, after }) => `${before} → ${after}`).join(", ");
  console.log(`${place + 1} ${changes}\n- ${supersedes[0].text}\n+ ${text}`);
}
