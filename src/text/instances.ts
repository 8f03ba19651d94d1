// Indexes wait here between tasks, so that a language is handed over once and its stems are kept.
import { Part } from "../../assembly/index/parts.js";
import { guarded } from "../wasm/workspace.js";
import { DocumentIndex } from "./document-index.js";
import type { Language } from "./language.js";

const MOST_IDLE = 6;
/** A pooled index whose stem cache has more stems than this is dropped. */
export const KEPT_STEMS = 150_000;

/** The last used comes last. */
const idle: DocumentIndex[] = [];

export function isSameLanguage(a: Language, b: Language): boolean {
  return a.pack === b.pack && a.abbreviations.join(" ") === b.abbreviations.join(" ");
}

export function borrow(language: Language): DocumentIndex {
  const place = idle.findLastIndex((index) => isSameLanguage(index.language, language));
  return place < 0 ? new DocumentIndex(language) : idle.splice(place, 1)[0];
}

/** Lends an index to `work`. It is empty, or else keeps up to `kept` documents from one time to the next. */
export function withIndex<T>(
  language: Language,
  stopWords: readonly string[],
  work: (index: DocumentIndex) => T,
  kept = 0,
): T {
  const index = borrow(language);
  const { core } = index;
  return guarded(
    () => {
      index.useStopWords(stopWords);
      index.truncate(kept);
      return work(index);
    },
    () => {
      index.truncate(kept);
      if (core.awaitsAnswers || core.workspace.isLarge || core.lengthOf(Part.StemStarts) > KEPT_STEMS) return;
      if (idle.push(index) > MOST_IDLE) idle.shift();
    },
  );
}
