import { TidingsError } from "../../task/errors.js";
import { serve } from "../server/index.js";
import type { ServeOptions } from "../server/options.js";
import { checkSettings } from "./check-settings.js";
import { UsageError } from "./failure.js";
import { tell } from "./output.js";
import { stopSignal } from "./stop-signal.js";

/** Times are in seconds here, and sizes in MiB. */
type ServeFlags = Omit<ServeOptions, "limits" | "allowOrigins" | "allowHosts"> & {
  limit?: object;
  allowHost?: string[];
  allowOrigin?: string[];
};

/** Whether only this machine can reach a server's `url`, which has the address that was bound. */
export const isLoopback = (url: string) => /^http:\/\/(?:127\.|\[::1\]|\[::ffff:127\.)/.test(url);

const scale = (value: number | undefined, unit: number) => value && Math.ceil(value * unit);

function toOptions({
  limit,
  timeout,
  clientTimeout,
  maxBody,
  maxUnread,
  maxMemorySize,
  allowOrigin,
  allowHost,
  ...flags
}: ServeFlags): ServeOptions {
  return {
    ...flags,
    limits: limit,
    allowOrigins: allowOrigin,
    allowHosts: allowHost,
    maxMemorySize: scale(maxMemorySize, 2 ** 20),
    timeout: scale(timeout, 1000),
    clientTimeout: scale(clientTimeout, 1000),
    maxBody: scale(maxBody, 2 ** 20),
    maxUnread: scale(maxUnread, 2 ** 20),
  };
}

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

export async function runServe(flags: ServeFlags): Promise<void> {
  if (flags.memories === undefined && (flags.maxMemories || flags.maxMemorySize)) {
    throw new UsageError("--max-memories and --max-memory-size need --memories.");
  }
  if (flags.limit) checkSettings({ limits: flags.limit });
  const stopped = stopSignal("requests");
  const server = await serve(toOptions(flags)).catch(inTermsOfFlags);
  tell(`listening on ${server.url}`);
  if (flags.token === undefined && !isLoopback(server.url)) {
    tell("warning: anyone who can reach this address can use the server; set TIDINGS_TOKEN or --token");
  }
  await stopped;
  const closed = server.close();
  tell("finishing the requests that were accepted; signal again to stop at once");
  await closed;
}
