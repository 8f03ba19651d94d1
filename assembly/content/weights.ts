// Names for the numbers of fitted.ts, in their order. Counts enter as logarithms.
import { WEIGHTS } from "./fitted";

/** Of the log-odds that a bigram would be in a person's summary. */
@unmanaged
export class ContentWeights {
  bias!: f64;
  /** The number of sentences of prose. */
  size!: f64;
  /** The highest salience among its sentences. */
  peakSalience!: f64;
  /** How many current sentences, current documents and read documents hold it. */
  sentences!: f64;
  documents!: f64;
  readDocuments!: f64;
  /** That no read document holds it, alone and times three other signals: the last is that one of its sentences names a day. */
  unread!: f64;
  unreadDocuments!: f64;
  unreadSalience!: f64;
  unreadDated!: f64;
  /** The lower of its two words' tallies: see tallies.ts. */
  wordCount!: f64;
  wordLead!: f64;
  /** That both are stop words, and how common its stop word is. */
  stopPair!: f64;
  stopCount!: f64;
  /** That one word is in a list of cues. */
  dayWord!: f64;
  speechWord!: f64;
  personalWord!: f64;
  topicWord!: f64;

  // The rest describe a sentence, and a bigram takes the mean over its sentences.
  salience!: f64;
  position!: f64;
  length!: f64;
  /** That it has a word from a list of cues, or a number. */
  event!: f64;
  personal!: f64;
  speech!: f64;
  figure!: f64;
  /** How well it meets the topic, and how well the next few sentences do. */
  relevance!: f64;
  nearbyRelevance!: f64;
}

/** Of the logarithm of a sentence's worth in a single document. */
@unmanaged
export class PlacementWeights {
  /** The logarithm of its score under the content model. */
  content!: f64;
  /** Its place in the document if anything was read, and its place in its section. */
  positionIfRead!: f64;
  sectionPosition!: f64;
  /** That it stands in the first section with prose, under a heading such as "Abstract", or such as "Conclusions". */
  firstSection!: f64;
  keySection!: f64;
  closingSection!: f64;
  listItem!: f64;
  /** That it has a number, and a sum of money among its first words. */
  figure!: f64;
  earlyAmount!: f64;
  /** That it has words such as "we found", and that it says on which day. */
  finding!: f64;
  dated!: f64;
  length!: f64;
  /** The share of its bigrams that were read. */
  read!: f64;
}

/** A column of the content model for each genre, and then the placement model. */
export function weightsAt<Weights>(column: i32): Weights {
  return changetype<Weights>(changetype<usize>(WEIGHTS) + column * offsetof<ContentWeights>());
}
