import type { ServeOptions, Server } from "./options.js";

/** Starts the HTTP server. Resolves when it listens and its workers are ready. */
export async function serve(options: ServeOptions = {}): Promise<Server> {
  // Users of the pool and the readers do not pay for loading Hono.
  const { start } = await import("./start.js");
  return start(options);
}
