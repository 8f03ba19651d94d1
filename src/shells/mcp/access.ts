import { realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { STDIN } from "../../formats/document.js";
import { TidingsError } from "../../task/errors.js";
import { type InputPaths, readInputs } from "../node/documents.js";
import { isUrl } from "../node/files.js";
import { withoutSecrets } from "../node/secrets.js";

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

/** Reads the files, folders and URLs that a client names. With `tolerant`, one that fails does not cost the others. */
export async function readAllowed(
  named: InputPaths,
  { folders, allowUrls, allowPrivate }: Access,
  tolerant = false,
) {
  // Standard input carries the protocol.
  const [previous, current] = [named.previous, named.current].map((paths) =>
    paths.map((path) => (path === STDIN ? `./${path}` : path)),
  );
  const admits = (path: string | Buffer) => isAllowed(path, folders);
  const refused = [...previous, ...current].find((path) => !isUrl(path) && !admits(path));
  if (refused !== undefined) {
    // The same words for a missing file, so that they tell nothing of what lies outside.
    const allowed = folders.join(", ") || "none was named when tidings mcp was started";
    throw new TidingsError("unreadable-input", `${refused} is no file in the allowed folders: ${allowed}`);
  }
  const skipped: string[] = [];
  const inputs = await readInputs(
    { previous, current },
    { allowPrivate, onWarning: (message) => skipped.push(message) },
    { tolerant, admits, urls: allowUrls ? "public" : "none" },
  );
  const errors = inputs.failed.filter(({ named }) => named).map(({ error }) => error);
  if (errors.length > 0 && inputs.sets.current.length === 0) throw errors[0];
  return { ...inputs, skipped: [...skipped, ...errors.map(({ message }) => message)].map(withoutSecrets) };
}
