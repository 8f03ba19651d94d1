// The judge's answers. src/ imports this file too, so it holds nothing but enums.

/** What a current sentence is to the reader. From `Restated` on, it is left out of the summary. */
export enum Verdict {
  New,
  /** It replaces an earlier statement. */
  Changed,
  /** It is probably known, in other words. */
  Restated,
  /** An earlier sentence is the same text. */
  Repeat,
  /** A later report replaces it. */
  Outdated,
}

/** What is shown with a sentence, as records of one of these and two numbers. */
export enum Finding {
  /** The verdict and the chance of being new. */
  Verdict,
  /** A sentence, and 1 if it is in other words. */
  Replaces,
  /** A sentence. */
  KnownFrom,
  /** Offsets into a document. */
  NewPart,
  OldFigure,
  NewFigure,
  /** The new figure's value, and the number of its earlier ones. */
  History,
  /** For each of those: its sentence and value, and then its offsets. */
  EarlierValue,
  EarlierFigure,
}
