/// <reference lib="es2024.string" />
import { type ErrorCode, TidingsError } from "./errors.js";

/** Returns the value with its type known, or throws a `TidingsError` that names `field`. */
export type Check<T> = (value: unknown, field: string) => T;

const SHOWN_LENGTH = 40;

/** Makes a user's text short and safe for one line of a terminal. */
function brief(raw: string): string {
  const shown = JSON.stringify(raw.slice(0, SHOWN_LENGTH))
    .slice(1, -1)
    .replace(/[\p{Cc}\p{Bidi_C}\u2028\u2029]/gu, (mark) => {
      return `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
    });
  return raw.length > SHOWN_LENGTH ? `${shown}...` : shown;
}

function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** Describes any value for a message, without looking inside it. */
export function show(value: unknown): string {
  if (typeof value === "string") return `"${brief(value)}"`;
  if (typeof value === "bigint" || typeof value === "symbol" || typeof value === "function") {
    return `a ${typeof value}`;
  }
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  return isRecord(value) ? "an object" : `an instance of ${brief(kindOf(value))}`;
}

/** The path of a member. The empty path is the top level. */
export function member(field: string, name: string): string {
  return field ? `${field}.${name}` : name;
}

/** The error for a value that is not what `field` takes. `expected` reads after "must be". */
export function invalid(field: string, expected: string, value: unknown): TidingsError {
  return value === undefined
    ? new TidingsError("missing-field", `${field} is missing; it must be ${expected}.`, { field })
    : new TidingsError("invalid-value", `${field} must be ${expected}, not ${show(value)}.`, { field });
}

/** Edits between two names, a swap of neighbours counting as one. */
function editDistance(a: string, b: string): number {
  const rows: number[][] = [];
  for (let i = 0; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      if (i === 0) row[j] = j;
      else
        row[j] = Math.min(row[j - 1] + 1, rows[i - 1][j] + 1, rows[i - 1][j - 1] + +(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
  }
  return rows[a.length][b.length];
}

/** Offers the nearest known name if it is near enough to be a slip, or else all of them. */
function advice(name: string, known: readonly string[]): string {
  const typed = name.slice(0, SHOWN_LENGTH).toLowerCase();
  let nearest: string | undefined;
  let least = Math.floor(typed.length / 3) + 1;
  for (const candidate of known) {
    const distance = editDistance(typed, candidate.toLowerCase());
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  if (nearest !== undefined) return `Did you mean ${show(nearest)}?`;
  return known.length ? `Use one of: ${known.map(brief).join(", ")}.` : "Leave it out.";
}

/** The error for a `name`, given as the value of `field`, that is not among the `known`. */
export function unknownName(
  code: ErrorCode,
  field: string,
  name: string,
  known: readonly string[],
): TidingsError {
  return new TidingsError(code, `${field} cannot be ${show(name)}. ${advice(name, known)}`, { field });
}

/** A string of whole characters. */
export const text: Check<string> = (value, field) => {
  if (typeof value !== "string") throw invalid(field, "a string", value);
  if (value.isWellFormed()) return value;
  const offset = value.search(/\p{Surrogate}/u);
  throw new TidingsError(
    "invalid-value",
    `${field} has half a character (a lone surrogate) at offset ${offset}. Remove it, or call toWellFormed().`,
    { field },
  );
};

export const flag: Check<boolean> = (value, field) => {
  if (typeof value !== "boolean") throw invalid(field, "true or false", value);
  return value;
};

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
  return (value, field) => {
    // The strict bounds also keep out NaN and the infinities.
    const within =
      typeof value === "number" && value >= min && value > above && value <= max && value < below;
    if (within && (!integer || Number.isInteger(value))) return value;
    const bounds = Object.entries({ "at least": min, above, "at most": max, below })
      .filter(([, bound]) => Number.isFinite(bound))
      .map(([words, bound]) => ` ${words} ${bound}`)
      .join(" and");
    throw invalid(field, `a ${integer ? "whole" : "finite"} number${bounds && ` that is${bounds}`}`, value);
  };
}

export function choice<const Name extends string>(names: readonly Name[]): Check<Name> {
  return (value, field) => {
    if (typeof value !== "string") throw invalid(field, `one of ${names.map(show).join(", ")}`, value);
    if (!names.includes(value as Name)) throw unknownName("invalid-value", field, value, names);
    return value as Name;
  };
}

/** An array, copied. A hole is checked as `undefined`. */
export function list<T>(check: Check<T>): Check<T[]> {
  return (value, field) => {
    if (!Array.isArray(value)) throw invalid(field, "an array", value);
    const items: T[] = [];
    for (let index = 0; index < value.length; index++) items.push(check(value[index], `${field}[${index}]`));
    return items;
  };
}

/** Goes by tag, not prototype: objects of other realms pass, and a Map, Promise or Buffer does not. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return kindOf(value) === "Object";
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
    const mend = known.length ? advice(name, known) : `This method takes no ${noun}s; leave it out.`;
    throw new TidingsError(code, `Unknown ${noun} ${path}. ${mend}`, { field: path });
  }
  return value;
}

/** A field that may be absent, and is then `fallback`. */
export function optional<T>(check: Check<T>): Check<T | undefined>;
export function optional<T>(check: Check<T>, fallback: T): Check<T>;
export function optional<T>(check: Check<T>, fallback?: T): Check<T | undefined> {
  return (value, field) => (value === undefined ? fallback : check(value, field));
}

/** An object with a check for each field. The `ignored` fields may hold anything, and are dropped. */
export function shape<T>(checks: { [K in keyof T]: Check<T[K]> }, ignored: readonly string[]): Check<T> {
  const names = Object.keys(checks) as (keyof T & string)[];
  const known = [...names, ...ignored];
  return (value, field) => {
    const given = record(value, field, known);
    const checked = {} as T;
    for (const name of names) {
      const result = checks[name](given[name], member(field, name));
      if (result !== undefined) checked[name] = result;
    }
    return checked;
  };
}
