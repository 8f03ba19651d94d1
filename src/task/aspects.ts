import { define, invalid, list, named, optional, shape, text } from "./check.js";
import { TidingsError } from "./errors.js";
import type { Aspect } from "./inputs.js";

/** The model keeps a table of terms by aspects. */
const MOST_ASPECTS = 64;

const aspectList = list(
  named(
    "Aspect",
    "Something that a guided summary should cover. The name counts as a keyword too.",
    shape<Aspect>({ name: text, keywords: optional(list(text)) }),
  ),
);

export const readAspects = define({ ...aspectList.schema, maxItems: MOST_ASPECTS }, (value, field) => {
  if (Array.isArray(value) && value.length > MOST_ASPECTS) {
    const message = `${field} has ${value.length} entries; the limit is ${MOST_ASPECTS}. Split the task.`;
    throw new TidingsError("limit-exceeded", message, { field });
  }
  const aspects = aspectList(value, field);
  aspects.forEach(({ name }, index) => {
    if (name.trim() === "" || aspects.findIndex((other) => other.name === name) < index) {
      throw invalid(`${field}[${index}].name`, "a name that is not blank and that no other aspect has", name);
    }
  });
  return aspects;
});
