import { realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { type FileDocument, STDIN } from "../../formats/document.js";
import type { Warn } from "../../formats/input.js";
import { TidingsError } from "../../task/errors.js";
import { readDocumentSets } from "../node/documents.js";
import { isUrl } from "../node/files.js";

/** What the user allowed at the start. A client's requests cannot widen it. */
export interface Access {
  /** Real paths. */
  folders: string[];
  allowUrls?: boolean;
  allowPrivate?: boolean;
}

/** Whether a path, with its links resolved, is a regular file or a folder under one of the folders. */
function isAllowed(path: string | Buffer, folders: string[]): boolean {
  try {
    const real = realpathSync.native(path);
    const stats = statSync(path);
    const routes = folders.map((folder) => relative(folder, real));
    const isInside = routes.some((route) => route.split(sep)[0] !== ".." && !isAbsolute(route));
    return isInside && (stats.isFile() || stats.isDirectory());
  } catch {
    return false;
  }
}

/** Reads the files, folders and URLs that a client names. One that fails costs the others only if `tolerant` is off. */
export async function readAllowed(
  paths: string[],
  { folders, allowUrls, allowPrivate }: Access,
  onWarning: Warn,
  tolerant = false,
): Promise<FileDocument[]> {
  // Standard input carries the protocol.
  const current = paths.map((path) => (path === STDIN ? `./${path}` : path));
  const refused = current.find((path) => !isUrl(path) && !isAllowed(path, folders));
  if (refused !== undefined) {
    // The same words for a missing file, so that they tell nothing of what lies outside.
    const allowed = folders.join(", ") || "none was named when tidings mcp was started";
    throw new TidingsError("unreadable-input", `${refused} is no file in the allowed folders: ${allowed}`);
  }
  const read = await readDocumentSets(
    { previous: [], current, admits: (path) => isAllowed(path, folders) },
    { allowPrivate, onWarning },
    { tolerant, urls: allowUrls ? "public" : "none" },
  );
  const failed = read.failed.filter(({ named }) => named);
  if (failed.length > 0 && read.current.length === 0) throw failed[0].error;
  for (const { error } of failed) onWarning(error.message);
  return read.current;
}
