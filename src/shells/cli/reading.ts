// What summarize and digest share: from paths and flags to a task, and afterwards the memory.

import type { Task } from "../../engine/methods/index.js";
import type { Reader } from "../../features/memory/reader.js";
import { type DocumentSets, STDIN } from "../../formats/document.js";
import { quotesOf } from "../../report/report.js";
import { entryOf } from "../../report/summary.js";
import type { Summary } from "../../task/types.js";
import { detectLanguage } from "../../text/detect.js";
import { cacheFolderOf } from "../node/download/cache-folder.js";
import { checkSettings } from "./check-settings.js";
import { type TaskFlags, toSettings } from "./flags.js";
import { type InputFlags, readInputs, splitInputFlags } from "./inputs.js";
import type { MemoryFlags } from "./memory/flags.js";
import type { MemorySession } from "./memory/session.js";

export type ReadingFlags = TaskFlags & InputFlags & MemoryFlags & { seen?: string[] };

export interface Reading {
  task: Task & { language: string };
  /** The task's documents, for the renderers. */
  documents: DocumentSets;
  /** The paths and URLs that could not be read. */
  failed: string[];
  /** With `--memory`. It holds the `--seen` documents too, so the task then has no `previous`. */
  session?: MemorySession;
  /** The documents, with the remembered ones that these summaries quote. */
  shown(summaries: Summary[]): DocumentSets;
  /** Marks new documents as read. To be called once the result has been printed. */
  remember(read: (reader: Reader) => void): Promise<void>;
}

/** The ids of the earlier documents that are quoted. */
export function quotedEarlier(summaries: Summary[]): Set<string> {
  const quotes = summaries
    .flatMap(({ sentences, known = [], explanation }) => [
      ...sentences,
      ...known,
      ...(explanation?.sentences ?? []),
    ])
    .flatMap((sentence) => quotesOf({ ...sentence, ...entryOf(sentence) }));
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
  const { documents, sets, ...inputs } = await readInputs(
    { previous: seen, current, except: file ? file.path : undefined },
    inputFlags,
    { tolerant, cache: file ? { folder: cacheFolderOf(file.path), writable: !dryRun } : undefined },
  );
  const failed = inputs.failed.map(({ path }) => path);
  const language = settings.language ?? detectLanguage(sets.current);
  const task = { ...settings, ...sets, language };
  if (!file) return { task, documents, failed, shown: () => documents, remember: async () => {} };

  const { MemorySession } = await import("./memory/session.js");
  const { abbreviations } = settings;
  const session = new MemorySession(file, documents, {
    language,
    abbreviations,
    keep,
    failed,
    named: [...seen, ...paths],
  });
  return {
    task: { ...task, previous: [] },
    documents,
    failed,
    session,
    shown(summaries) {
      const ids = quotedEarlier(summaries);
      for (const { id } of documents.previous) ids.add(id);
      return { ...documents, previous: session.documents(ids) };
    },
    remember: async (read) => (dryRun ? undefined : session.save(read)),
  };
}
