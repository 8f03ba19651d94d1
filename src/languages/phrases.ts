/**
 * Phrases that show what a sentence is for. Each list has a phrase a line, in lower case, with a space between
 * words and around punctuation:
 *
 *     sign up|in        either word          photo*        any ending
 *     figure #          a number             it is ~ that  up to four words
 *     references $      the end of the sentence
 *
 * A phrase starts with a word, or with at least three letters of one. Those marked "opening" count only at the start of a sentence.
 */
export interface Phrases {
  /** Opening: a site's own message. */
  notices: string;
  /** What only furniture says. */
  mentions: string;
  /** A date or time as captions and headlines have it. */
  stamps: string;
  /** Opening: a photograph's credit, which shows the sentence before it to be a caption. */
  credits: string;
  /** Opening: a byline or time stamp, if little but names and figures follows. */
  labels: string;
  /** Opening: words that stand for something said before, or join the sentence to it. */
  pointsBack: string;
  /** Pronouns for one person, and for things or several. */
  personPronouns: string;
  thingPronouns: string;
  /** Nouns for a person, and words after which a name is seldom a person's. */
  persons: string;
  beforeThings: string;
  /** Words before a name that says where or whose. */
  beforePlaces: string;
  /** The definite article. */
  definite: string;
  /** Nouns that fit anything, and so after that article stand for something named before. */
  vague: string;
  /** Words that point at something named before, wherever they stand. */
  demonstratives: string;
  /** Words that add to something said before. */
  adds: string;
  /** Exceptions to all that leans. */
  standsAlone: string;
  /** Words that put an event on a day. */
  days: string;
  /** A reference to something that a summary cannot show. */
  pointsAway: string;
  /** Words that announce the code, table or list below. */
  introductions: string;
  /** Auxiliaries and verbs in the past, which tell a report from a name or a caption. */
  verbs: string;
  /** Verbs that tell how things are or may be. */
  states: string;
  /** In the heading of a section that gives the point in advance. */
  keyHeadings: string;
  /** In the heading of one that gives it afterwards. */
  closingHeadings: string;
  /** Words with which authors state what they did, found or decided. */
  findings: string;
}
