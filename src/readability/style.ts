/**
 * How a language's pages and prose are written. The patterns see one sentence, with single spaces, and have no
 * `g` or `y` flag unless they say so.
 */
export interface Style {
  /** Bylines, captions, credits and a site's own messages. */
  furniture: readonly RegExp[];
  /** An opening word that stands for something said before. */
  pointsBack: RegExp;
  /** An opening word that joins the sentence to the one before. */
  carriesOn: RegExp;
  /** A quotation's speaker who is only a pronoun. */
  unnamedSpeaker: RegExp;
  /** A sign of a verb, in a sentence of very few words. */
  verb: RegExp;
  /** Global, for any white space: it ends where a sentence evidently starts, though no stop came before. */
  beforeSentence: RegExp;
  /** The same for the end of a byline, credit or time stamp, each tried only where its string occurs. */
  runIns: readonly (readonly [string, RegExp])[];
}
