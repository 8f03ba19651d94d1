import type { Document } from "../task/types.js";
import type { Format } from "./options.js";

/** The path that stands for standard input. */
export const STDIN = "-";

export function inputName(path: string): string {
  return path === STDIN ? "stdin" : path;
}

/** A document whose id is its path, with `#` and a key if the file holds several, or the id that its JSON gives. */
export interface FileDocument extends Document {
  id: string;
  /** What the text was extracted from. Absent for plain text, the one format whose lines are the file's. */
  format?: Exclude<Format, "text">;
}

export interface DocumentSets {
  previous: FileDocument[];
  current: FileDocument[];
}

/** A task refuses fields that it does not know. */
export function toDocument({ format: _, ...document }: FileDocument): Document & { id: string } {
  return document;
}
