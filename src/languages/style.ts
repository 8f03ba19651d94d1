/**
 * How a language's pages and prose are written. The patterns see one sentence, with single spaces, and have no
 * `g` or `y` flag. Those marked "lower" see it in lower case from its first word on, which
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
}
