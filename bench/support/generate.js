// Made-up text, the same on every run.

const DOCUMENTS_IN_SET = 10;
const SENTENCES_IN_DOCUMENT = 30;
const VOCABULARY = 5000;
const SYLLABLES = [..."bdfgklmnprstv"].flatMap((consonant) => [..."aeiou"].map((vowel) => consonant + vowel));
const FUNCTION_WORDS = ["the", "of", "and", "to", "in", "a", "was", "that", "on", "for", "with", "has"];
const ENDINGS = ["", "", "", "s", "ed", "ing"];

export const several = (length, make) => Array.from({ length }, (_, index) => make(index));

/** The Lehmer generator MINSTD. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function writer(seed = 1) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];

  const stems = several(VOCABULARY, () => several(pick([2, 3, 4]), () => pick(SYLLABLES)).join(""));
  // A log-uniform rank gives Zipf's law. Its first ranks belong to the function words.
  const contentWord = () => stems[Math.floor(20 * (VOCABULARY / 20) ** random())] + pick(ENDINGS);
  const word = () => (random() < 0.4 ? pick(FUNCTION_WORDS) : contentWord());
  const told = [];
  // As in the news, some sentences retell a recent one, which is what gives cross edges.
  const sentence = () => {
    const source = random() < 0.4 ? pick(told.slice(-200)) : undefined;
    told.push(
      source?.map((kept) => (random() < 0.7 ? kept : word())) ?? several(8 + Math.floor(random() * 26), word),
    );
    return `The ${told.at(-1).join(" ")}.`;
  };
  return { contentWord, document: () => several(SENTENCES_IN_DOCUMENT, sentence).join(" ") };
}

/** Tasks the size of twenty news articles each, in four groups with vocabularies of their own. */
export function generateTasks(count) {
  const writers = several(4, (group) => writer(1 + group));
  return several(count, (index) => {
    const group = index % writers.length;
    const { contentWord, document } = writers[group];
    return {
      group,
      topic: several(4, contentWord).join(" "),
      previous: several(DOCUMENTS_IN_SET, document),
      current: several(DOCUMENTS_IN_SET, document),
    };
  });
}

export const generateArticles = (count) => several(count, writer().document);

/** Sentences that all resemble one another, so that the number of similar pairs is quadratic. */
export const ALIKE = {
  "one template": (index) =>
    `The server in rack ${index % 97} reported error ${index} during the nightly backup.`,
  identical: () => "The server in the main rack reported an error during the nightly backup.",
};

/** A task of `size` sentences of one kind in `ALIKE`, half of them read. */
export function alikeTask(kind, size) {
  const half = (first) => several(size / 2, (index) => ALIKE[kind](first + index)).join(" ");
  return { previous: half(0), current: half(size / 2) };
}
