// What summarize and digest share: from paths and flags to a task, and afterwards the memory.

import { basename, dirname, join } from "node:path";
import type { Task } from "../../engine/methods/index.js";
import { type DocumentSets, STDIN } from "../../formats/document.js";
import { quotesOf } from "../../report/report.js";
import { entryOf } from "../../report/summary.js";
import type { Summary } from "../../task/types.js";
import { detectLanguage } from "../../text/detect.js";
import type { Change } from "../node/memory-file.js";
import type { PublicNames } from "../node/secrets.js";
import { withTokenizer } from "../node/tokenizer.js";
import { checkSettings, type TaskFlags, toSettings } from "./flags.js";
import { type InputFlags, readInputs, splitInputFlags } from "./inputs.js";
import type { MemoryFlags } from "./memory/flags.js";
import type { MemorySession } from "./memory/session.js";

export type ReadingFlags = TaskFlags & InputFlags & MemoryFlags & { seen?: string[] };

export interface Reading {
  task: Task & { language: string };
  /** The task's documents, for the renderers. */
  documents: DocumentSets;
  names: PublicNames;
  /** The paths and URLs that could not be read. */
  failed: string[];
  /** With `--memory`. It holds the `--seen` documents too, so the task then has no `previous`. */
  session?: MemorySession;
  /** The documents, with the remembered ones that these summaries quote. */
  shown(summaries: Summary[]): DocumentSets;
  /** Marks new documents as read. To be called once the result has been printed. */
  remember(markRead: Change): Promise<void>;
}

/** The ids of the earlier documents that are quoted. */
export function quotedEarlier(summaries: Summary[]): Set<string> {
  const quotes = summaries
    .flatMap(({ sentences, known = [], explanation }) => [
      ...sentences,
      ...known,
      ...(explanation?.sentences ?? []),
    ])
    .flatMap((sentence) => quotesOf({ ...sentence, ...entryOf(sentence) }))
    .concat(summaries.flatMap(({ removed = [] }) => removed));
  return new Set(quotes.filter(({ set }) => set === "previous").map(({ document }) => document));
}

/** Beside the memory and hidden, so that it is not read as input when its folder is. */
function cacheFolderOf(memory: string): string {
  return join(dirname(memory), `.${basename(memory)}.downloads`);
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
  const inputs = await readInputs(
    { previous: seen, current, except: file ? file.path : undefined },
    inputFlags,
    { tolerant, cache: file ? { folder: cacheFolderOf(file.path), writable: !dryRun } : undefined },
  );
  const { documents, sets, names } = inputs;
  const failed = inputs.failed.map(({ path }) => names.id(path));
  const language = settings.language ?? detectLanguage(sets.current);
  const task = withTokenizer({ ...settings, ...sets, language });
  if (!file) return { task, documents, names, failed, shown: () => documents, remember: async () => {} };

  const { MemorySession } = await import("./memory/session.js");
  const { abbreviations } = settings;
  const session = new MemorySession(file, inputs, {
    language,
    abbreviations,
    keep,
    named: [...seen, ...paths],
  });
  return {
    task: { ...task, previous: [] },
    documents,
    names,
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
