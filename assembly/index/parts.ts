// What the core and src/wasm/text.ts must agree on. Both import this file.

/** Who stems a language's words. */
export enum Stemmer {
  None,
  Core,
  Pack,
}

/** The arrays that JavaScript reads and writes in place. */
export enum Part {
  Characters,
  Inbox,
  TextStarts,
  DocumentStarts,
  Start,
  End,
  Words,
  Document,
  Block,
  Kind,
  Offsets,
  Tokens,
  Frequency,
  StemOfTerm,
  TermOfStem,
  StemStarts,
  Letters,
}
