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

/** The barest host for the page: a subfolder, and no header but the type. While `down` matches, it hangs up. */
export async function startHost() {
  const server = createServer(({ method, url }, response) => {
    const name = url.replace(FOLDER, "") || "index.html";
    if (host.down?.test(name)) return response.destroy();
    if (url === "/elsewhere")
      return response.writeHead(200, { "Content-Type": TYPES.html }).end('<link rel="icon" href="data:,">');
    const found = url.startsWith(FOLDER) && existsSync(`dist/web/${name}`);
    host.requests.push({ method, name, found });
    if (!found) return response.writeHead(404).end();
    response
      .writeHead(200, { "Content-Type": TYPES[name.split(".").pop()] })
      .end(readFileSync(`dist/web/${name}`));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const host = { origin, url: origin + FOLDER, requests: [], down: undefined, close: () => server.close() };
  return host;
}
