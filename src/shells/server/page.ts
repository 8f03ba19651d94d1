import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { getMimeType } from "hono/utils/mime";

interface PageFile {
  body: Uint8Array<ArrayBuffer>;
  headers: Record<string, string>;
}

const POLICY = /http-equiv="Content-Security-Policy"\s+content="([^"]+)"/i;
/** The service worker fetches the page's own files to keep them, which the page's policy would forbid. */
const OFFLINE_POLICY = "default-src 'none'; connect-src 'self'";

/** The page's files by their URL paths. They are read once, so that no request ever names a file. */
export function loadPage(folder: string): Map<string, PageFile> {
  const files = new Map<string, PageFile>();
  const index = join(folder, "index.html");
  if (!existsSync(index)) return files;
  // The page's own policy, and the one directive that only a header can give.
  const own = POLICY.exec(readFileSync(index, "utf8"))?.[1] ?? "default-src 'none'";
  const policy = `${own.replace(/\s+/g, " ").replace(/[; ]+$/, "")}; frame-ancestors 'none'`;
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const body = readFileSync(path);
    const file = {
      body,
      headers: {
        "Content-Type": getMimeType(entry.name) ?? "application/octet-stream",
        "Content-Security-Policy": entry.name === "offline.js" ? OFFLINE_POLICY : policy,
        "Cache-Control": "no-cache",
      },
    };
    files.set(`/${relative(folder, path).replaceAll(sep, "/")}`, file);
    if (path === index) files.set("/", file);
  }
  return files;
}
