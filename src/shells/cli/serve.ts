import { TidingsError } from "../../task/errors.js";
import { serve } from "../server/index.js";
import type { ServeOptions } from "../server/options.js";
import { checkSettings } from "./flags.js";
import { stopSignal, tell, UsageError } from "./output.js";

type ServeFlags = Omit<ServeOptions, "limits"> & {
  limit?: object;
  allowHost?: string[];
  allowOrigin?: string[];
};

/** Whether only this machine can reach a server's `url`, which has the address that was bound. */
export const isLoopback = (url: string) => /^http:\/\/(?:127\.|\[::1\]|\[::ffff:127\.)/.test(url);

function inTermsOfFlags(error: unknown): never {
  if (!(error instanceof TidingsError && error.field?.startsWith("options."))) throw error;
  throw new UsageError(
    error.message
      .replace("options.token", "--token or TIDINGS_TOKEN")
      .replace(/options\.allowOrigins\[\d+\]/, "--allow-origin")
      .replace(/options\.allowHosts\[\d+\]/, "--allow-host")
      .replace("options.", "--"),
  );
}

export async function runServe({
  limit,
  allowHost,
  allowOrigin,
  timeout,
  ...flags
}: ServeFlags): Promise<void> {
  if (flags.memories === undefined && (flags.maxMemories || flags.maxMemorySize)) {
    throw new UsageError("--max-memories and --max-memory-size need --memories.");
  }
  if (limit) checkSettings({ limits: limit });
  const stopped = stopSignal("requests");
  const server = await serve({
    ...flags,
    timeout: timeout && Math.ceil(1000 * timeout),
    limits: limit,
    allowHosts: allowHost,
    allowOrigins: allowOrigin,
  }).catch(inTermsOfFlags);
  tell(`listening on ${server.url}`);
  if (flags.token === undefined && !isLoopback(server.url)) {
    tell("warning: anyone who can reach this address can use the server; set TIDINGS_TOKEN or --token");
  }
  await stopped;
  const closed = server.close();
  tell("finishing the requests that were accepted; signal again to stop at once");
  await closed;
}
