// All that the page remembers: a map in memory, mirrored in IndexedDB. Each document and each setting has a key of
// its own, so that two tabs do not overwrite each other's work.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { clear, createStore, delMany, entries, getMany, setMany } from "idb-keyval";

/** A key with its new value, or with `undefined` to delete it. */
export type Change = [key: string, value: unknown];

export const stored = signal<ReadonlyMap<string, unknown>>(new Map());
/** Why what is on screen would not survive a reload. */
export const storageProblem = signal<"refused" | "full" | undefined>(undefined);
/** Counts the erasures, in this tab and in others. */
export const erasures = signal(0);

const database = createStore("tidings", "page");
const otherTabs = new BroadcastChannel("tidings");
/** Changes that have not reached the database. Each write tries them all again. */
const unsaved = new Map<string, unknown>();

function apply(changes: Iterable<Change>, base = stored.value): void {
  const next = new Map(base);
  for (const [key, value] of [...changes, ...unsaved]) {
    if (value === undefined) next.delete(key);
    else next.set(key, value);
  }
  stored.value = next;
}

/** The entries whose keys start with `prefix`, without it. The signal changes only when one of those does. */
export function storedUnder<T>(prefix: string): ReadonlySignal<ReadonlyMap<string, T>> {
  let last = new Map<string, T>();
  return computed(() => {
    const own = [...stored.value].flatMap(([key, value]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value as T] as const] : [],
    );
    if (own.length !== last.size || own.some(([key, value]) => last.get(key) !== value)) last = new Map(own);
    return last;
  });
}

async function attempt(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    storageProblem.value = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "refused";
  }
}

async function save(changes: Change[], transaction: Promise<void>): Promise<void> {
  await transaction;
  for (const [key, value] of changes) if (unsaved.get(key) === value) unsaved.delete(key);
  if (unsaved.size === 0) storageProblem.value = undefined;
  otherTabs.postMessage(changes.map(([key]) => key));
}

/** Takes effect on screen at once, whether or not it can be stored. */
export function write(changes: Change[]): void {
  for (const [key, value] of changes) unsaved.set(key, value);
  apply([]);
  const deleted = [...unsaved].filter(([, value]) => value === undefined);
  const changed = [...unsaved].filter(([, value]) => value !== undefined);
  const keys = deleted.map(([key]) => key);
  // Deletions go first and apart, so that they work on a full disk, and make room.
  if (deleted.length > 0) attempt(() => save(deleted, delMany(keys, database)));
  if (changed.length > 0) attempt(() => save(changed, setMany(changed, database)));
}

export function load(): Promise<void> {
  return attempt(async () => apply(await entries<string>(database), new Map()));
}

function forgetEverything(): void {
  unsaved.clear();
  stored.value = new Map();
  erasures.value++;
}

export function erase(): Promise<void> {
  forgetEverything();
  otherTabs.postMessage("erased");
  return attempt(async () => {
    await clear(database);
    storageProblem.value = undefined;
  });
}

otherTabs.addEventListener("message", ({ data }: MessageEvent<string[] | "erased">) => {
  if (data === "erased") return forgetEverything();
  attempt(async () => apply((await getMany(data, database)).map((value, index) => [data[index], value])));
});
// A page that Back restores has heard nothing from other tabs in the meantime.
addEventListener("pageshow", ({ persisted }) => persisted && load());
