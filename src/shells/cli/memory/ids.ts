// A memory takes a known id for a new version of that document, so its ids must mean the same in every run.
import { createHash } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { type FileDocument, STDIN } from "../../../formats/document.js";
import { unnumberedId } from "../../../task/ids.js";
import { isUrl } from "../../node/files.js";

function realFile(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? realpathSync.native(path) : undefined;
  } catch {
    return undefined;
  }
}

/** The id with its file's real path, if it is `path` or `path#key`. Either part may have a `#` of its own. */
function withRealPath(id: string): string | undefined {
  for (const { index } of id.matchAll(/#|$/g)) {
    const path = realFile(id.slice(0, index));
    if (path) return path + id.slice(index);
  }
  return undefined;
}

function lastingId({ id, text, format }: FileDocument, isShared: boolean): string {
  const byText = (name: string) => `${name}~${createHash("sha256").update(text).digest("hex").slice(0, 12)}`;
  // Piped input, or an item known only by its position, may be another document next time.
  if (id === STDIN || (/^\/(dev|proc)\/[^#]*$/.test(id) && !realFile(id))) return byText("stdin");
  const lasting = isUrl(id) ? id : (withRealPath(id) ?? id);
  const isPosition = (format === "json" || format === "jsonl") && /#\d+$/.test(id);
  if (isPosition) return byText(lasting.replace(/#\d+$/, ""));
  return isShared ? byText(lasting) : lasting;
}

/** The id under which each document of a set is remembered. */
export function lastingIds(documents: FileDocument[]): string[] {
  // Entries with one link or id between them were numbered by their places, which shift as entries come and go.
  const ids = new Set(documents.map(({ id }) => id));
  const shared = new Set(
    [...ids].filter((id) => id !== unnumberedId(id) && ids.has(unnumberedId(id))).map(unnumberedId),
  );
  return documents.map((document) => {
    const isShared = shared.has(unnumberedId(document.id));
    return lastingId(isShared ? { ...document, id: unnumberedId(document.id) } : document, isShared);
  });
}

/** The real path that something has, or had before it went missing. */
function formerPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const full = resolve(path);
    return full === dirname(full) ? full : join(formerPath(dirname(full)), basename(full));
  }
}

/** Whether a remembered id is that of a document in one of these files, folders or URLs. */
export function comesFrom(inputs: string[]): (id: string) => boolean {
  const names = inputs.map((input) => (isUrl(input) ? input : formerPath(input)));
  return (id) =>
    names.some((name) => id.startsWith(name) && ["", "#", "~", sep].includes(id.charAt(name.length)));
}

/** A remembered id as the user would write it here. */
export function shortId(id: string): string {
  const folder = process.cwd() + sep;
  return id.startsWith(folder) ? id.slice(folder.length) : id;
}
