import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished, vi } from "vitest";

/** A server for one test, which reaches it whatever proxy the machine has. Gives its address. */
export async function serve(respond) {
  const server = createServer(respond).listen(0, "127.0.0.1");
  await once(server, "listening");
  for (const name of ["http_proxy", "https_proxy", "no_proxy"]) vi.stubEnv(name, "");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
