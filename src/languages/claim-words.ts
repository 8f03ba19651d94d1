/** What a pack sees of a word or figure in a sentence. */
export interface Part {
  key: string;
  kind: string;
  figure?: { bound: string };
  tense: string;
  tie: string;
  opens: boolean;
  clause: number;
}

/**
 * The words by which sentences are compared. A list is words with white space between. In a list of groups,
 * commas part the groups, and the first word of a group names it.
 */
export interface ClaimWords {
  /** Matches a word of a script that these lists do not cover. Without it, they are taken to cover none fully. */
  foreign?: RegExp;
  /** Respells a sentence before it is read, with figures as English writes them. */
  rewrite?(sentence: string): string;
  /** Whether two sentences differ only by a word order that English lacks. */
  isReordering?(a: readonly Part[], b: readonly Part[]): boolean;
  /** Spells out a contraction, with spaces between the words. */
  expand?(word: string): string;
  /** The ending that marks a word's tense, which its stem has lost. */
  tenseOf?(word: string): string;
  /** Groups of one word's spellings. An underscore joins the words of a phrase. */
  spellings: string;

  /** Words that assert nothing, such as articles. */
  fillers: string;
  /** Words that start a clause and assert nothing else: "and". */
  joiners: string;
  /** Those that also end the reach of a negation: "but". */
  turns: string;
  /** Words that bring in a reported statement: "said", "that". */
  reporters: string;
  /** Groups of prepositions and auxiliaries, which tie the next word to the sentence. */
  ties: string;
  /** Ties that start a clause which is true on its own: "because". */
  subordinators: string;
  /** Ties that a date may go without. */
  dateTies: string;

  negations: string;
  modals: string;
  /** Words that leave open what follows them: "expected". Matched by stem, as are the next four lists. */
  hedges: string;
  /** Words that put their whole sentence in doubt: "denied", "if". */
  denials: string;
  /** Words without which the next one means something else: "deputy", "almost". */
  qualifiers: string;
  /** Groups of words that mean much the same. */
  synonyms: string;
  /** Groups with a slash between their two sides. */
  opposites: string;
  /** Prefixes that make a word its opposite. */
  negativePrefixes: string;
  /** Words that tell like things apart, as names do: "north". */
  distinguishers: string;
  /** Pronouns whose meaning depends on the speaker or on the sentence before. */
  pronouns: string;
  /** Words that an update adds without changing its subject: "now". */
  timeAdverbs: string;

  numbers: Readonly<Record<string, number>>;
  /** Words that multiply the number before them. */
  scales: Readonly<Record<string, number>>;
  /** The same, but only in a sum of money. */
  moneyScales: Readonly<Record<string, number>>;
  /** The word between a hundred and the rest of a number, and the word for a negative sign. */
  numberJoiner: string;
  minus: string;
  /** Matches the letters after the digits of an ordinal. */
  ordinals: RegExp;
  /** Groups of one unit's spellings. */
  units: string;
  /** Units that make a figure a time of day or an age, which names a thing rather than counts it. */
  namingUnits: string;
  /** Groups of words before a figure, named ">", "<", "≥" and "~". */
  bounds: string;
  months: string;
  /** Weekdays and the like. */
  days: string;
  /** Nouns after which a figure is a name ("gate 4"), and nouns after which it is a measure even so. */
  labels: string;
  grades: string;
}
