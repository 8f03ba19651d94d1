import type { Edit } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import { groupBy } from "../../task/group-by.js";
import type { CheckedTask } from "../../task/task.js";
import { Archive } from "../memory/archive.js";
import type { Match } from "../memory/matches.js";
import type { Scan } from "../scan.js";
import { feedOf } from "./sources.js";

/** Puts the task's own read documents after all remembered ones in the order of reading. */
const AFTER_MEMORY = 2 ** 32;

/** What a memory tells a digest. */
export interface ReadSide {
  /** For each document of the scan, the remembered ones that it has most in common with, if not in `previous`. */
  related(scan: Scan): Match[][];
  /** The remembered version of a new document. */
  lastVersion(id: string): SourceDocument | undefined;
  edits: Edit[];
}

/** A document of `current`, with what was read that bears on it. */
export interface Item {
  document: SourceDocument;
  /** Its index in `current`. */
  index: number;
  /** Its index among the documents of its own feed. */
  place: number;
  /** The best first. */
  matches: Match[];
  /** The read documents that are this one: its last version, and any with its date and text. */
  readAs: SourceDocument[];
  edits: Edit[];
  isUnread: boolean;
}

/** `scan` holds `task.current` alone. */
export function itemsOf(task: CheckedTask, scan: Scan, memory?: ReadSide): Item[] {
  const remembered = memory?.related(scan);
  const given = new Archive(task.previous).related(scan, task);
  const editsById = groupBy(memory?.edits ?? [], ({ document }) => document);
  const feedLengths = new Map<string, number>();
  return task.current.map((document, index) => {
    const { id, text, date } = document;
    const place = feedLengths.get(feedOf(document)) ?? 0;
    feedLengths.set(feedOf(document), place + 1);
    const matches = given[index]
      .map((match) => ({ ...match, order: AFTER_MEMORY + match.order }))
      .concat(remembered?.[index] ?? [])
      .sort((a, b) => b.score - a.score || b.order - a.order);
    const readAs = matches
      .map((match) => match.document)
      .filter((read) => read.text === text && read.date === date)
      .concat(memory?.lastVersion(id) ?? []);
    const edits = editsById.get(id) ?? [];
    const isUnread = edits.length > 0 || !readAs.some((read) => read.text === text);
    return { document, index, place, matches, readAs, edits, isUnread };
  });
}
