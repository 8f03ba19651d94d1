import { readFileSync } from "node:fs";

const TASKS = 20;
const DOCUMENTS_IN_SET = 10;
const SENTENCES_IN_DOCUMENT = 30;
const VOCABULARY = 5000;
const SYLLABLES = [..."bdfgklmnprstv"].flatMap((consonant) => [..."aeiou"].map((vowel) => consonant + vowel));
const FUNCTION_WORDS = ["the", "of", "and", "to", "in", "a", "was", "that", "on", "for", "with", "has"];
const ENDINGS = ["", "", "", "s", "ed", "ing"];

export function readTasks(path) {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.filter((line) => line.trim() !== "").map((line) => JSON.parse(line));
}

/** Tasks of made-up words, the size of twenty news articles each and the same on every run. */
export function generateTasks() {
  let state = 1;
  // The Lehmer generator MINSTD.
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];
  const several = (length, make) => Array.from({ length }, make);

  const stems = several(VOCABULARY, () => several(pick([2, 3, 4]), () => pick(SYLLABLES)).join(""));
  // A log-uniform rank gives Zipf's law.
  const contentWord = () => stems[Math.floor(VOCABULARY ** random())] + pick(ENDINGS);
  const word = () => (random() < 0.4 ? pick(FUNCTION_WORDS) : contentWord());
  const sentence = () => `The ${several(8 + Math.floor(random() * 26), word).join(" ")}.`;
  const documents = () => several(DOCUMENTS_IN_SET, () => several(SENTENCES_IN_DOCUMENT, sentence).join(" "));

  return several(TASKS, () => ({
    topic: several(4, contentWord).join(" "),
    previous: documents(),
    current: documents(),
  }));
}
