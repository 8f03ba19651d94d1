// JSON that was not written for tidings, whose fields the user names.
import { isRecord } from "../../task/check.js";
import type { ParseOptions } from "../options.js";

/** How deep in an API's envelope the records may be. */
const MAX_DEPTH = 8;

/** The value of a field, or at a path such as `data.body` or `authors.0.name`. */
export function valueAt(record: unknown, path: string): unknown {
  const field = (value: unknown, name: string) =>
    typeof value === "object" && value !== null && Object.hasOwn(value, name)
      ? (value as Record<string, unknown>)[name]
      : undefined;
  return field(record, path) ?? path.split(".").reduce(field, record);
}

/** The outermost array in which a record has the text's field, as `results` is in `{ "count": 2, "results": […] }`. */
export function findRecords(whole: unknown, textField: string): unknown[] | undefined {
  const hasText = (value: unknown) => valueAt(value, textField) !== undefined;
  let level = [whole];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const found = level.find((value) => Array.isArray(value) && value.some(hasText));
    if (found) return found as unknown[];
    const records = level.filter(hasText);
    if (records.length > 0) return depth > 0 ? records : undefined;
    level = level.filter(isRecord).flatMap((value) => Object.values(value));
  }
  return undefined;
}

/** Unix time, in seconds or, if that would be after the year 5000, in milliseconds. */
function toDate(value: unknown): unknown {
  if (!/^\d{9,13}(?:\.\d+)?$/.test(String(value))) return typeof value === "number" ? String(value) : value;
  const time = Number(value);
  return new Date(time < 1e11 ? 1000 * time : time).toISOString().replace(".000", "");
}

export function namesFields({ textField, titleField, dateField, idField }: ParseOptions): boolean {
  return (textField ?? titleField ?? dateField ?? idField) !== undefined;
}

/** A record under tidings's own names. A field that is not named is taken from its own name, if it is a string there. */
export function renamed(record: unknown, options: ParseOptions): Record<string, unknown> {
  const pick = (name: string, path?: string) => {
    const value = valueAt(record, path ?? name);
    return path !== undefined || typeof value === "string" || (name === "id" && typeof value === "number")
      ? value
      : undefined;
  };
  const [text, title] = [pick("text", options.textField), pick("title", options.titleField)];
  return {
    text: Array.isArray(text) && text.every((each) => typeof each === "string") ? text.join("\n\n") : text,
    title: typeof title === "number" ? String(title) : title,
    date: toDate(pick("date", options.dateField)),
    id: pick("id", options.idField),
    url: pick("url"),
    source: pick("source"),
  };
}
