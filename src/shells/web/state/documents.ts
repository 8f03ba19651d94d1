// The user's documents, and all that can be done to them.
import { computed, effect, signal } from "@preact/signals";
import type { FileDocument } from "../../../formats/document.js";
import { ownTitle } from "../../../report/sources.js";
import { clipped, counted } from "../../../report/wording.js";
import { withUniqueIds } from "../../../task/ids.js";
import { withVersion } from "../format.js";
import { type Arrival, PASTED, sortArrivals, withFreeName } from "./arrivals.js";
import { announcement, type Remark } from "./notices.js";
import { change } from "./settings.js";
import { erasures, storedUnder, write } from "./storage.js";

export interface Item extends Arrival {
  /** Its key in storage. Two versions of a document share an id, but not a key. */
  key: string;
  /** When it was added, which orders the lists. */
  added: number;
  /** When it was last edited. */
  edited?: number;
  /** Where the known sentences start that are to be told anyway. */
  told?: number[];
  example?: boolean;
}

/** The files of examples/, as the build read them. */
declare const EXAMPLE: Record<"read" | "new" | "versions", FileDocument[]>;

const PREFIX = "document ";
const saved = storedUnder<Item>(PREFIX);

const inOrder = computed(() => [...saved.value.values()].sort((a, b) => a.added - b.added));
export const ownItems = computed(() => inOrder.value.filter(({ example }) => !example));
/** The user's documents or the example's, and never both. */
export const items = computed(() => (ownItems.value.length > 0 ? ownItems : inOrder).value);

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

/** By key, each item's id, with its number if it is a later version. */
export const versionNames = computed(() => {
  const numbered = withUniqueIds(items.value.map(({ document }) => document));
  return new Map(items.value.map(({ key }, index) => [key, withVersion(numbered[index].id)]));
});

/** As a credit names it: by its own title, or else by its file. */
export function nameOf({ key, document }: Item): string {
  return ownTitle(document)?.trim() || (versionNames.value.get(key) ?? document.id);
}

function describe(some: Item[]): string {
  return some.length === 1 ? `“${nameOf(some[0])}”` : counted(some.length, "document");
}

const put = (some: Item[]) => write(some.map((item) => [item.key, item]));
const drop = (some: Item[]) => write(some.map(({ key }) => [key, undefined]));

export function showExample(): void {
  put([...exampleItems("read"), ...exampleItems("new")]);
  // Storage is then never empty again, as it is on a first visit.
  write([["visited", true]]);
}

/** Gives each a name that no other document has, so that it is no version of one. */
function renamed(some: Item[]): Item[] {
  const taken = new Set(items.value.map(({ document }) => document.id));
  return some.map((item) => withFreeName(item, taken));
}

/** Those of some items that are still here, as they are now. */
export function stillHere(some: Item[]): Item[] {
  const keys = new Set(some.map(({ key }) => key));
  return items.value.filter(({ key }) => keys.has(key));
}

/** Adds documents, and takes the example away. One that is already here, as most of a feed is, is not added again. */
export function add(arrivals: Arrival[]): Remark[] {
  if (arrivals.length === 0) return [];
  drop(inOrder.value.filter(({ example }) => example));
  undoable.value = undoable.value.filter(({ before }) => !before.some(({ example }) => example));

  const { fresh, twins } = sortArrivals(arrivals, items.value);
  const start = Math.max(Date.now(), (items.value.at(-1)?.added ?? 0) + 1);
  const added = fresh.map(({ isVersion, ...arrival }, index) => ({
    ...arrival,
    added: start + index,
    key: `${PREFIX}${start + index} ${Math.random()}`,
  }));
  put([...added, ...twins]);
  // A comparison turns to the latest documents.
  change({ before: undefined, after: undefined });
  announcement.value = added.length > 0 ? `Added ${describe(added)}.` : "";

  const remarks: Remark[] = [];
  if (twins.length > 0)
    remarks.push({ text: `${describe(twins)} ${twins.length > 1 ? "were" : "was"} here already.` });
  // That a feed revises its entries is no surprise.
  const versions = added.filter(
    ({ document }, index) => fresh[index].isVersion && document.format !== "feed",
  );
  if (versions.length > 0) {
    const names = versions.map(({ document }) => `“${document.id}”`).join(", ");
    remarks.push({
      text: `Taken as a new version, since the name was here already: ${clipped(names, 200)}.`,
      offer: { label: "Keep as a separate document", accept: () => put(renamed(stillHere(versions))) },
    });
  }
  return remarks;
}

function offerUndo(before: Item[], message: string): void {
  undoable.value = [...undoable.value, { before, message }];
}

export function mark(some: Item[], as: "read" | "new"): void {
  const read = as === "read" ? Date.now() : undefined;
  put(some.map((item) => ({ ...item, read, asked: undefined })));
  announcement.value = `Marked ${describe(some)} as ${as}.`;
  // A single document is as easily marked back.
  if (some.length > 1) offerUndo(some, announcement.value);
}

/** Marks what a result stood for. With a topic only the quotes count as read, except to that same topic. */
export function markTold(quotes: Map<string, [number, number][]>, topic: string): void {
  const told = items.value.filter(({ key }) => quotes.has(key));
  if (!topic) {
    mark(told, "read");
    return;
  }
  const answered = ({ key, asked }: Item) => ({
    time: Date.now(),
    topics: [...(asked?.topics ?? []), topic],
    spans: [...(asked?.spans ?? []), ...(quotes.get(key) ?? [])],
  });
  put(told.map((item) => ({ ...item, asked: answered(item) })));
  announcement.value = "Marked the quotations as read.";
}

export function edit(item: Item, fields: Partial<FileDocument>): void {
  put([
    {
      ...item,
      told: undefined,
      asked: undefined,
      edited: Date.now(),
      document: { ...item.document, ...fields },
    },
  ]);
}

/** Has a known sentence told anyway, or left out again. */
export function toggleTold(item: Item, start: number): void {
  const { told = [] } = item;
  const isTold = told.includes(start);
  put([{ ...item, told: isTold ? told.filter((other) => other !== start) : [...told, start] }]);
  announcement.value = isTold ? "Left out again." : "Added to the result.";
}

export function remove(some: Item[]): void {
  drop(some);
  announcement.value = `Removed ${describe(some)}.`;
  offerUndo(some, announcement.value);
}

export function undo(): void {
  const before = undoable.value.at(-1)?.before ?? [];
  undoable.value = undoable.value.slice(0, -1);
  // A text that was pasted since may have taken the name of one that was removed.
  const here = new Set(items.value.map(({ key }) => key));
  const pasted = before.filter(({ key, document }) => !here.has(key) && PASTED.test(document.id));
  put([...before, ...renamed(pasted)]);
  announcement.value = `Brought back ${describe(before)}.`;
}
