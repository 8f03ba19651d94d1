import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { builtFile } from "../node/pool/workers.js";

const POLICY = /http-equiv="Content-Security-Policy"\s+content="([^"]+)"/;
/** The service worker fetches the page's own files to keep them, which the page's policy would forbid. */
const OFFLINE_POLICY = "default-src 'none'; connect-src 'self'";

/** The page's files by their URL paths. They are read once, so that no request ever names a file. */
export function loadPage(): [path: string, respond: () => Response][] {
  const read = (name: string) => readFileSync(builtFile(join("web", name)));
  // The page's own policy, and the one directive that only a header can give.
  const policy = `${POLICY.exec(String(read("index.html")))?.[1]}; frame-ancestors 'none'`;
  const files = readdirSync(builtFile("web"), { recursive: true, encoding: "utf8" });
  return ["", ...files.filter((path) => path.includes("."))].map((path) => {
    const name = path || "index.html";
    const body = read(name);
    const headers = {
      "Content-Type": getMimeType(name) ?? "application/octet-stream",
      "Content-Security-Policy": name === "offline.js" ? OFFLINE_POLICY : policy,
      "Cache-Control": "no-cache",
    };
    return [`/${path.replaceAll(sep, "/")}`, () => new Response(body, { headers })];
  });
}
