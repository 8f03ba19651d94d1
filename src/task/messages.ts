// The wording of the errors that the checks throw.

import { type ErrorCode, TidingsError } from "./errors.js";

const SHOWN_LENGTH = 40;

/** Makes a user's text short and safe for one line of a terminal. */
export function brief(raw: string): string {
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

/** Goes by tag, not prototype: objects of other realms pass, and a Map, Promise or Buffer does not. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return kindOf(value) === "Object";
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

/** Offers the nearest known name if it is close enough to be a typo, or else all of them. */
export function advice(name: string, known: readonly string[]): string {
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
