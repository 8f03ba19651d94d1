/**
 * Phrases that show what a sentence is for. Each list has a phrase a line, in lower case, with a space between
 * words and around punctuation:
 *
 *     sign up|in        either word          photo*        any ending
 *     figure #          a number             it is ~ that  up to four words
 *     references $      the end of the sentence
 *
 * A phrase starts with letters. Those marked "opening" count only at the start of a sentence.
 */
export interface Phrases {
  /** Opening: a site's own message. */
  notices: string;
  /** What only furniture says. */
  mentions: string;
  /** The full date with which agencies end a caption. */
  captionEnds: string;
  /** Opening: the date with which others start one. */
  captionStarts: string;
  /** Opening: a photograph's credit, which shows the sentence before it to be a caption. */
  credits: string;
  /** Opening: a byline or time stamp, if little but names and figures follows. */
  labels: string;
  /** Opening: words that stand for something said before, or join the sentence to it. */
  pointsBack: string;
  /** Opening: exceptions to those. */
  standsAlone: string;
  /** A quotation's speaker who is only a pronoun. */
  unnamedSpeakers: string;
  /** A reference to something that a summary cannot show. */
  pointsAway: string;
  /** Words that announce the code, table or list below. */
  introductions: string;
  /** Common verbs, which tell a short sentence from a name. */
  verbs: string;
  /** In the heading of a section that gives the point in advance. */
  keyHeadings: string;
  /** In the heading of one that gives it afterwards. */
  closingHeadings: string;
  /** Words with which authors state what they did, found or decided. */
  findings: string;
}
