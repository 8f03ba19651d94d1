import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { type Check, callback, choice, invalid, list, optional, text } from "../task/check.js";
import { readLimits } from "../task/limits.js";
import type { Warn } from "./input.js";
import { FORMATS } from "./options.js";

const encoding: Check<string> = (value, field) => {
  const known = normalizeEncoding(text(value, field));
  if (known && known !== "replacement") return known;
  throw invalid(field, "the name of an encoding, such as windows-1252 or shift_jis", value);
};

const pattern: Check<RegExp> = (value, field) => {
  try {
    return value instanceof RegExp ? value : new RegExp(text(value, field), "i");
  } catch {
    throw invalid(field, "a regular expression", value);
  }
};

/** A check for each of `ParseOptions`. Callers add their own options to these. */
export const PARSE_CHECKS = {
  format: optional(choice(FORMATS)),
  encoding: optional(encoding),
  select: optional(text),
  ignore: optional(list(pattern)),
  textField: optional(text),
  titleField: optional(text),
  dateField: optional(text),
  idField: optional(text),
  limits: optional(readLimits),
  onWarning: optional(callback<Warn>("(message: string) => void"), () => {}),
};
