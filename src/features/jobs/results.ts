// The JSON Schemas of the results. The compiler holds each to the fields of its type.

import type { Schema } from "../../task/schema.js";
import type * as Results from "../../task/types.js";
import type { Changes } from "../changes/changes.js";
import { CHANGE_KINDS } from "../changes/kinds.js";
import type { Digest, Story, StoryOutline } from "../digest/digest.js";
import type { TimelineEntry } from "../timeline.js";

export const string = (description?: string): Schema => ({ type: "string", description });
export const integer = (minimum: number, description?: string): Schema => ({
  type: "integer",
  minimum,
  description,
});
export const oneOf = (names: readonly string[], description?: string): Schema => ({
  ...string(description),
  enum: names,
});
export const array = (items: Schema, description?: string): Schema => ({ type: "array", items, description });
const number = (description?: string): Schema => ({ type: "number", description });
const boolean = (description?: string): Schema => ({ type: "boolean", description });

/** The fields that `T` always has. */
type Always<T> = { [K in keyof T]-?: undefined extends T[K] ? never : K }[keyof T] & string;

export function object<T = Record<string, true>>(
  required: NoInfer<Always<T>>[],
  properties: NoInfer<Record<keyof T, Schema>>,
  title?: string,
): Schema {
  return { title, type: "object", required, properties, additionalProperties: false };
}

const quoteFields = {
  text: string("The source from start to end, with white space collapsed."),
  set: oneOf(["previous", "current"]),
  document: string("The document's id; by default its index in its set."),
  start: integer(0, "A UTF-16 offset into the document's text."),
  end: integer(0),
  section: array(string(), "The headings above it, outermost first."),
  page: integer(1),
};
const IN_EVERY_QUOTE = ["text", "set", "document", "start", "end"] as const;

export const quote = object<Results.Quote>([...IN_EVERY_QUOTE], quoteFields, "Quote");

const earlierValue = object<Results.EarlierValue>(["figure", "value", "quote"], {
  figure: string("As it was written."),
  value: number(),
  quote,
  date: string("That of the quote's document."),
});

const figures = array(
  object<Results.FigureChange>(["before", "after"], {
    before: string(),
    after: string(),
    value: number("The later figure as a number."),
    history: array(earlierValue, "The quantity's earlier values, oldest first."),
  }),
  "The figures that differ from those of the earlier statement.",
);

const noveltyFields = {
  novelty: number("The chance that it says something new."),
  newParts: array(array(integer(0)), "In a partly known sentence, the rest, as offsets into the document."),
  supersedes: array(quote, "The earlier statements that this one changes."),
  figures,
  reworded: boolean("That statement is in other words, so that only the figures can be compared."),
};

const explainedSentence = object<Results.ExplainedSentence>(
  [...IN_EVERY_QUOTE, "score", "verdict", "selected"],
  {
    ...quoteFields,
    score: number("Before any sentence was picked."),
    verdict: oneOf(["new", "changed", "restated", "repeat"]),
    selected: boolean(),
    knownFrom: array(quote, "The read sentences that say it, or its known part."),
    ...noveltyFields,
  },
);

export const explanation = object<Results.Explanation>(
  ["method", "sentences", "solves"],
  {
    method: string(),
    sentences: array(explainedSentence),
    solves: array(
      object<Results.SolverReport>(["status", "iterations", "residual"], {
        status: oneOf(["solved", "iteration-limit"]),
        iterations: integer(0),
        residual: number(),
        gap: number(),
        certified: boolean(),
        edgesPruned: boolean(),
      }),
    ),
  },
  "Explanation",
);

export const summary = object<Results.Summary>(
  ["status", "text", "words", "sentences"],
  {
    id: string(),
    status: oneOf(["ok", "nothing-new", "empty", "over-budget"]),
    text: string("A sentence a line."),
    words: integer(0),
    sentences: array(
      object<Results.SummarySentence>([...IN_EVERY_QUOTE, "score"], {
        ...quoteFields,
        score: number("Comparable within one summary only."),
        aspect: string("The aspect that the sentence stands for."),
        context: { ...quote, description: "The sentence that it leans on, if that is not in the summary." },
        ...noveltyFields,
      }),
    ),
    leftOutAsKnown: integer(1, "How many of the sentences considered were passed over as already read."),
    known: array(explainedSentence, "With showKnown, all that was left out as known."),
    topicFound: boolean("Whether the new documents treat the topic, if there is one."),
    otherNews: integer(0, "With a topic, how many new sentences are off it."),
    aspects: array(string(), "The aspects of a guided summary."),
    missingAspects: array(string(), "Those for which nothing new was found."),
    categoryUnsupported: boolean(
      "The language has no word lists for categories, so the summary is a plain one.",
    ),
    iterationLimit: boolean("A solver stopped at its cap, so that the scores are approximate."),
    explanation,
  },
  "Summary",
);

const storyOutline = {
  documents: array(string(), "The ids of its documents."),
  lead: string("The id of the most typical unread one."),
  headline: string("The lead's title."),
};

export const digest = object<Digest>(
  ["stories", "omitted", "leftOut", "muted"],
  {
    stories: array(
      object<Story>(["documents", "lead", "summary", "sources", "continues"], {
        ...storyOutline,
        summary,
        sources: array(string(), "The ids of its unread documents."),
        also: array(string(), "The titles of those that may be about other events."),
        continues: boolean("Whether a document of this story was read before."),
        since: string("The date of the earliest such document."),
        headlineOnly: boolean("Present if the headline is all there is to show."),
      }),
      "The most important first.",
    ),
    omitted: array(string(), "The documents of the stories that were left out."),
    leftOut: array(object<StoryOutline>(["documents", "lead"], storyOutline), "Those stories."),
    muted: array(string(), "The documents that were muted."),
  },
  "Digest",
);

const changeFields = {
  kind: oneOf(
    CHANGE_KINDS,
    "What an edit touches, or what an added or removed sentence holds. A moved one is under another heading.",
  ),
  importance: number("From 0, for a cosmetic edit, to 1."),
  context: quote,
};
const wholeSentences = array(
  object<Changes["added"][number]>([...IN_EVERY_QUOTE, "kind", "importance"], {
    ...quoteFields,
    ...changeFields,
  }),
);

export const changes = object<Changes>(
  ["added", "removed", "changed"],
  {
    added: wholeSentences,
    removed: wholeSentences,
    changed: array(
      object<Changes["changed"][number]>(["before", "after", "kind", "importance"], {
        before: quote,
        after: quote,
        figures,
        movedFrom: string("The heading or label that it stood under, if that was another."),
        ...changeFields,
      }),
    ),
    topicFound: boolean("Whether any change treats the topic, if there is one."),
    otherChanges: integer(0, "With a topic, how many changes that are more than cosmetic are off it."),
    omitted: object<Required<Changes>["omitted"]>(["substantive", "cosmetic"], {
      substantive: integer(0, "How many such changes did not fit the budget."),
      cosmetic: integer(0),
    }),
  },
  "Changes",
);

export const timeline = object<{ periods: TimelineEntry[] }>(
  ["periods"],
  {
    periods: array(
      object<TimelineEntry>(["period", "summary"], {
        period: string("2031-07-03, the ISO week 2031-W27, or 2031-07, in timeZone."),
        summary,
      }),
      "The earliest first.",
    ),
  },
  "Timeline",
);
