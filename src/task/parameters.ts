import { type Check, invalid, isRecord, member, record } from "./check.js";

export interface Parameter<T> {
  default: T;
  /** @internal */
  check: Check<T>;
}

/** A default and a check for each of a method's options. */
export type ParameterTable<T> = { [K in keyof T]-?: Parameter<T[K]> };

/** @internal */
export function parameter<T>(defaultValue: NoInfer<T>, check: Check<T>): Parameter<T> {
  return { default: defaultValue, check };
}

/** Checks the options given and fills in the rest. With an empty `field`, names have no prefix. @internal */
export function readOptions<T>(
  table: ParameterTable<T>,
  given: unknown = {},
  field = "options",
  defaults: Partial<T> = {},
): T {
  if (!isRecord(given)) throw invalid(field || "options", "an object", given);
  const names = Object.keys(table) as (keyof T & string)[];
  record(given, field, names, "unknown-option");
  const options = {} as T;
  for (const name of names) {
    const value = given[name];
    options[name] =
      value === undefined
        ? (defaults[name] ?? table[name].default)
        : table[name].check(value, member(field, name));
  }
  return options;
}
