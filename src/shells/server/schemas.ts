// The JSON Schemas of the OpenAPI document. They describe; only the library's checks decide.

import { defaultOptions, methodNames, type Task } from "../../engine/methods/index.js";
import { BLOCK_KINDS, type Block } from "../../task/blocks.js";
import { CATEGORIES } from "../../task/categories.js";
import { BUDGETS } from "../../task/defaults.js";
import type * as Library from "../../task/types.js";
import type { SolverReport } from "../../task/types.js";
import { SHIPPED } from "../../text/language.js";
import { STATUS } from "./refusal.js";

export const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });

const string = (description?: string) => ({ type: "string", description });
const number = (description?: string) => ({ type: "number", description });
const boolean = (description?: string) => ({ type: "boolean", description });
const integer = (minimum: number, description?: string) => ({ type: "integer", minimum, description });
const oneOf = (names: readonly string[], description?: string) => ({ ...string(description), enum: names });
const array = (items: object, description?: string) => ({ type: "array", items, description });

/** The compiler holds `properties` to the fields of `T`. */
function object<T>(required: (keyof T)[], properties: Record<keyof T, object>) {
  return { type: "object", required, properties, additionalProperties: false };
}

const own = { description: "The caller's own. It never affects a summary." };
const reserved = { meta: own, group: own, references: own };

const documents = (description: string) => ({ description, oneOf: [ref("Doc"), array(ref("Doc"))] });

function optionsByMethod(method: string): object {
  const options = Object.entries(defaultOptions(method)).map(([name, value]) => [name, { default: value }]);
  return {
    if: { properties: { method: { const: method } }, required: method === "auto" ? [] : ["method"] },
    // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema.
    then: { properties: { options: object([], Object.fromEntries(options)) } },
  };
}

function task(limits: Required<Library.Limits>): object {
  const limit = (most: number) => ({ ...integer(1), maximum: most, default: most });
  const fields = object<Task>(["current"], {
    id: string("Echoed in the summary."),
    current: documents("The new documents."),
    previous: documents("The documents already read."),
    topic: string("Favours sentences about this."),
    category: oneOf(CATEGORIES, "Guides the summary by the aspects of a kind of story."),
    aspects: array(
      object<Library.Aspect>(["name"], { name: string(), keywords: array(string()) }),
      "Guides it by your own. Give these or a category.",
    ),
    words: integer(1, "The budget in words. Give at most one budget; without any, it is 100 words."),
    sentences: integer(1, "The budget in sentences."),
    ratio: { ...number("The budget as a share of the new sentences."), exclusiveMinimum: 0, maximum: 1 },
    method: { ...oneOf(methodNames, "How sentences are ranked."), default: "auto" },
    options: { type: "object", description: "The method's parameters." },
    guards: { ...boolean("false selects by score alone, repeats included."), default: true },
    language: { ...string(`A language code. These have packs: en ${SHIPPED}.`), default: "en" },
    stopWords: array(string(), "Added to the language's."),
    abbreviations: array(string(), "Added to the language's."),
    limits: object<Library.Limits>([], {
      characters: limit(limits.characters),
      sentences: limit(limits.sentences),
      documents: limit(limits.documents),
    }),
    explain: { ...boolean("Adds an explanation to the summary."), default: false },
    ...reserved,
  });
  const twoBudgets = BUDGETS.map((left) => ({ required: BUDGETS.filter((name) => name !== left) }));
  return { ...fields, not: { anyOf: twoBudgets }, allOf: methodNames.map(optionsByMethod) };
}

const quote = {
  text: string("The source from start to end, with white space collapsed."),
  set: oneOf(["previous", "current"]),
  document: string("The document's id; by default its index in its set."),
  start: integer(0, "A UTF-16 offset into the document's text."),
  end: integer(0),
  section: array(string(), "The headings above it, outermost first."),
  page: integer(1),
};
const QUOTE_FIELDS = Object.keys(quote) as (keyof Library.Quote)[];
const novelty = {
  novelty: number("The chance that it says something new."),
  newParts: array(array(integer(0)), "In a partly known sentence, the rest, as offsets into the document."),
  supersedes: array(ref("Quote"), "The earlier statements that this one changes."),
  figures: array(
    object<Library.FigureChange>(["before", "after"], { before: string(), after: string() }),
    "The figures that differ from those of the first statement in supersedes.",
  ),
  reworded: boolean("That statement is in other words, so that only the figures can be compared."),
};

const failure = object(["code", "message"], {
  code: oneOf(Object.keys(STATUS), "Stable between releases."),
  message: string("The cause and the mend."),
  field: string("The path of the field at fault, such as current[2].date, where there is one."),
});

export function describeSchemas(limits: Required<Library.Limits>): Record<string, object> {
  return {
    Task: task(limits),
    Doc: { oneOf: [string("The text itself."), ref("Document")] },
    Document: object<Library.Document>(["text"], {
      text: string(),
      id: string("Names the document in quotes."),
      title: string(),
      date: string("ISO 8601 or RFC 2822."),
      url: string("A label. It is never fetched."),
      source: { type: "string", description: "Who published it." },
      spans: array({ ...array(integer(0)), minItems: 2, maxItems: 2 }, "Your own sentence boundaries."),
      blocks: array(
        object<Block>(["start", "end", "kind"], {
          start: integer(0),
          end: integer(0),
          kind: oneOf(BLOCK_KINDS),
          level: integer(1),
          page: integer(1),
        }),
        "Its structure.",
      ),
      ...reserved,
    }),
    Quote: object<Library.Quote>(QUOTE_FIELDS, quote),
    Summary: object<Library.Summary>(["status", "text", "words", "sentences"], {
      id: string(),
      status: oneOf(["ok", "nothing-new", "empty", "over-budget"]),
      text: string("A sentence a line."),
      words: integer(0),
      sentences: array(
        object<Library.SummarySentence>([...QUOTE_FIELDS, "score"], {
          ...quote,
          score: number("Comparable within one summary only."),
          aspect: string("The aspect that the sentence stands for."),
          ...novelty,
        }),
      ),
      leftOutAsKnown: integer(1, "How many sentences were passed over as already read."),
      topicFound: boolean("Whether the new documents treat the topic, if there is one."),
      aspects: array(string(), "The aspects of a guided summary."),
      missingAspects: array(string(), "Those for which nothing new was found."),
      iterationLimit: boolean("A solver stopped at its cap, so that the scores are approximate."),
      explanation: ref("Explanation"),
    }),
    Explanation: object<Library.Explanation>(["method", "sentences", "solves"], {
      method: string(),
      sentences: array(
        object<Library.ExplainedSentence>([...QUOTE_FIELDS, "score", "verdict", "selected"], {
          ...quote,
          score: number("Before any sentence was picked."),
          verdict: oneOf(["new", "changed", "restated", "repeat"]),
          selected: boolean(),
          knownFrom: array(ref("Quote"), "The read sentences that say it, or its known part."),
          ...novelty,
        }),
      ),
      solves: array(
        object<SolverReport>(["status", "iterations", "residual"], {
          status: oneOf(["solved", "iteration-limit"]),
          iterations: integer(0),
          residual: number(),
          gap: number(),
          certified: boolean(),
          edgesPruned: boolean(),
        }),
      ),
    }),
    Error: object(["error"], { error: failure }),
    ErrorLine: object(["error"], {
      id: string("The task's, if it has one."),
      line: integer(1, "The task's line. Absent from a last line that says why the batch was cut short."),
      error: failure,
    }),
    Health: object(["status", "version"], { status: oneOf(["ok"]), version: string() }),
  };
}
