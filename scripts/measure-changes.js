// Makes seeded edits in real documents, each in one place, and counts those that are not told.
//
//     node scripts/measure-changes.js FOLDER [EDITS]
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseDocuments } from "../dist/formats/index.js";
import { changes, Reader, summarize } from "../dist/index.js";

/** Each is a pattern, and what a match becomes. */
const EDITS = {
  figure: [/(?<= )\d+(?= [a-z])/g, (digits) => String(Number(digits) + 1)],
  sign: [/(?<= )(?=\d+ [a-z])/g, () => "< "],
  negation: [/ (?:is|are|will|may|must) (?=[a-z])/g, (verb) => `${verb}not `],
  swap: [/ ([a-z]{4,}) (of|to|in|for|from) (?!\1)([a-z]{4,}) /g, (_, a, link, b) => ` ${b} ${link} ${a} `],
  word: [/(?<= )[a-z]{5,}(?= )/g, (word) => (word === "seldom" ? "often" : "seldom")],
  deletion: [/(?<=[a-z] )[a-z]{2,} (?=[a-z])/g, () => ""],
  capital: [/(?<=[a-z] )[a-z](?=[a-z]{4,} )/g, (letter) => letter.toUpperCase()],
  tick: [/(?<=[a-z] )(?=[a-z])/g, () => "❌ "],
};

let seed = 1;
function pick(items) {
  seed = (seed * 48271) % 2147483647;
  return items[seed % items.length];
}

function edited({ text, blocks }, [pattern, replace]) {
  const match = pick([...text.matchAll(pattern)]);
  if (!match) return undefined;
  const [at, put] = [match.index, replace(...match)];
  const moved = (offset) => (offset > at ? offset + put.length - match[0].length : offset);
  return {
    text: text.slice(0, at) + put + text.slice(at + match[0].length),
    blocks: blocks?.map((block) => ({ ...block, start: moved(block.start), end: moved(block.end) })),
    at,
  };
}

const [folder, count = 300] = process.argv.slice(2);
const documents = [];
for (const name of readdirSync(folder).sort()) {
  const [{ text, blocks }] = await parseDocuments(readFileSync(join(folder, name)), { name });
  documents.push({ id: name, text, blocks });
}

const missed = { changes: 0, reader: 0, summarize: 0, "more than one change": 0 };
for (let made = 0; made < count; ) {
  const [before, kind] = [pick(documents), pick(Object.keys(EDITS))];
  const { at, ...after } = edited(before, EDITS[kind]) ?? {};
  if (at === undefined) continue;
  made++;
  const reader = new Reader();
  reader.read(before);
  const { added, removed, changed } = changes(before, after);
  const told = [...added, ...removed, ...changed].filter((change) => change.kind !== "cosmetic");
  const covers = ({ sentences }) => sentences.some(({ start, end }) => start <= at + 1 && at <= end);
  const outcomes = {
    changes: told.length > 0,
    reader: covers(reader.summarize({ current: { ...after, id: before.id } })),
    summarize: covers(summarize({ previous: before, current: after })),
    "more than one change": told.length <= 1,
  };
  const failures = Object.keys(outcomes).filter((key) => !outcomes[key]);
  for (const key of failures) missed[key]++;
  if (failures.length > 0)
    console.error(before.id, kind, failures, JSON.stringify(after.text.slice(Math.max(0, at - 50), at + 50)));
}
console.log(`Of ${count} edits in ${documents.length} documents:`, missed);
