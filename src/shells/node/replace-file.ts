// Replaces a file whole or not at all, one process at a time.
//
// The draft of the new file is also the lock. A process creates its draft and then lists the folder: if there is no
// other draft, the turn is its own, and the rename that commits the draft ends the turn. Each draft has a name of
// its own, so removing a dead one can never remove its successor. And should a live one be taken for dead, its
// rename fails and its owner starts again, so a wrong guess costs time and never data.
//
// A lock library will not do. proper-lockfile and its kin judge a lock stale by its age and refresh it from a timer,
// which cannot fire during a long synchronous save; an owner whose lock was taken then still renames its file over
// the other's. flock() has no such flaw, but Node needs a native addon for it.
import { createHash } from "node:crypto";
import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** A draft untouched for this many milliseconds is abandoned, even if some process has its owner's number. */
const ABANDONED_AFTER = 20_000;
const GIVE_UP_AFTER = 60_000;
/** This many pieces are written at a time. */
const BATCH = 200;
/** A draft is `.NAME.HOST-PID-RANDOM.tmp`. */
const DRAFT = /^(?<prefix>\..*\.)(?<host>\w*)-(?<pid>\d+)-\w+\.tmp$/s;
/** The most characters of a file's name that go into its draft's. */
const LONGEST_NAME = 40;

/** A text, or bytes in pieces. */
type Content = string | Iterable<Uint8Array>;

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;
const thisHost = () => hostname().replace(/\W/g, "_").slice(0, 40);

/** Hidden, so that reading the folder passes over it, and short enough for any file system. */
function draftPrefix(path: string): string {
  const name = basename(path);
  if ([...name].length <= LONGEST_NAME) return `.${name}.`;
  // Cutting it short would make files whose names begin alike share a lock.
  return `.${createHash("sha256").update(name).digest("hex").slice(0, LONGEST_NAME)}.`;
}

function isRunning(pid: number): boolean {
  // In a container every run has the same number, so another draft with this one is that of a killed run.
  if (pid === process.pid) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

interface Draft {
  path: string;
  prefix: string;
  host: string;
  pid: number;
}

function draftsIn(folder: string): Draft[] {
  return readdirSync(folder).flatMap((name) => {
    const { prefix, host, pid } = DRAFT.exec(name)?.groups ?? {};
    return prefix ? { path: join(folder, name), prefix, host, pid: Number(pid) } : [];
  });
}

function draftsOf(path: string): Draft[] {
  const own = draftPrefix(path);
  return draftsIn(dirname(path)).filter(({ prefix }) => prefix === own);
}

/** Removes the drafts that are abandoned, and gives the others. */
function sweep(drafts: Draft[]): Draft[] {
  return drafts.filter(({ path, host, pid }) => {
    const age = Math.abs(Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0));
    if (age < ABANDONED_AFTER && (host !== thisHost() || isRunning(pid))) return true;
    rmSync(path, { force: true });
    return false;
  });
}

/** Removes what killed runs have left of any file in a folder. */
export function removeAbandonedDrafts(folder: string): void {
  sweep(draftsIn(folder));
}

/** Removes a file's drafts, abandoned or not. A writer that is still at work starts again. */
export function removeDraftsOf(path: string): void {
  for (const draft of draftsOf(path)) rmSync(draft.path, { force: true });
}

/** For steps that some platforms and file systems refuse, and that the file is whole without. */
function ifPossible(step: () => void): void {
  try {
    step();
  } catch {}
}

function fill(descriptor: number, path: string, content: Content): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old) {
    ifPossible(() => fchownSync(descriptor, -1, old.gid));
    ifPossible(() => fchownSync(descriptor, old.uid, -1));
    ifPossible(() => fchmodSync(descriptor, old.mode & 0o777));
  }
  const pieces = typeof content === "string" ? [Buffer.from(content)] : [...content];
  for (let k = 0; k < pieces.length; k += BATCH)
    writeFileSync(descriptor, Buffer.concat(pieces.slice(k, k + BATCH)));
  fsyncSync(descriptor);
}

/** Makes a rename outlast a power cut. */
function syncFolder(folder: string): void {
  const descriptor = openSync(folder, "r");
  ifPossible(() => fsyncSync(descriptor));
  closeSync(descriptor);
}

/** False if the turn was, or became, another's. */
function tryTurn(path: string, produce: () => Content, onDraft?: (draft: string) => void): boolean {
  const owner = `${thisHost()}-${process.pid}-${Math.floor(Math.random() * 2 ** 48).toString(36)}`;
  const draft = join(dirname(path), `${draftPrefix(path)}${owner}.tmp`);
  const descriptor = openSync(draft, "wx", 0o600);
  try {
    try {
      if (sweep(draftsOf(path).filter((other) => other.path !== draft)).length > 0) return false;
      fill(descriptor, path, produce());
    } finally {
      closeSync(descriptor);
    }
    onDraft?.(draft);
    renameSync(draft, path);
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ESTALE") return false;
    throw error;
  } finally {
    rmSync(draft, { force: true });
  }
  ifPossible(() => syncFolder(dirname(path)));
  return true;
}

/**
 * Replaces the file at a path without links by what `produce` gives. No other replacement lands between that call
 * and this one's, so `produce` may read the file. It may be called again. A new file is private to its owner.
 * `onDraft` is given the path of the finished draft, just before it takes the file's place.
 */
export async function replaceFile(
  path: string,
  produce: () => Content,
  onDraft?: (draft: string) => void,
): Promise<void> {
  const deadline = performance.now() + GIVE_UP_AFTER;
  while (!tryTurn(path, produce, onDraft)) {
    if (performance.now() > deadline) throw new Error("other runs have kept it busy for a minute");
    // At random, or two that stepped back for each other would meet again.
    await sleep(5 + 60 * Math.random());
  }
}
