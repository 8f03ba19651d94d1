/**
 * How a language's pages and prose are written. The patterns see one sentence, with single spaces, and have no
 * `g` or `y` flag unless they say so. Those marked "lower" see it in lower case from its first word on, which
 * makes them several times quicker to compile.
 */
export interface Style {
  /** Lower: a site's own message. */
  notice: Pick<RegExp, "test">;
  /** Bylines, captions and credits. */
  furniture: readonly RegExp[];
  /** The start of a photograph's credit, which shows the sentence before it to be a caption. */
  credit: RegExp;
  /** Lower: an opening word that stands for something said before. */
  pointsBack: RegExp;
  /** Lower: an opening word that joins the sentence to the one before. */
  carriesOn: RegExp;
  /** A quotation's speaker who is only a pronoun. */
  unnamedSpeaker: RegExp;
  /** Lower: a sign of a verb, in a sentence of very few words. */
  verb: RegExp;
  /** Global, for any white space: the first word of a sentence that evidently starts with no stop before it. */
  sentenceStart: RegExp;
  /** Likewise global: a byline, credit or time stamp up to the next word, each tried only where its string occurs. */
  runIns: readonly (readonly [string, RegExp])[];
}
