// The one description of what each job takes. A line gives a field's name, its documentation, its check and its
// default. The checks, the JSON Schemas and the types in inputs.ts all follow from it: after a change here, run
// `npm run types`. A document's own fields are in document.ts.

import { readAspects } from "./aspects.js";
import { CATEGORIES } from "./categories.js";
import {
  about,
  callback,
  choice,
  define,
  flag,
  invalid,
  list,
  named,
  number,
  optional,
  orEmpty,
  shape,
  text,
} from "./check.js";
import { readDocuments } from "./document.js";
import { readLimits } from "./limits.js";

const count = number({ min: 1, integer: true });
const category = named("Category", "A kind of story, whose aspects guide the summary.", choice(CATEGORIES));

/** Only the method knows its parameters, so it checks them later. */
const methodOptions = define({ type: "object" }, (value) => value);

const mute = named(
  "Mute",
  "What the user does not want to hear of.",
  shape({
    words: about(
      "Words or phrases, in a document's title or text and in any inflection.",
      orEmpty(list(text)),
    ),
    sources: about(
      "Feeds by title, path or address, or hosts, which cover their subdomains.",
      orEmpty(list(text)),
    ),
  }),
);

const timeZone = define({ type: "string" }, (value, field) => {
  const name = text(value, field);
  try {
    return new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    throw invalid(field, "a time zone, such as Europe/Berlin or UTC", value);
  }
});

export const TASK_FIELDS = {
  id: about("Echoed in the summary.", optional(text)),
  current: about("The new documents.", readDocuments),
  previous: about("The documents already read.", orEmpty(readDocuments)),
  topic: about("A subject or a question, which the summary then favours.", optional(text, "")),
  category: optional(category),
  aspects: about("Guides the summary by your own aspects. Give these or a category.", optional(readAspects)),
  words: about(
    "The budget in words. Give at most one budget; without any, it is 100 words.",
    optional(count),
  ),
  sentences: about("The budget in sentences.", optional(count)),
  ratio: about(
    "The budget as a share of the sentences in `current`, rounded up.",
    optional(number({ above: 0, max: 1 })),
  ),
  tokens: about(
    "The budget in a language model's tokens, which the whole `text` never passes.",
    optional(count),
  ),
  characters: about("The budget in UTF-16 code units, which the whole `text` never passes.", optional(count)),
  countTokens: about(
    "Counts a text's tokens, for the budget `tokens`. Without it they are estimated, erring high.",
    optional(callback<(text: string) => number>("(text: string) => number")),
  ),
  method: about("How sentences are ranked.", optional(text, "auto")),
  options: about("The method's parameters.", optional(methodOptions)),
  guards: about("`false` selects by score alone, repeats included.", optional(flag, true)),
  knownThreshold: about(
    "A sentence is left out from this chance of being known on. With 1, only repeats are.",
    optional(number({ above: 0, max: 1 }), 0.5),
  ),
  language: about("A language tag, such as `de` or `en-GB`.", optional(text, "en")),
  stopWords: about("Added to the language's stop words.", orEmpty(list(text))),
  abbreviations: about("Added to the language's abbreviations.", orEmpty(list(text))),
  limits: orEmpty(readLimits),
  showKnown: about("Adds `known` to the summary: all that was left out as known.", optional(flag)),
  explain: about("Adds an `explanation` to the summary.", optional(flag, false)),
};

/** What a digest takes besides a task's fields. */
export const DIGEST_FIELDS = {
  stories: about("At most this many stories with news are summarized. By default, all.", optional(count)),
  totalWords: about(
    "The budget in words for the whole digest, headlines included. The other budgets are for each story.",
    optional(count),
  ),
  mute: about("Leaves documents out of the digest.", optional(mute)),
};

/** What a timeline takes besides a task's fields. */
export const TIMELINE_FIELDS = {
  by: about("The length of a period.", optional(choice(["day", "week", "month"]), "day")),
  timeZone: about("Where the periods begin at midnight, such as `Europe/Berlin`.", optional(timeZone, "UTC")),
};

/** What `changes` takes besides the two versions. */
export const CHANGES_FIELDS = {
  topic: about(
    "Lists only the changes that have a word of this, in them or in a heading above.",
    optional(text, ""),
  ),
  words: about(
    "A budget in quoted words, old and new. Give at most one; by default there is none.",
    optional(count),
  ),
  sentences: about("A budget in changes.", optional(count)),
  tokens: about("A budget in tokens of the quotes.", optional(count)),
  characters: about("A budget in UTF-16 code units of the quotes.", optional(count)),
  countTokens: TASK_FIELDS.countTokens,
  language: TASK_FIELDS.language,
  abbreviations: TASK_FIELDS.abbreviations,
  limits: orEmpty(define({ ...readLimits.schema }, (value, field) => readLimits(value ?? {}, field))),
};
