// The user's documents, and all that can be done to them.
import { computed, effect, signal } from "@preact/signals";
import type { FileDocument } from "../../../formats/document.js";
import { ownTitle } from "../../../report/sources.js";
import { counted } from "../../../report/wording.js";
import { announcement, remark } from "./notices.js";
import { change } from "./settings.js";
import { erasures, storedUnder, write } from "./storage.js";

export interface Item {
  /** Its key in storage. Two versions of a document share an id, but not a key. */
  key: string;
  /** When it was added, which orders the lists. */
  added: number;
  /** When it was marked as read. Absent while it is new. */
  read?: number;
  /** When it was last edited. */
  edited?: number;
  example?: boolean;
  document: FileDocument;
}

/** The files of examples/, as the build read them. */
declare const EXAMPLE: Record<"read" | "new" | "versions", FileDocument[]>;

const PREFIX = "document ";
const saved = storedUnder<Item>(PREFIX);

export const items = computed(() => [...saved.value.values()].sort((a, b) => a.added - b.added));

export const hasExample = computed(() => items.value.some(({ example }) => example));

function exampleItems(set: keyof typeof EXAMPLE): Item[] {
  return EXAMPLE[set].map((document, index) => ({
    key: `${PREFIX}example ${document.id}`,
    added: set === "read" ? index - EXAMPLE.read.length : index,
    read: set === "read" ? Date.now() : undefined,
    example: true,
    document,
  }));
}

/** Two versions of one text, since the example's articles are not worth comparing. */
export const EXAMPLE_VERSIONS = exampleItems("versions");

/** What Undo would bring back, the latest last: the items as they were, and what was done to them. */
export const undoable = signal<{ before: Item[]; message: string }[]>([]);

effect(() => {
  if (erasures.value > 0) undoable.value = [];
});

/** As a credit names it: by its own title, or else by its file. */
export function nameOf(document: FileDocument): string {
  return ownTitle(document)?.trim() || document.id;
}

function describe(some: Item[]): string {
  return some.length === 1 ? `“${nameOf(some[0].document)}”` : counted(some.length, "document");
}

const put = (some: Item[]) => write(some.map((item) => [item.key, item]));
const drop = (some: Item[]) => write(some.map(({ key }) => [key, undefined]));

export function showExample(): void {
  put([...exampleItems("read"), ...exampleItems("new")]);
  // Storage is then never empty again, as it is on a first visit.
  write([["visited", true]]);
}

/** Adds documents, and takes the example away. One that is already here, as most of a feed is, is not added again. */
export function add(documents: Pick<Item, "document" | "read">[]): void {
  if (documents.length === 0) return;
  drop(items.value.filter(({ example }) => example));
  undoable.value = undoable.value.filter(({ before }) => !before.some(({ example }) => example));

  const latest = new Map(items.value.map((item) => [item.document.id, item]));
  const isHere = ({ document, read }: (typeof documents)[0]) => {
    const known = latest.get(document.id);
    return known?.document.text === document.text && (known.read !== undefined || read === undefined);
  };
  const start = Math.max(Date.now(), (items.value.at(-1)?.added ?? 0) + 1);
  const added = documents
    .filter((entry) => !isHere(entry))
    .map((entry, index) => ({
      ...entry,
      added: start + index,
      key: `${PREFIX}${start + index} ${Math.random()}`,
    }));
  put(added);
  // A comparison turns to the latest documents.
  change({ before: undefined, after: undefined });
  const skipped = documents.length - added.length;
  if (skipped > 0) remark.value = `${counted(skipped, "document was", "documents were")} here already.`;
  announcement.value = added.length > 0 ? `Added ${describe(added)}. ${remark.value}` : remark.value;
}

function offerUndo(before: Item[], message: string): void {
  undoable.value = [...undoable.value, { before, message }];
}

export function mark(some: Item[], as: "read" | "new"): void {
  const read = as === "read" ? Date.now() : undefined;
  put(some.map((item) => ({ ...item, read })));
  announcement.value = `Marked ${describe(some)} as ${as}.`;
  // A single document is as easily marked back.
  if (some.length > 1) offerUndo(some, announcement.value);
}

/** An edited example is the user's own work, and no longer gives way. */
export function edit(item: Item, fields: Partial<FileDocument>): void {
  put([{ ...item, example: false, edited: Date.now(), document: { ...item.document, ...fields } }]);
}

export function remove(some: Item[]): void {
  drop(some);
  announcement.value = `Removed ${describe(some)}.`;
  offerUndo(some, announcement.value);
}

export function undo(): void {
  const before = undoable.value.at(-1)?.before ?? [];
  undoable.value = undoable.value.slice(0, -1);
  put(before);
  announcement.value = `Brought back ${describe(before)}.`;
}
