import type { SourceDocument } from "../../task/document.js";
import { publisherOf } from "./sources.js";

/** What each doubling of a story's other documents adds, where an independent source adds 1. */
const FURTHER_DOCUMENTS = 0.25;
/** A story counts in full once this share of it is new. */
const MOSTLY_NEW = 0.5;
/** What is left of the importance of a story in which nearly all was read. */
const BARELY_NEW = 0.4;

/**
 * How much a story matters: by how many publishers report it independently, a little by its other documents, read
 * ones too, and by how much of it is new. One wire report that many print is one source.
 */
export function importanceOf(unread: SourceDocument[], readCount: number, newShare: number): number {
  const distinct = (keyOf: (document: SourceDocument) => string) => new Set(unread.map(keyOf)).size;
  const independent = Math.min(
    distinct(publisherOf),
    distinct(({ text }) => text),
  );
  if (independent === 0) return 0;
  const weight = independent + FURTHER_DOCUMENTS * Math.log2(1 + unread.length - independent + readCount);
  return weight * (BARELY_NEW + (1 - BARELY_NEW) * Math.min(1, newShare / MOSTLY_NEW));
}
