import { BLOCK_KINDS, type Block } from "./blocks.js";
import { type Check, choice, invalid, isRecord, list, number, optional, shape, show, text } from "./check.js";
import { parseDate } from "./date.js";
import { TidingsError } from "./errors.js";

type Span = [start: number, end: number];

/** A checked document. */
export interface SourceDocument {
  id: string;
  text: string;
  title?: string;
  date?: string;
  url?: string;
  source?: string;
  /** Milliseconds since the epoch; NaN when undated. */
  time: number;
  spans?: Span[];
  blocks?: Block[];
}

/** The caller's own fields, on tasks and documents alike. */
export const RESERVED_FIELDS = ["meta", "group", "references"];

const offset = number({ min: 0, integer: true });
const offsets = list(offset);
const ordinal = optional(number({ min: 1, integer: true }));
const block = shape<Block>(
  { start: offset, end: offset, kind: choice(BLOCK_KINDS), level: ordinal, page: ordinal },
  [],
);

const span: Check<Span> = (value, field) => {
  if (!Array.isArray(value) || value.length !== 2) throw invalid(field, "a pair [start, end]", value);
  return offsets(value, field) as Span;
};

const documentFields = shape(
  {
    text,
    id: optional(text),
    title: optional(text),
    date: optional(text),
    url: optional(text),
    source: optional(text),
    spans: optional(list(span)),
    blocks: optional(list(block)),
  },
  RESERVED_FIELDS,
);

/** Ranges must be in order, apart and inside the text. `sides` is how a path names a range's start and end. */
function checkRanges(ranges: Span[], source: string, field: string, noun: string, sides: string[]): void {
  let floor = 0;
  ranges.forEach((pair, index) => {
    pair.forEach((offset, side) => {
      let expected: string | undefined;
      if (offset < floor) {
        expected = `at least ${floor}, where ${side ? `the ${noun} starts` : `the ${noun} before it ends`}`;
      } else if (offset > source.length) {
        expected = `at most ${source.length}, the length of the text`;
      } else if ((source.codePointAt(offset - 1) ?? 0) > 0xffff) {
        expected = `${offset - 1} or ${offset + 1}, to keep a surrogate pair whole`;
      }
      if (expected) throw invalid(`${field}[${index}]${sides[side]}`, expected, offset);
      floor = offset;
    });
  });
}

function readDocument(value: unknown, field: string, index: number): SourceDocument {
  const id = String(index);
  if (typeof value === "string") return { id, text: text(value, field), time: NaN };
  if (!isRecord(value)) throw invalid(field, 'a string or an object with a "text" field', value);
  const fields = documentFields(value, field);
  const time = fields.date === undefined ? NaN : parseDate(fields.date);
  if (fields.date !== undefined && Number.isNaN(time)) {
    throw invalid(
      `${field}.date`,
      "a real date written like 2031-07-03 or 2031-07-03T08:30:00Z",
      fields.date,
    );
  }
  if (fields.spans) checkRanges(fields.spans, fields.text, `${field}.spans`, "span", ["[0]", "[1]"]);
  if (fields.blocks) {
    const ranges = fields.blocks.map(({ start, end }): Span => [start, end]);
    checkRanges(ranges, fields.text, `${field}.blocks`, "block", [".start", ".end"]);
  }
  return Object.assign(fields, { id: fields.id ?? id, time });
}

/** Checks one document or an array of them. Ids must differ, or a quote could not be traced. */
export function readDocuments(value: unknown, field: string): SourceDocument[] {
  if (typeof value === "string" || isRecord(value)) return [readDocument(value, field, 0)];
  if (!Array.isArray(value))
    throw invalid(field, 'a string, an object with a "text" field, or an array of these', value);
  const documents: SourceDocument[] = [];
  const indexOfId = new Map<string, number>();
  for (let index = 0; index < value.length; index++) {
    const path = `${field}[${index}]`;
    const document = readDocument(value[index], path, index);
    const earlier = indexOfId.get(document.id);
    if (earlier !== undefined) {
      throw new TidingsError(
        "invalid-value",
        `${path}.id is ${show(document.id)}, as is that of ${field}[${earlier}]. Give each document its own id; the default is its index.`,
        { field: `${path}.id` },
      );
    }
    indexOfId.set(document.id, index);
    documents.push(document);
  }
  return documents;
}
