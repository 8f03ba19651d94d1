import { readBlock } from "./blocks.js";
import {
  about,
  type Check,
  define,
  invalid,
  isRecord,
  list,
  named,
  number,
  optional,
  shape,
  show,
  text,
} from "./check.js";
import { DAY, parseDate } from "./date.js";
import { TidingsError } from "./errors.js";
import type { Document } from "./inputs.js";
import type { Schema } from "./schema.js";

type Span = [start: number, end: number];

/** A checked document. */
export interface SourceDocument extends Omit<Document, (typeof RESERVED_FIELDS)[number]> {
  id: string;
  /** Milliseconds since the epoch; NaN when undated. */
  time: number;
  /** Present on a remembered document that was only asked about. Its `spans` are the quotes, which alone were read. */
  asked?: { id: string; topics: string[] };
}

/** The earliest of the dates that have come, or Infinity. A day is allowed for a wrong time zone. @internal */
export function earliestRealTime(documents: readonly SourceDocument[]): number {
  const limit = Date.now() + DAY;
  return documents.reduce(
    (earliest, { time }) => (time <= limit ? Math.min(earliest, time) : earliest),
    Infinity,
  );
}

/**
 * Beside real dates, one in the future is a mistake, and would make every update look out of date. So such a read
 * document is no later than the new ones, and such a new one is undated. @internal
 */
export function distrustFutureDates(previous: SourceDocument[], current: SourceDocument[]): void {
  const earliest = earliestRealTime(current);
  if (earliest === Infinity) return;
  const now = Date.now();
  for (const document of previous) if (document.time > now) document.time = Math.min(now, earliest);
  for (const document of current) if (document.time > now + DAY) document.time = NaN;
}

/** The caller's own fields, on tasks and documents alike. */
export const RESERVED_FIELDS = ["meta", "group", "references"] as const;

const offsets = list(number({ min: 0, integer: true }));

const span = define({ ...offsets.schema, minItems: 2, maxItems: 2 }, (value, field) => {
  if (!Array.isArray(value) || value.length !== 2) throw invalid(field, "a pair [start, end]", value);
  return offsets(value, field) as Span;
});

/** Embedding libraries give typed arrays. The bound keeps a sum of squares finite. */
const coordinates = list(number({ min: -1e100, max: 1e100 }));
const vector = define({ type: "array", items: { type: "number" } }, (value, field) =>
  coordinates(ArrayBuffer.isView(value) ? Array.from(value as Float32Array) : value, field),
);

/** The one description of a document's fields. After a change, run `npm run types`. */
const DOCUMENT_FIELDS = {
  text,
  id: about("Names the document in quotes. By default its index in its set, as a string.", optional(text)),
  title: optional(text),
  date: about(
    "ISO 8601, such as `2031-07-03` or `2031-07-03T08:30:00Z`, or RFC 2822 as in feeds and mail.",
    optional(text),
  ),
  url: about("A label. It is never fetched.", optional(text)),
  source: about("Who published it, such as the title of its feed.", optional(text)),
  spans: about("The caller's own sentence boundaries, as UTF-16 offsets into `text`.", optional(list(span))),
  vectors: about(
    "An embedding for each of `spans`. The graph methods of `summarize` then use their cosines.",
    optional(list(vector)),
  ),
  blocks: about(
    "Its structure: headings, paragraphs and so on, in order and not overlapping.",
    optional(list(readBlock)),
  ),
};

const documentFields = named(
  "Document",
  "A document with what is known about it.",
  shape(DOCUMENT_FIELDS, RESERVED_FIELDS),
);

export const DOC: Schema = {
  title: "Doc",
  description: "A document, or only its text.",
  oneOf: [{ type: "string" }, { ...documentFields.schema, dependentRequired: { vectors: ["spans"] } }],
};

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

function readDocument(value: unknown, field: string, index: number, takesVectors = false): SourceDocument {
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
  const { spans, vectors } = fields;
  if (vectors && !takesVectors) {
    const message = `${field}.vectors work only in a plain summary, without a memory. Leave them out, or call summarize with previous.`;
    throw new TidingsError("invalid-value", message, { field: `${field}.vectors` });
  }
  if (vectors && vectors.length !== spans?.length)
    throw invalid(`${field}.vectors`, `one vector for each of its ${spans?.length ?? 0} spans`, vectors);
  if (fields.blocks) {
    const ranges = fields.blocks.map(({ start, end }): Span => [start, end]);
    checkRanges(ranges, fields.text, `${field}.blocks`, "block", [".start", ".end"]);
  }
  return Object.assign(fields, { id: fields.id ?? id, time });
}

/** Checks one document, where an array will not do. */
export const readOneDocument: Check<SourceDocument> = define(DOC, (value, field) => {
  if (Array.isArray(value)) throw invalid(field, "one document", value);
  return readDocument(value, field, 0);
});

const DOCS: Schema = { oneOf: [DOC, { type: "array", items: DOC }] };

/** Checks one document or an array of them. Ids must differ, or a quote could not be traced. */
function readAll(value: unknown, field: string, takesVectors: boolean): SourceDocument[] {
  if (typeof value === "string" || isRecord(value)) return [readDocument(value, field, 0, takesVectors)];
  if (!Array.isArray(value))
    throw invalid(field, 'a string, an object with a "text" field, or an array of these', value);
  const documents: SourceDocument[] = [];
  const indexOfId = new Map<string, number>();
  for (let index = 0; index < value.length; index++) {
    const path = `${field}[${index}]`;
    const document = readDocument(value[index], path, index, takesVectors);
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

/** It refuses `vectors`: a memory does not store them, and a digest or timeline splits and drops sentences. */
export const readDocuments: Check<SourceDocument[]> = define(DOCS, (value, field) =>
  readAll(value, field, false),
);

/** For documents that are ranked just as they were given. */
export const readDocumentsWithVectors: Check<SourceDocument[]> = define(DOCS, (value, field) =>
  readAll(value, field, true),
);

/** In characters. */
export function lengthOf(documents: readonly SourceDocument[]): number {
  return documents.reduce((sum, { text }) => sum + text.length, 0);
}
