import { TidingsError } from "../../task/errors.js";
import { type ServeOptions, serve } from "../server/index.js";
import { inTermsOfFlags } from "./flags.js";
import { stopSignal, tell, UsageError } from "./output.js";

type Flags = ServeOptions & { limit?: object; allowHost?: string[]; allowOrigin?: string[] };

/** Whether only this machine can reach a server's `url`, which has the address that was bound. */
export const isLoopback = (url: string) => /^http:\/\/(?:127\.|\[::1\]|\[::ffff:127\.)/.test(url);

export async function runServe({ limit, allowHost, allowOrigin, timeout, ...flags }: Flags): Promise<void> {
  if (flags.memories === undefined && (flags.maxMemories ?? flags.maxMemorySize) !== undefined) {
    throw new UsageError("--max-memories and --max-memory-size need --memories.");
  }
  const stopped = stopSignal("requests");
  const server = await serve({
    ...flags,
    timeout: timeout && Math.ceil(1000 * timeout),
    limits: limit,
    allowHosts: allowHost,
    allowOrigins: allowOrigin,
  }).catch((error) => {
    throw error instanceof TidingsError && error.field?.startsWith("options.")
      ? inTermsOfFlags(error, "options.")
      : error;
  });
  tell(`listening on ${server.url}`);
  if (flags.token === undefined && !isLoopback(server.url)) {
    tell("warning: anyone who can reach this address can use the server; set TIDINGS_TOKEN or --token");
  }
  await stopped;
  await server.close();
}
