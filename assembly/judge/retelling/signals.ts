/**
 * The inputs of the model of what is known. A word is missing if no source accounts for it, and shares are of the
 * sentence's content words. "The closest" is the source that accounts for most.
 */
export enum Signal {
  Bias,
  /** The share of missing words, and of those among them that are too common to say much. */
  Missing,
  MissingCommon,
  /** The logarithm of the longest run of missing words, and whether the last word is one. */
  LongestGap,
  MissingEnd,
  /** The share of missing names, and whether a date is missing. */
  MissingName,
  MissingDate,
  /** The share of missing words that stand where the closest has another: "a ban on fishing" for "a ban on swimming". */
  Replaced,
  /** The share of missing words before the first verb. */
  MissingSubject,
  /** The share of one word, if it has a verb such as "has resigned". A short sentence in that tense announces something. */
  Perfect,
  /** Whether a verb is missing while the closest has one of its own, and whether a verb has only a loose match. */
  OtherVerb,
  LooseVerb,
  /** The shares of words that have only a synonym or a loose match, and that are known figures. */
  Synonyms,
  Figures,
  /** Whether the closest has a figure that it lacks. */
  DroppedFigure,
  /** In how many of tense and negation the two differ. */
  OtherTense,
  /** The share of the closest that it retells. */
  Retold,
  /** That, times the logarithms of its length and of the mean run that it copies. Who copies that much edits on purpose. */
  Copied,
  /** The square of the share of the longer of the two that both have, stop words included. */
  SharedWording,
  /** The logarithms of its length, and of the ratio of the two lengths. */
  Length,
  LengthRatio,
  Count,
}
