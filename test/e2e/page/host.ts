import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";

const TYPES = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  svg: "image/svg+xml",
  json: "application/json",
};
const FOLDER = "/some/folder/";

/** A later release: another title, a worker under another name, and so another version of the offline copy. */
function upgraded(name, text) {
  const next = text.replace("<title>", "<title>Upgraded ").replaceAll("parts/worker-", "parts/worker-next-");
  return name === "offline.js" ? next.replace(/\b[\da-f]{16}\b/, "next") : next;
}

/**
 * The barest host for the page: a subfolder, and no header but the type. It hangs up on the names that match `down`,
 * never answers those that match `silent`, and never finishes those that match `stalled`.
 */
export async function startHost() {
  const server = createServer(({ method, url }, response) => {
    const name = url.replace(FOLDER, "") || "index.html";
    if (host.down?.test(name)) return response.destroy();
    if (host.silent?.test(name)) return;
    if (host.stalled?.test(name)) return response.writeHead(200).write(" ");
    if (url === "/elsewhere")
      return response.writeHead(200, { "Content-Type": TYPES.html }).end('<link rel="icon" href="data:,">');
    const path = `dist/web/${name.replace("worker-next-", "worker-")}`;
    const found = url.startsWith(FOLDER) && existsSync(path);
    host.requests.push({ method, name, found });
    if (!found) return response.writeHead(404).end();
    response
      .writeHead(200, { "Content-Type": TYPES[name.split(".").pop()] })
      .end(host.isUpgraded ? upgraded(name, readFileSync(path, "utf8")) : readFileSync(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const host = {
    origin,
    url: origin + FOLDER,
    requests: [],
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
