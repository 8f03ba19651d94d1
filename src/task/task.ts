import { readAspects } from "./aspects.js";
import { aspectsOf, CATEGORIES } from "./categories.js";
import { choice, flag, invalid, isRecord, list, number, optional, shape, text } from "./check.js";
import { BUDGETS } from "./defaults.js";
import { RESERVED_FIELDS, readDocuments } from "./document.js";
import { TidingsError } from "./errors.js";
import { checkInputSize, readLimits } from "./limits.js";
import type { Aspect } from "./types.js";

const DEFAULT_WORDS = 100;

export interface Budget {
  unit: (typeof BUDGETS)[number];
  amount: number;
}

const count = number({ min: 1, integer: true });
const texts = list(text);

/** A line a field: the known names and the checked type both follow from this table. */
const taskFields = shape(
  {
    id: optional(text),
    current: readDocuments,
    previous: (value = [], field) => readDocuments(value, field),
    topic: optional(text, ""),
    category: optional(choice(CATEGORIES)),
    aspects: optional(readAspects),
    words: optional(count),
    sentences: optional(count),
    ratio: optional(number({ above: 0, max: 1 })),
    method: optional(text, "auto"),
    options: (value) => value,
    guards: optional(flag, true),
    language: optional(text, "en"),
    stopWords: (value = [], field) => texts(value, field),
    abbreviations: (value = [], field) => texts(value, field),
    limits: (value = {}, field) => readLimits(value, field),
    explain: optional(flag, false),
  },
  RESERVED_FIELDS,
);

/** A task with its defaults filled in. Its method, options and language are still to be looked up. */
export type CheckedTask = Omit<
  ReturnType<typeof taskFields>,
  Budget["unit"] | "id" | "category" | "aspects"
> & {
  /** The task's own, or its category's. Absent unless the summary is guided. */
  aspects?: Aspect[];
  id?: string;
  budget: Budget;
};

function readBudget(amounts: Record<Budget["unit"], number | undefined>): Budget {
  const [unit = "words", extra] = BUDGETS.filter((name) => amounts[name] !== undefined);
  if (extra) {
    throw new TidingsError(
      "invalid-value",
      `${unit} (${amounts[unit]}) and ${extra} (${amounts[extra]}) are both budgets. Give only one.`,
      { field: extra },
    );
  }
  return { unit, amount: amounts[unit] ?? DEFAULT_WORDS };
}

export function checkTask(task: unknown): CheckedTask {
  if (!isRecord(task)) throw invalid("task", 'an object such as { current: "Some text." }', task);
  checkInputSize(readLimits(task.limits === undefined ? {} : task.limits, "limits"), task);
  const { words, sentences, ratio, category, aspects, ...fields } = taskFields(task, "");
  if (category && aspects?.length) {
    const message = "category and aspects both name the aspects. Give only one.";
    throw new TidingsError("invalid-value", message, { field: "aspects" });
  }
  const guided = category ? { aspects: aspectsOf(category) } : aspects?.length ? { aspects } : {};
  return Object.assign(fields, guided, { budget: readBudget({ words, sentences, ratio }) });
}
