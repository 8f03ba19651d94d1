import { isRecord, show } from "../task/check.js";
import { RESERVED_FIELDS, readDocumentsWithVectors } from "../task/document.js";
import { advice } from "../task/messages.js";
import { decode } from "./decode.js";
import { type Extracted, type Input, refuse, refuseOverTaskLimit } from "./input.js";
import { tidyDate } from "./metadata.js";
import { parseJson } from "./parse-json.js";

const FIELDS = ["text", "id", "title", "date", "url", "source", "spans", "blocks", ...RESERVED_FIELDS];

/** A value, with its number in the file from 1, and the words for its place. */
type Item = { value: unknown; number: number; place: string };

/** How deep in an API's envelope the records may be. */
const MAX_DEPTH = 8;

/** The value of a field, or at a path such as `data.body` or `authors.0.name`. */
function valueAt(record: unknown, path: string): unknown {
  const field = (value: unknown, name: string) =>
    typeof value === "object" && value !== null && Object.hasOwn(value, name)
      ? (value as Record<string, unknown>)[name]
      : undefined;
  return field(record, path) ?? path.split(".").reduce(field, record);
}

/** The outermost array in which a record has the text's field, as `results` is in `{ "count": 2, "results": […] }`. */
function findRecords(whole: unknown, textField: string): unknown[] | undefined {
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

function namesFields({ textField, titleField, dateField, idField }: Input): boolean {
  return (textField ?? titleField ?? dateField ?? idField) !== undefined;
}

/** A record under tidings's own names. A field that is not named is taken from its own name, if it is a string there. */
function renamed(record: unknown, options: Input): Record<string, unknown> {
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

function listFields(value: unknown): string {
  return (isRecord(value) && Object.keys(value).slice(0, 8).map(show).join(", ")) || "no fields";
}

/** An export may have records without text, such as deleted posts. They are skipped, unless all are so. */
function withNamedFields(items: Item[], input: Input): Item[] {
  const named = items.map((item) => ({ ...item, value: renamed(item.value, input) }));
  const withText = named.filter(({ value }) => typeof value.text === "string");
  const { textField = "text", titleField, dateField, idField, name } = input;
  const isMissing = (path?: string) => path && items.every(({ value }) => valueAt(value, path) === undefined);
  const missing = withText.length > 0 ? [titleField, dateField, idField].find(isMissing) : textField;
  if (missing && items.length > 0) {
    const field = `${missing === textField ? "string in a " : ""}${show(missing)}`;
    throw refuse(items[0].place, `has no ${field} field (it has ${listFields(items[0].value)})`);
  }
  if (withText.length < items.length)
    input.warn(
      `${items.length - withText.length} of the records in ${name}, for having no ${show(textField)}`,
    );
  return withText;
}

/** Checks as a task does, but forgives what exports have: more fields, nulls, numbers as ids and odd dates. */
function toDocuments(records: Item[], input: Input): Extracted[] {
  const { name, warn } = input;
  const items = namesFields(input) ? withNamedFields(records, input) : records;
  const unknown = new Set<string>();
  const badDates: string[] = [];
  const documents = items.map(({ value, number, place }) => {
    const given = typeof value === "string" ? { text: value } : value;
    if (!isRecord(given)) throw refuse(place, `is ${show(value)}; write a string or an object with "text"`);
    if (typeof given.text !== "string") {
      const mend =
        "current" in given ? "; give tasks to tidings batch" : "; name the field with --text-field";
      throw refuse(place, `has no string in a "text" field (it has ${listFields(given)})${mend}`);
    }
    const fields: Record<string, unknown> = {};
    for (const [field, content] of Object.entries(given)) {
      // Without spans they are some export's own, and not of our sentences.
      if (!FIELDS.includes(field) && !(field === "vectors" && given.spans)) unknown.add(field);
      else if (content !== null) fields[field] = content;
    }
    if (typeof fields.id === "number") fields.id = String(fields.id);
    if (fields.id === "") fields.id = undefined;
    const date = typeof fields.date === "string" ? tidyDate(fields.date) : undefined;
    if (fields.date && !date) badDates.push(`${show(fields.date)} in ${place}`);
    const document = { ...fields, text: given.text.toWellFormed(), date };
    try {
      readDocumentsWithVectors(document, "document");
    } catch (cause) {
      throw refuse(place, `is not a document: ${(cause as Error).message}`, cause);
    }
    return { ...document, key: String(number) };
  });

  if (unknown.size > 0) warn(describeUnknown([...unknown], name));
  if (badDates.length > 0) {
    const more = badDates.length > 1 ? `, and ${badDates.length - 1} more` : "";
    warn(`the date ${badDates[0]}${more}; write dates like 2031-07-03`);
  }
  return documents;
}

/** Borrows the task's suggestion for a name that looks like a slip. */
function describeUnknown(fields: string[], name: string): string {
  const shown = fields.slice(0, 8).map((field) => {
    const nearest = /^Did you mean (.*)/.exec(advice(field, FIELDS))?.[1];
    return nearest ? `${show(field)} (did you mean ${nearest})` : show(field);
  });
  const more = fields.length > shown.length ? " and more" : "";
  return `unknown fields in ${name}: ${shown.join(", ")}${more}; keep your own under "meta"`;
}

function linesOf(source: string, input: Input): Item[] {
  refuseOverTaskLimit(input, "documents", source.match(/\S[^\r\n]*/g)?.length ?? 0);
  return source.split(/\r\n?|\n/).flatMap((line, index) => {
    const place = `${input.name} line ${index + 1}`;
    return line.trim() ? { value: parseJson(line.trim(), place), number: index + 1, place } : [];
  });
}

function itemsOf(whole: unknown, input: Input): Item[] {
  const listed = isRecord(whole) && !("text" in whole) && "documents" in whole ? whole.documents : whole;
  const values = (namesFields(input) && findRecords(whole, input.textField ?? "text")) || listed;
  if (!Array.isArray(values)) return [{ value: values, number: 1, place: input.name }];
  refuseOverTaskLimit(input, "documents", values.length);
  return values.map((value, index) => ({
    value,
    number: index + 1,
    place: `${input.name} item ${index + 1}`,
  }));
}

export async function readJson(input: Input, isNamedLines: boolean): Promise<Extracted[]> {
  const source = await decode(input);
  // Each goes under the other's name, and JSON Lines often come in a pipe.
  const hasLines = isNamedLines ? !/^\s*\[/.test(source) : /^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(source);
  return toDocuments(
    hasLines ? linesOf(source, input) : itemsOf(parseJson(source, input.name), input),
    input,
  );
}
