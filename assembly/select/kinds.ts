// What the selector is told of each sentence. src/engine/ imports these too.

/** What a ranking says of a sentence, besides its score. */
export enum Standing {
  Excluded,
  Allowed,
  /** It answers the question or covers an aspect, and so may be picked even if it reads badly. */
  Wanted,
}

/** How a sentence differs from the version of its document that was read last. */
export enum Edit {
  None,
  /** That version had it, whatever the judge says. */
  Kept,
  /** It is news unless it was read elsewhere, word for word. */
  Added,
  /** Reworded, moved, or back after it was dropped. It is news whatever the judge says. */
  Changed,
}
