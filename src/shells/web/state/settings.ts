import { computed } from "@preact/signals";
import { storedUnder, write } from "./storage.js";

const DEFAULTS = {
  topic: "",
  digestTopic: "",
  compareTopic: "",
  timelineTopic: "",
  category: "",
  method: "auto",
  /** Empty to detect it. */
  language: "",
  unit: "words" as "words" | "sentences",
  words: 100,
  sentences: 5,
  knownThreshold: 0.5,
  /** The length of a whole digest. */
  totalWords: 400,
  /** Words that keep a story out of the digest, with commas between them. */
  mute: "",
  by: "day" as "day" | "week" | "month",
  /** Whether the timeline also covers what has been read. */
  wholeStory: true,
  /** The keys of the two versions to compare. */
  before: "",
  after: "",
  /** Of text files that are not in UTF-8. */
  encoding: "",
  /** The race's problem: a number of generated sentences, or 0 for the documents. */
  raceSize: 0,
  raceRounds: 15,
  tolerance: 1e-8,
  /** By method and name, as in `qpsum.penalty`. */
  raceParameters: {} as Record<string, number>,
};

export type Settings = typeof DEFAULTS;

/** Each view has a topic of its own, or a question asked of one would hide news in the others. */
export const TOPICS = {
  summary: "topic",
  digest: "digestTopic",
  compare: "compareTopic",
  timeline: "timelineTopic",
} as const;

const chosen = storedUnder("setting ");

export const settings = computed((): Settings => ({ ...DEFAULTS, ...Object.fromEntries(chosen.value) }));

/** A value of `undefined` brings back the default. */
export function change(values: Partial<Settings>): void {
  write(Object.entries(values).map(([name, value]) => [`setting ${name}`, value]));
}
