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
  /** The share of missing words that stand where the closest has another: "a ban on fishing" for "a ban on swimming". */
  Replaced,
  /** The share of one word, if it has a verb such as "has resigned". A short sentence in that tense announces something. */
  Perfect,
  /** Whether a verb has only a loose match. */
  LooseVerb,
  /** The share of known figures. */
  Figures,
  /** Whether the closest has a figure that it lacks. */
  DroppedFigure,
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
