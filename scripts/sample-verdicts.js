// Judges each event's articles, a day at a time, against all earlier ones. Prints the counts of the verdicts,
// and seeded samples of links and of reworded repeats for labelling.
//
//   node scripts/sample-verdicts.js ARTICLES.jsonl [--seed 1] [--links 50] [--repeats 100]
//
// A line of the file is { group, id, date, text }.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { splitSentences, summarize } from "../dist/index.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    links: { type: "string", default: "50" },
    repeats: { type: "string", default: "100" },
  },
});
if (positionals.length !== 1) throw new Error("Name one JSON Lines file of articles.");
const articles = readFileSync(positionals[0], "utf8").trim().split("\n").map(JSON.parse);

const counts = { new: 0, changed: 0, restated: 0, repeat: 0, verbatim: 0 };
const links = [];
const repeats = [];
for (const group of new Set(articles.map((article) => article.group))) {
  const event = articles.filter((article) => article.group === group);
  const previous = [];
  const known = new Set();
  for (const date of [...new Set(event.map((article) => article.date))].sort()) {
    const current = event.filter((article) => article.date === date);
    const { explanation } = summarize({ previous, current, method: "lead", sentences: 1, explain: true });
    const pick = explanation.sentences.find(({ selected }) => selected);
    if (pick) known.add(pick.text);
    for (const { text, verdict, supersedes } of explanation.sentences) {
      counts[verdict]++;
      for (const old of supersedes ?? []) links.push({ text, old: () => old.text });
      if (verdict !== "repeat") continue;
      const size = known.size;
      if (known.has(text)) counts.verbatim++;
      else repeats.push({ text, old: () => holderOf(text, [...known].slice(0, size)) });
    }
    previous.push(...current);
    for (const article of current) for (const { text } of splitSentences(article.text)) known.add(text);
  }
}

console.log({ ...counts, links: links.length, distinctLinks: new Set(links.map(({ text }) => text)).size });
show("Links", links, values.links);
show("Repeats that are not verbatim", repeats, values.repeats);

/** The first sentence that on its own makes `text` a repeat, by bisection. */
function holderOf(text, sentences) {
  const whole = (sentence) => ({ text: sentence, spans: [[0, sentence.length]] });
  const holds = (some) =>
    summarize({ previous: some.map(whole), current: whole(text), method: "lead" }).status === "nothing-new";
  const longest =
    text
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.sort((a, b) => b.length - a.length)[0] ?? "";
  let left = sentences.filter((sentence) => sentence.toLowerCase().includes(longest.slice(0, 4)));
  while (left.length > 1) {
    const half = left.splice(0, left.length >> 1);
    if (holds(half)) left = half;
  }
  return holds(left) ? left[0] : "(not found)";
}

function show(title, items, size) {
  const lot = (text) => createHash("sha1").update(`${values.seed} ${text}`).digest("hex");
  const drawn = [...new Map(items.map((item) => [lot(item.text), item]))].sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  console.log(`\n${title}`);
  for (const [place, [, { text, old }]] of drawn.slice(0, Number(size)).entries()) {
    console.log(`${place + 1} - ${old()}\n${place + 1} + ${text}`);
  }
}
