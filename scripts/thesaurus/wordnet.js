// Reads the WordNet that `natural` brings. Its own look-ups seek one word at a time, which would take minutes.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import natural from "natural/lib/natural/wordnet/index.js";

/** By the digit in a sense's key. The last is for adjectives that are defined by another. */
const CLASSES = ["", "n", "v", "a", "r", "a"];

/** Synsets by id, each with its `lemmas` and its `pointers`; and every sense of every lemma. */
export function readWordNet() {
  const { nounData, verbData, adjData, advData } = new natural.WordNet();
  const synsets = new Map();
  for (const { filePath } of [nounData, verbData, adjData, advData]) {
    for (const line of linesOf(filePath)) synsets.set(...parseSynset(line));
  }
  const senses = linesOf(join(dirname(nounData.filePath), "index.sense")).map((line) => {
    const [key, offset, rank, uses] = line.split(" ");
    const [lemma, [digit]] = key.split("%");
    return { lemma, synset: CLASSES[digit] + offset, rank: Number(rank), uses: Number(uses) };
  });
  return { synsets, senses };
}

/** The licence at a file's head is indented. */
function linesOf(path) {
  return readFileSync(path, "latin1")
    .split("\n")
    .filter((line) => /^\S/.test(line));
}

function parseSynset(line) {
  const fields = line.slice(0, line.indexOf("|")).split(" ");
  const idOf = (offset, wordClass) => wordClass.replace("s", "a") + offset;
  const lemmas = Array.from({ length: Number.parseInt(fields[3], 16) }, (_, k) =>
    fields[4 + 2 * k].replace(/\(.*/, ""),
  );
  const first = 5 + 2 * lemmas.length;
  const pointers = Array.from({ length: Number(fields[first - 1]) }, (_, k) => {
    const [symbol, offset, wordClass, ends] = fields.slice(first + 4 * k, first + 4 * k + 4);
    // A pointer between two lemmas has their places, counted from 1. One between whole synsets has 0.
    const [from, to] = [ends.slice(0, 2), ends.slice(2)].map((place) => Number.parseInt(place, 16));
    return { symbol, synset: idOf(offset, wordClass), from, to };
  });
  return [idOf(fields[0], fields[2]), { lemmas, pointers }];
}
