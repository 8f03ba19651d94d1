// The model's inputs, in the order in which assembly/content/ weighs them. Counts enter as logarithms.

export const BIGRAM_SIGNALS = [
  "bias",
  "size",
  "peakSalience",
  "sentences",
  "documents",
  "readDocuments",
  "unread",
  "unreadDocuments",
  "unreadToday",
  "unreadSalience",
  "wordCount",
  "wordLead",
  "wordFocus",
  "stopPair",
  "stopPairCount",
  "stopCount",
  "capital",
  "name",
  "dayWord",
  "speechWord",
  "personalWord",
  "topicWord",
] as const;

/** A bigram takes the mean of these over its sentences. */
export const SENTENCE_SIGNALS = [
  "salience",
  "openingSalience",
  "position",
  "length",
  "freshWords",
  "lateDay",
  "quietDay",
  "event",
  "past",
  "personal",
  "speech",
  "hedge",
  "figure",
  "relevance",
  "nearbyRelevance",
  "passageRelevance",
] as const;

export type Signal = (typeof BIGRAM_SIGNALS)[number] | (typeof SENTENCE_SIGNALS)[number];

/** Articles, or long texts such as stories and transcripts. */
export type Genre = "news" | "long";
