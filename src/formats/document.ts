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

/** An id that is taken gets `~2`, `~3` and so on. */
export function withUniqueIds(documents: FileDocument[]): FileDocument[] {
  const taken = new Set(documents.map(({ id }) => id));
  const copies = new Map<string, number>();
  return documents.map((document) => {
    let copy = (copies.get(document.id) ?? 0) + 1;
    while (copy > 1 && taken.has(`${document.id}~${copy}`)) copy++;
    copies.set(document.id, copy);
    return copy === 1 ? document : { ...document, id: `${document.id}~${copy}` };
  });
}
