import { about, named, number, optional, shape } from "./check.js";
import { TidingsError } from "./errors.js";
import type { Limits } from "./inputs.js";

const limit = (fallback: number) => optional(number({ min: 1, integer: true }), fallback);

export const readLimits = named(
  "Limits",
  "The most that a task may hold, read and new together. Past one of these it is refused.",
  shape({
    characters: about("In UTF-16 code units.", limit(50_000_000)),
    sentences: limit(1_000_000),
    documents: limit(200_000),
  }),
);

/** Refuses a task that has more than its limit of something. */
export function checkSize(limits: Required<Limits>, name: keyof Limits, size: number): void {
  if (size <= limits[name]) return;
  const field = `limits.${name}`;
  const message = `${field} is ${limits[name]}, and the task has more ${name} than that. Split it, or raise the limit.`;
  throw new TidingsError("limit-exceeded", message, { field });
}

/** Goes by lengths alone, so that it can come before any text is looked at. */
export function checkInputSize(
  limits: Required<Limits>,
  { current, previous, topic }: Record<string, unknown>,
): void {
  const sets = [current, previous].map((set = []) => (Array.isArray(set) ? set : [set]));
  checkSize(limits, "documents", sets[0].length + sets[1].length);
  let characters = typeof topic === "string" ? topic.length : 0;
  for (const set of sets) {
    for (const document of set) {
      const text: unknown = document?.text ?? document;
      if (typeof text === "string") characters += text.length;
    }
  }
  checkSize(limits, "characters", characters);
}

/** For text whose size was checked when it was taken in. */
export const NO_LIMITS: Required<Limits> = { characters: Infinity, sentences: Infinity, documents: Infinity };
