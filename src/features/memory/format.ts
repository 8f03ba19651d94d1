// The saved form of a memory: see docs/memory.md. What one release wrote, every later one must open.

import { invalid, isRecord, list, record, text } from "../../task/check.js";
import { readDocuments } from "../../task/document.js";
import { TidingsError } from "../../task/errors.js";
import { Memory, plain } from "./memory.js";

const FORMAT = "tidings-memory";
const VERSION = 1;

export interface Saved {
  memory: Memory;
  defaults: Record<string, unknown>;
}

/** JSON, with a document a line. */
export function formatMemory({ memory, defaults }: Saved): string {
  const lines = memory.remembered.map(({ document, readAt }) =>
    JSON.stringify({ read: new Date(readAt), ...plain(document) }),
  );
  const head = JSON.stringify({ format: FORMAT, version: VERSION, defaults }).slice(0, -1);
  return `${head},"documents":[\n${lines.join(",\n")}\n]}\n`;
}

export function parseMemory(saved: string): Saved {
  if (typeof saved !== "string") throw invalid("saved", "the string that save() gave", saved);
  const file = whole(() => JSON.parse(saved.replace(/^\ufeff/, "")), "It is cut off, or is not JSON.");
  if (!isRecord(file) || file.format !== FORMAT) throw damaged("It is JSON of some other kind.");
  if (typeof file.version === "number" && file.version > VERSION) {
    const message = `The memory has format version ${file.version}, and this release reads up to ${VERSION}. Upgrade tidings.`;
    throw new TidingsError("newer-memory", message);
  }
  return whole(() => readVersion1(file));
}

function readVersion1(file: Record<string, unknown>): Saved {
  const { version, defaults, documents } = record(file, "", ["format", "version", "defaults", "documents"]);
  if (version !== 1) throw invalid("version", "1", version);
  if (!isRecord(defaults)) throw invalid("defaults", "an object", defaults);
  const entries = list((entry, field) => {
    if (!isRecord(entry)) throw invalid(field, "an object", entry);
    const { read, ...document } = entry;
    const readAt = Date.parse(text(read, `${field}.read`));
    if (Number.isNaN(readAt)) throw invalid(`${field}.read`, "a time", read);
    return { document, readAt };
  })(documents, "documents");
  const checked = readDocuments(
    entries.map(({ document }) => document),
    "documents",
  );
  const memory = new Memory(checked.map((document, index) => ({ document, readAt: entries[index].readAt })));
  return { memory, defaults };
}

function whole<T>(read: () => T, reason?: string): T {
  try {
    return read();
  } catch (cause) {
    throw damaged(reason ?? (cause as Error).message, cause);
  }
}

function damaged(reason: string, cause?: unknown): TidingsError {
  return new TidingsError("damaged-memory", `The memory is damaged, or is not one. ${reason}`, { cause });
}
