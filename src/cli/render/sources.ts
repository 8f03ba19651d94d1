import { inputName } from "../../io/bytes.js";
import type { FileDocument } from "../../io/documents.js";
import type { Quote } from "../../types.js";

export interface Source {
  name: string;
  /** Where the quote begins, from 1. */
  line: number;
  date: string | undefined;
}

export type Locate = (quote: Quote) => Source;

function lineStarts(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
}

function lineAt(starts: number[], offset: number): number {
  let low = 0;
  let high = starts.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (starts[middle] <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Finds where quotes from these documents stand. Only a document that is quoted is scanned, and once. */
export function locator(documents: FileDocument[]): Locate {
  const byId = new Map<string, FileDocument & { starts?: number[] }>(
    documents.map((document) => [document.id, { ...document }]),
  );
  return (quote) => {
    const document = byId.get(quote.document);
    if (!document) throw new Error(`a quote names the unknown document ${quote.document}`);
    document.starts ??= lineStarts(document.text);
    return { name: inputName(document.id), line: lineAt(document.starts, quote.start), date: document.date };
  };
}
