/// <reference lib="es2024.string" />
// Small checks that combine into larger ones. Each also carries the JSON Schema of what it accepts.

import { type ErrorCode, TidingsError } from "./errors.js";
import { advice, brief, invalid, isRecord, member, show, unknownName } from "./messages.js";
import type { Schema } from "./schema.js";

export { invalid, isRecord, member, show, unknownName };

export interface Check<T> {
  /** Returns the value with its type known, or throws a `TidingsError` that names `field`. */
  (value: unknown, field: string): T;
  schema?: Schema;
  /** Whether it accepts `undefined`. */
  isOptional?: boolean;
}

/** A check for each field of `T`. */
export type Checks<T> = { [K in keyof T]: Check<T[K]> };

/** Makes a check from a schema, and a function that enforces it. */
export function define<T>(schema: Schema, check: (value: unknown, field: string) => T): Check<T> {
  return Object.assign(check, { schema });
}

/** The same check, with more keywords in its schema. */
function annotate<T>(check: Check<T>, keywords: Schema): Check<T> {
  const copy = define({ ...check.schema, ...keywords }, (value, field) => check(value, field));
  return Object.assign(copy, { isOptional: check.isOptional });
}

/** A string of whole characters. */
export const text: Check<string> = define({ type: "string" }, (value, field) => {
  if (typeof value !== "string") throw invalid(field, "a string", value);
  if (value.isWellFormed()) return value;
  const offset = value.search(/\p{Surrogate}/u);
  throw new TidingsError(
    "invalid-value",
    `${field} has half a character (a lone surrogate) at offset ${offset}. Remove it, or call toWellFormed().`,
    { field },
  );
});

export const flag: Check<boolean> = define({ type: "boolean" }, (value, field) => {
  if (typeof value !== "boolean") throw invalid(field, "true or false", value);
  return value;
});

/** A function, whose TypeScript type is `signature`. Only the library can take one. */
export function callback<F>(signature: string): Check<F> {
  return define({ libraryOnly: signature }, (value, field) => {
    if (typeof value !== "function") throw invalid(field, "a function", value);
    return value as F;
  });
}

interface Range {
  min?: number;
  above?: number;
  max?: number;
  below?: number;
  integer?: boolean;
}

/** A finite number. `min` and `max` are allowed values; `above` and `below` are not. */
export function number(range: Range = {}): Check<number> {
  const { min = -Infinity, above = -Infinity, max = Infinity, below = Infinity, integer } = range;
  const schema: Schema = {
    type: integer ? "integer" : "number",
    minimum: range.min,
    exclusiveMinimum: range.above,
    maximum: range.max,
    exclusiveMaximum: range.below,
  };
  return define(schema, (value, field) => {
    // The strict bounds also keep out NaN and the infinities.
    const within =
      typeof value === "number" && value >= min && value > above && value <= max && value < below;
    if (within && (!integer || Number.isInteger(value))) return value;
    const bounds = Object.entries({ "at least": min, above, "at most": max, below })
      .filter(([, bound]) => Number.isFinite(bound))
      .map(([words, bound]) => ` ${words} ${bound}`)
      .join(" and");
    throw invalid(field, `a ${integer ? "whole" : "finite"} number${bounds && ` that is${bounds}`}`, value);
  });
}

export function choice<const Name extends string>(names: readonly Name[]): Check<Name> {
  return define({ type: "string", enum: names }, (value, field) => {
    if (typeof value !== "string") throw invalid(field, `one of ${names.map(show).join(", ")}`, value);
    if (!names.includes(value as Name)) throw unknownName("invalid-value", field, value, names);
    return value as Name;
  });
}

/** An array, copied. A hole is checked as `undefined`. */
export function list<T>(check: Check<T>): Check<T[]> {
  return define({ type: "array", items: check.schema }, (value, field) => {
    if (!Array.isArray(value)) throw invalid(field, "an array", value);
    const items: T[] = [];
    for (let index = 0; index < value.length; index++) items.push(check(value[index], `${field}[${index}]`));
    return items;
  });
}

/** An object with no key but the `known`. A key whose value is `undefined` counts as absent. */
export function record(
  value: unknown,
  field: string,
  known: readonly string[],
  code: ErrorCode = "unknown-field",
): Record<string, unknown> {
  if (!isRecord(value)) throw invalid(field || "input", "an object", value);
  for (const name of Object.keys(value)) {
    if (known.includes(name) || value[name] === undefined) continue;
    const path = member(field, brief(name) || '""');
    const noun = code === "unknown-option" ? "option" : "field";
    const remedy = known.length ? advice(name, known) : `This method takes no ${noun}s; leave it out.`;
    throw new TidingsError(code, `Unknown ${noun} ${path}. ${remedy}`, { field: path });
  }
  return value;
}

/** A field that may be absent, and is then `fallback`. */
export function optional<T>(check: Check<T>): Check<T | undefined>;
export function optional<T>(check: Check<T>, fallback: T): Check<T>;
export function optional<T>(check: Check<T>, fallback?: T): Check<T | undefined> {
  const read = (value: unknown, field: string) => (value === undefined ? fallback : check(value, field));
  return Object.assign(read, { schema: { ...check.schema, default: fallback }, isOptional: true });
}

/** An array or object that may be absent. It is then read as an empty one, which no two tasks share. */
export function orEmpty<T>(check: Check<T>): Check<T> {
  const empty = check.schema?.type === "object" ? {} : [];
  const read = (value: unknown = empty, field: string) => check(value, field);
  return Object.assign(read, { schema: check.schema, isOptional: true });
}

/** An object with a check for each field. The `ignored` fields may hold anything, and are dropped. */
export function shape<T>(checks: Checks<T>, ignored: readonly string[] = [], code?: ErrorCode): Check<T> {
  const names = Object.keys(checks) as (keyof T & string)[];
  const known = [...names, ...ignored];
  const properties: Record<string, Schema> = {};
  for (const name of names) properties[name] = checks[name].schema ?? {};
  for (const name of ignored)
    properties[name] = { description: "The caller's own. It never affects a result." };
  const required = names.filter((name) => !checks[name].isOptional);
  // Most fields are absent and have no default, and are spared their check.
  const needed = new Set(
    names.filter((name) => required.includes(name) || checks[name](undefined, name) !== undefined),
  );

  return define({ type: "object", required, properties, additionalProperties: false }, (value, field) => {
    const given = record(value, field, known, code);
    const checked = {} as T;
    for (const name of names) {
      if (given[name] !== undefined || needed.has(name))
        checked[name] = checks[name](given[name], member(field, name));
    }
    return checked;
  });
}

/** Adds the sentence that users read about a field, in their editor and in the published schemas. */
export function about<T>(description: string, check: Check<T>): Check<T> {
  return annotate(check, { description });
}

/** Gives what a check accepts the name of a TypeScript type, with a sentence about it. */
export function named<T>(title: string, description: string, check: Check<T>): Check<T> {
  return annotate(check, { title, description });
}
