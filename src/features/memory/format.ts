// The saved form of a memory: see docs/memory.md. What one release wrote, every later one must open.

import { invalid, isRecord, list, optional, record, shape, text } from "../../task/check.js";
import { readDocuments } from "../../task/document.js";
import { TidingsError } from "../../task/errors.js";
import { type MemoryEntry, plain } from "./memory.js";

const FORMAT = "tidings-memory";
/** Version 2 lets a document have `blocks` and `source`, and 3 `asked` and `ordered`. An older reader would refuse them as damage. */
const NEWEST_VERSION = 3;
const readAsked = optional(shape({ id: text, topics: list(text) }));

const TAIL = "\n]}\n";

/** The oldest version that can hold them, so that an older release can still open what it would understand. */
function versionFor(entries: MemoryEntry[]): number {
  if (entries.some(({ document }) => document.asked || document.blocks?.some(({ ordered }) => ordered)))
    return 3;
  return entries.some(({ document }) => document.blocks || document.source !== undefined) ? 2 : 1;
}

function headOf(entries: MemoryEntry[], defaults: object): string {
  return `{"format":"${FORMAT}","version":${versionFor(entries)},"defaults":${JSON.stringify(defaults)},"documents":[\n`;
}

function lineOf({ document, readAt }: MemoryEntry): string {
  return JSON.stringify({ read: new Date(readAt), ...plain(document), asked: document.asked });
}

/** JSON, with a document a line. */
export function formatMemory(entries: MemoryEntry[], defaults: object): string {
  return headOf(entries, defaults) + entries.map(lineOf).join(",\n") + TAIL;
}

/** The same in UTF-8, in pieces. Each entry keeps its line, so that a save formats only what has changed. */
export function* encodeMemory(entries: MemoryEntry[], defaults: object): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  const separator = encoder.encode(",\n");
  yield encoder.encode(headOf(entries, defaults));
  for (const [index, entry] of entries.entries()) {
    if (index > 0) yield separator;
    entry.line ??= encoder.encode(lineOf(entry));
    yield entry.line;
  }
  yield encoder.encode(TAIL);
}

export function parseMemory(saved: string | Uint8Array) {
  if (typeof saved !== "string" && !ArrayBuffer.isView(saved))
    throw invalid("saved", "the string that save() gave", saved);
  const json =
    typeof saved === "string"
      ? saved.replace(/^\ufeff/, "")
      : orDamaged(() => new TextDecoder("utf-8", { fatal: true }).decode(saved), "It is not UTF-8.");
  const file = orDamaged(() => JSON.parse(json), "It is cut off, or is not JSON.");
  if (!isRecord(file) || file.format !== FORMAT) throw damaged("It is JSON of some other kind.");
  if (typeof file.version === "number" && file.version > NEWEST_VERSION) {
    const message = `The memory has format version ${file.version}, and this release reads up to ${NEWEST_VERSION}. Upgrade tidings.`;
    throw new TidingsError("newer-memory", message);
  }
  return orDamaged(() => readFields(file));
}

function readFields(file: Record<string, unknown>) {
  const { version, defaults, documents } = record(file, "", ["format", "version", "defaults", "documents"]);
  if (version !== 1 && version !== 2 && version !== 3) throw invalid("version", "1, 2 or 3", version);
  if (!isRecord(defaults)) throw invalid("defaults", "an object", defaults);
  const entries = list((entry, field) => {
    if (!isRecord(entry)) throw invalid(field, "an object", entry);
    const { read, asked, ...document } = entry;
    const readAt = Date.parse(text(read, `${field}.read`));
    if (Number.isNaN(readAt)) throw invalid(`${field}.read`, "a time", read);
    return { document, readAt, asked: readAsked(asked, `${field}.asked`) };
  })(documents, "documents");
  const checked = readDocuments(
    entries.map(({ document }) => document),
    "documents",
  );
  return {
    entries: entries.map(({ readAt, asked }, index) => ({ document: { ...checked[index], asked }, readAt })),
    defaults,
  };
}

function orDamaged<T>(read: () => T, reason?: string): T {
  try {
    return read();
  } catch (cause) {
    throw damaged(reason ?? (cause as Error).message, cause);
  }
}

function damaged(reason: string, cause?: unknown): TidingsError {
  return new TidingsError("damaged-memory", `The memory is damaged, or is not one. ${reason}`, { cause });
}
