import type { Phrases } from "../../languages/phrases.js";

/** In the order of their bits in assembly/outline/phrases.ts. */
const LISTS: (keyof Phrases)[] = [
  "notices",
  "mentions",
  "credits",
  "labels",
  "pointsBack",
  "standsAlone",
  "personPronouns",
  "pointsAway",
  "introductions",
  "verbs",
  "keyHeadings",
  "closingHeadings",
  "findings",
  "stamps",
  "thingPronouns",
  "persons",
  "beforeThings",
  "vague",
  "adds",
  "days",
  "direct",
  "states",
];
const BUCKETS = 256;
const NONE: Partial<Phrases> = {};

const tables = new WeakMap<Partial<Phrases>, Int32Array>();

/** A language's phrases as the table that assembly/outline/phrases.ts describes. */
export function phraseTable(phrases = NONE): Int32Array {
  const table = tables.get(phrases) ?? build(phrases);
  tables.set(phrases, table);
  return table;
}

function build(phrases: Partial<Phrases>): Int32Array {
  const buckets: { list: number; phrase: string }[][] = Array.from({ length: BUCKETS }, () => []);
  let size = BUCKETS + 2;
  LISTS.forEach((name, list) => {
    for (const line of phrases[name]?.split("\n") ?? []) {
      // A phrase is filed once for each of its first words.
      const [firsts, ...rest] = line.trim().split(" ");
      for (const first of firsts.split("|")) {
        const phrase = [first, ...rest].join(" ");
        buckets[(first.charCodeAt(0) * 31 + (first.charCodeAt(1) || 0)) % BUCKETS].push({ list, phrase });
        size += phrase.length + 3;
      }
    }
  });
  const table = new Int32Array(size);
  let at = BUCKETS + 1;
  buckets.forEach((bucket, index) => {
    table[index] = at;
    for (const { list, phrase } of bucket) {
      table[size - 1] |= 1 << list;
      table[at++] = 1 << list;
      table[at++] = phrase.length;
      for (let k = 0; k < phrase.length; k++) table[at++] = phrase.charCodeAt(k);
      at++;
    }
  });
  table[BUCKETS] = at;
  return table;
}
