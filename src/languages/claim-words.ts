/**
 * The words by which sentences are compared. A list is words with white space between, in lower case. In a list of
 * groups, commas part the groups, whose words count as one. An underscore joins the words of a phrase, and a final
 * asterisk lets an entry be the start of a longer word.
 */
export interface ClaimWords {
  /** Groups of one word's spellings. */
  spellings: string;
  /** Words that assert nothing, such as articles. */
  fillers: string;
  /** Words that start a clause and assert nothing else: "and", "but". */
  joiners: string;
  /** Words that bring in a reported statement: "said", "that". */
  reporters: string;
  /** Groups of the forms of "be". */
  auxiliaries: string;
  /** Groups. */
  prepositions: string;
  /** The prepositions of a passive's agent ("by"), of a former value ("from") and of a place ("in"). */
  agents: string;
  origins: string;
  locatives: string;
  /** Words that bring in a condition when they are in a rule or a plan: "with your consent". */
  limits: string;
  /** Words that always do: "unless". */
  conditions: string;
  negations: string;
  /** Groups. */
  modals: string;
  /** Verbs in the past tense that do not end in "ed". Only with this list is a sentence's tense known. */
  pastVerbs: string;
  /** Without that list, a sentence is taken for a report unless it has a modal or one of these: "tendrá". */
  futureVerbs: string;
  /** Words without which the next one means something else: "deputy", "almost". */
  qualifiers: string;
  /** Words that tell like things apart, as names do: "north". */
  distinguishers: string;
  /** Prefixes that make a word its opposite. */
  negativePrefixes: string;

  numbers: Readonly<Record<string, number>>;
  /** Words that multiply the number before them. One that is a unit too, as "m" is, does so only in a sum of money. */
  scales: Readonly<Record<string, number>>;
  /** The "and" of "two hundred and six". */
  numberJoiners: string;
  /** The "to" of "10 to 20", and the "and" of "between 10 and 20". */
  ranges: string;
  /** Four groups of words before a figure: more than, less than, at least, about. */
  bounds: string;
  /** Groups of one unit's spellings, its sign first. */
  units: string;
  /** Groups of words that make a number a time of day. */
  clocks: string;
  /** Words such as "third". Those with the value 0 are endings, as in "3rd". */
  ordinals: Readonly<Record<string, number>>;
  /** Nouns after which a number is a name ("gate 4"), and units that make it one ("year old"). */
  labels: string;
  /** Groups, or plain lists. */
  months: string;
  days: string;
  /** Words of a running total ("so far"), of a step or a part ("another", "five of") and of a rate ("a day"). */
  totals: string;
  increments: string;
  rates: string;
  /** What a page counts by itself ("views"), its relative times ("minutes ago") and its time stamps ("last updated"). */
  counters: string;
  relativeTimes: string;
  stamps: string;
  hasDecimalComma: boolean;
  /** Whether all nouns have a capital, so that none marks a name. */
  hasCapitalNouns: boolean;
  /** Whether it negates within a word too, which no list can cover. Then a repeat must have every word. */
  negatesWithinWords: boolean;

  // These lists hold single words, and are matched by stem.
  /** Words that leave open what follows them: "expected". */
  hedges: string;
  /** Words that put their whole sentence in doubt: "denied". */
  denials: string;
  /** Words that state a duty or a right, as modals do: "liable". */
  duties: string;
  /** Words that state a decision or a fee: "approved". */
  decisions: string;
  /** Words beside a date that is a matter of record: "met", "effective". */
  records: string;
  /** Words after which a thing has only been asked for: "called for". */
  requests: string;
  /** Words that tell of one more: "also". */
  additions: string;
  /** Words before a noun that is known ("the"), before a verb that has no tense ("to"), and before one in the perfect. */
  determiners: string;
  infinitives: string;
  perfects: string;
  /** Words that give an event another day: "postponed". */
  reschedulings: string;
  /** Words before the number of a part of a document: "clause". */
  references: string;
  /** Groups with a slash between their two sides. */
  opposites: string;
  /** Nouns for anybody, and for lengths of time. */
  people: string;
  durations: string;
  /** Words that give a figure as a running total ("number", "reach"), and that only pass it on ("confirm"). */
  amounts: string;
  reportings: string;
  /** Words for a rise or a fall, and words that announce a new value in another way: "revised", "now". */
  moves: string;
  revisions: string;
  /** Words that stand for a place: "worldwide". */
  everywhere: string;
  /** Words that bring in something not mentioned before: "a". */
  indefinites: string;
  /** Groups of words for the state of what is counted: dead, missing. */
  tallies: string;
  /** The same for a figure with a unit: cost, price. */
  levels: string;
}
