import { basename } from "node:path";
import { TidingsError } from "../errors.js";
import { parseDate } from "../task/date.js";
import type { Document } from "../types.js";
import { decodeText, inputName, readBytes } from "./bytes.js";
import { type InputFile, listFiles, type Warn } from "./files.js";
import type { Format, ReadOptions } from "./options.js";

/** A document whose id is the path that it was read from. */
export interface FileDocument extends Document {
  id: string;
  /** What the text was extracted from. Absent for plain text, the one format whose lines are the file's. */
  format?: Exclude<Format, "text">;
}

/** A task refuses fields that it does not know. */
export function toDocument({ format: _, ...document }: FileDocument): Document & { id: string } {
  return document;
}

export interface DocumentSets {
  previous: FileDocument[];
  current: FileDocument[];
}

function dateInName(path: string): string | undefined {
  const candidates = basename(path).match(/(?<!\d)\d{4}-\d{2}-\d{2}(?!\d)/g);
  return candidates?.find((candidate) => !Number.isNaN(parseDate(candidate)));
}

async function readDocument(path: string): Promise<FileDocument> {
  const text = decodeText(await readBytes(path), inputName(path));
  const date = dateInName(path);
  return date === undefined ? { id: path, text } : { id: path, date, text };
}

async function readDocuments(files: InputFile[], warn: Warn): Promise<Map<string, FileDocument>> {
  const byIdentity = new Map<string, FileDocument>();
  for (const { path, identity, named } of files) {
    try {
      byIdentity.set(identity, await readDocument(path));
    } catch (error) {
      if (named || !(error instanceof TidingsError)) throw error;
      warn(error.message);
    }
  }
  // Going on would report nothing to read, or everything as new.
  if (files.length > 0 && byIdentity.size === 0) {
    throw new TidingsError("unreadable-input", `none of the ${files.length} files could be read`);
  }
  return byIdentity;
}

/** Reads the two sets of a task. A file that is in both counts as read. */
export async function readDocumentSets(
  paths: { previous: string[]; current: string[] },
  { onWarning: warn = () => {} }: ReadOptions,
): Promise<DocumentSets> {
  const currentFiles = listFiles(paths.current, warn);
  const previous = await readDocuments(listFiles(paths.previous, warn), warn);
  const unreadFiles = currentFiles.filter(({ identity }) => !previous.has(identity));
  const unread = [...(await readDocuments(unreadFiles, warn)).values()];
  // When every file has been read they all stay, so that the answer is "nothing-new" and not "empty".
  const current =
    unread.length > 0 ? unread : currentFiles.flatMap(({ identity }) => previous.get(identity) ?? []);
  return { previous: [...previous.values()], current };
}
