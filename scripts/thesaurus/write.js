// Writes the table as the data of assembly/text/thesaurus.ts.

const KIND_BITS = 2;

/** A bit each, which a word has if it passes the test. The core imports them by these names. */
const TRAITS = {
  MAY_BE_VERB: ({ verb }) => verb > 0.05,
  MOSTLY_VERB: ({ verb }) => verb > 0.5,
  IRREGULAR_PAST: ({ isPast }) => isPast,
  COMMON_WORD: ({ rank }) => rank < 5000,
  MOSTLY_NAME: ({ isName }) => isName,
};

const UNKNOWN = { stem: "", links: [], isName: true };

export function thesaurusSource(words) {
  const entries = new Map(words.map(({ stem }, entry) => [stem, entry]));
  const bitsOf = (word) => Object.values(TRAITS).reduce((bits, test, bit) => bits | (test(word) << bit), 0);
  const data = (name, type, values) => `export const ${name} = memory.data<${type}>([${values}]);`;
  // One more, for words that have no entry. Those are taken for names.
  const byEntry = (name, valueOfWord) => data(name, "u8", [...words, UNKNOWN].map(valueOfWord));
  const links = words.flatMap(({ links }) =>
    links.map(([stem, kind]) => (entries.get(stem) << KIND_BITS) | kind),
  );
  return [
    "// Written by scripts/thesaurus/write.js, from WordNet 3.1. Copyright 2011 by Princeton University.",
    `export const WORD_COUNT: i32 = ${words.length};`,
    ...Object.keys(TRAITS).map((name, bit) => `export const ${name}: i32 = ${1 << bit};`),
    data("LETTERS", "u8", [...Buffer.from(words.map(({ stem }) => stem).join(""))]),
    data("LINKS", "u16", links),
    byEntry("STEM_LENGTHS", ({ stem }) => stem.length),
    byEntry("LINK_COUNTS", ({ links }) => links.length),
    byEntry("TRAITS", bitsOf),
  ].join("\n");
}
