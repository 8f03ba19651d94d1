import { aspectsOf } from "./categories.js";
import { type Checks, invalid, isRecord, orEmpty, shape } from "./check.js";
import { BUDGETS } from "./defaults.js";
import { distrustFutureDates, RESERVED_FIELDS, readDocumentsWithVectors } from "./document.js";
import { TidingsError } from "./errors.js";
import { TASK_FIELDS } from "./fields.js";
import { checkInputSize } from "./limits.js";

export const DEFAULT_WORDS = 100;

export interface Budget {
  unit: (typeof BUDGETS)[number];
  amount: number;
}

/** What a table of checks gives. A field that may be `undefined` is optional. */
export type Checked<
  Table extends Checks<Record<string, unknown>>,
  T = { [K in keyof Table]: ReturnType<Table[K]> },
> = Partial<T> & {
  [K in keyof T as undefined extends T[K] ? never : K]: T[K];
};

/**
 * A task with its defaults filled in, its category turned into `aspects`, and its one budget found.
 * Its method, options and language are still to be looked up.
 */
export type CheckedTask = Omit<Checked<typeof TASK_FIELDS>, Budget["unit"]> & { budget: Budget };

export function readBudget(amounts: Partial<Record<Budget["unit"], number>>): Budget {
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

/** Makes the check of a task that has some `extra` fields, as a digest's has. */
export function taskCheck<Extra extends Checks<Record<string, unknown>>>(
  extra: Extra,
): (task: unknown) => CheckedTask & Checked<Extra> {
  const readFields = shape<unknown>({ ...TASK_FIELDS, ...extra }, RESERVED_FIELDS);
  return (task) => {
    if (!isRecord(task)) throw invalid("task", 'an object such as { current: "Some text." }', task);
    checkInputSize(TASK_FIELDS.limits(task.limits, "limits"), task);
    const fields = readFields(task, "") as Checked<typeof TASK_FIELDS> & Checked<Extra>;
    const { category, aspects } = fields;
    if (category && aspects?.length) {
      const message = "category and aspects both name the aspects. Give only one.";
      throw new TidingsError("invalid-value", message, { field: "aspects" });
    }
    distrustFutureDates(fields.previous, fields.current);
    if (category) fields.aspects = aspectsOf(category);
    else if (aspects?.length === 0) fields.aspects = undefined;
    return Object.assign(fields, { budget: readBudget(fields) });
  };
}

export const checkTask: (task: unknown) => CheckedTask = taskCheck({});

/** For a plain summary, the one job whose documents may have `vectors`. */
export const checkPlainTask: (task: unknown) => CheckedTask = taskCheck({
  current: readDocumentsWithVectors,
  previous: orEmpty(readDocumentsWithVectors),
});
