// What summarize and digest share: from paths and flags to a task, and afterwards the memory.

import type { Task } from "../../engine/methods/index.js";
import type { Past } from "../../features/memory/versions.js";
import { type DocumentSets, type FileDocument, STDIN, toDocument } from "../../formats/document.js";
import type { Summary } from "../../task/types.js";
import { cacheFolderOf } from "../node/download/cache-folder.js";
import { checkSettings } from "./check-settings.js";
import { type TaskFlags, toSettings } from "./flags.js";
import { type InputFlags, readInputs, splitInputFlags } from "./inputs.js";
import { detectLanguage } from "./language.js";
import type { MemoryFlags } from "./memory/flags.js";

export type ReadingFlags = TaskFlags & InputFlags & MemoryFlags & { seen?: string[] };

export interface Reading {
  task: Task & { language: string };
  /** The task's documents, for the renderers. */
  documents: DocumentSets;
  /** What the memory has of the new documents, by their ids. */
  pasts: Map<string, Past>;
  /** The documents without the remembered ones that these summaries do not quote. */
  shown(summaries: Summary[]): DocumentSets;
  /** Marks new documents as read. To be called once the result has been printed. */
  remember(read: FileDocument[]): Promise<void>;
}

/** The ids of the earlier documents that are quoted. */
export function quotedEarlier(summaries: Summary[]): Set<string> {
  const quotes = summaries
    .flatMap(({ sentences, explanation }) => [...sentences, ...(explanation?.sentences ?? [])])
    .flatMap((sentence) => [
      ...(sentence.supersedes ?? []),
      ...(("knownFrom" in sentence && sentence.knownFrom) || []),
    ]);
  return new Set(quotes.filter(({ set }) => set === "previous").map(({ document }) => document));
}

export async function startReading(
  paths: string[],
  { seen = [], memory, dryRun, keep, ...flags }: ReadingFlags,
  { tolerant = false } = {},
): Promise<Reading> {
  const [inputFlags, taskFlags] = splitInputFlags(flags);
  const settings = toSettings(taskFlags);
  checkSettings(settings);
  const file = memory && new (await import("../node/memory-file.js")).MemoryFile(memory, !dryRun);
  const current = paths.length > 0 ? paths : [STDIN];
  const { documents, sets } = await readInputs(
    { previous: seen, current, except: file ? file.path : undefined },
    inputFlags,
    { tolerant, cache: file ? { folder: cacheFolderOf(file.path), writable: !dryRun } : undefined },
  );
  const language = settings.language ?? (await detectLanguage(sets.current));
  const task = { ...settings, ...sets, language };
  if (!file) return { task, documents, pasts: new Map(), shown: () => documents, remember: async () => {} };

  const { Recall } = await import("./memory/recall.js");
  const recall = new Recall(file, documents, { language, abbreviations: settings.abbreviations }, keep);
  const { previous, pasts } = recall;
  return {
    task: { ...task, previous: previous.map(toDocument) },
    documents: { ...documents, previous },
    pasts,
    shown(summaries) {
      const ids = quotedEarlier(summaries);
      for (const { id } of documents.previous) ids.add(id);
      return { ...documents, previous: previous.filter(({ id }) => ids.has(id)) };
    },
    remember: async (read) => (dryRun ? undefined : recall.save(read)),
  };
}
