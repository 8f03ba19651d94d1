import { once } from "node:events";
import {
  createServer,
  type Server as HttpServer,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener, RequestError } from "@hono/node-server";
import { TidingsError } from "../../task/errors.js";
import { builtFile, Workers } from "../node/pool/workers.js";
import { createApp, refuse } from "./app.js";
import { Connections } from "./connections.js";
import { Memories } from "./memories.js";
import { Metrics } from "./metrics.js";
import type { ServeOptions, Server } from "./options.js";
import { logFault, Refusal } from "./refusal.js";
import { readSettings, type Settings } from "./settings.js";

/** Longer than the minute for which proxies commonly keep a connection, so that they close it first. */
const KEEP_ALIVE = 65_000;

/** For the workers' warm-up, which a short time-out for tasks must not fail. */
const START_TIMEOUT = 60_000;

const LISTEN_FAULTS: Record<string, [field: string, advice: string]> = {
  EADDRINUSE: ["port", "the port is in use. Stop what uses it, or choose another; 0 takes any free port."],
  EACCES: ["port", "permission denied. Choose a port above 1023."],
  EADDRNOTAVAIL: ["host", "this machine has no such address."],
  ENOTFOUND: ["host", "there is no such host."],
};

async function listen(server: HttpServer, { host, port }: Settings): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    const [field, advice] = LISTEN_FAULTS[code] ?? ["host", message];
    throw new TidingsError("invalid-value", `Cannot listen on ${host} port ${port}: ${advice}`, {
      field,
      cause,
    });
  }
  // Failing to accept one connection, as for want of file descriptors, must not end the process.
  server.on("error", logFault);
  const bound = server.address() as AddressInfo;
  return `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}`;
}

function refuseUnrouted(error: unknown): Response {
  if (!(error instanceof RequestError)) return refuse(Refusal.from(error));
  return refuse(new Refusal("unreadable-input", "The request's URL or Host header is not valid."));
}

export async function start(options: ServeOptions): Promise<Server> {
  const settings = readSettings(options, "options");
  const { timeout, memory, clientTimeout } = settings;
  const makePool = (size?: number) =>
    new Workers(builtFile("server-worker.js"), { workers: size, timeout, memory }, { keepIdle: true });
  const workers = makePool(settings.workers);
  const memoryThreads = settings.memories ? Array.from({ length: workers.size }, () => makePool(1)) : [];
  const memories = settings.memories ? new Memories(settings.memories, settings, memoryThreads) : undefined;
  const pools = [workers, ...memoryThreads];
  const server = createServer({
    // A batch may upload for hours. The routes time their own bodies.
    requestTimeout: 0,
    headersTimeout: Math.ceil(clientTimeout),
    connectionsCheckingInterval: 1000,
    keepAliveTimeout: KEEP_ALIVE,
  });
  const connections = new Connections(server, clientTimeout);
  const app = createApp(
    { settings, workers, memories, metrics: new Metrics(pools) },
    () => connections.closing,
  );

  const respond = getRequestListener(
    (request, bindings) => {
      const { incoming, outgoing } = bindings as { incoming: IncomingMessage; outgoing: ServerResponse };
      return app.fetch(request, { incoming, outgoing, signal: connections.signalOf(incoming) });
    },
    // The adapter would otherwise replace the global Request and Response of the program that embeds us.
    {
      hostname: "localhost",
      overrideGlobalObjects: false,
      autoCleanupIncoming: false,
      errorHandler: refuseUnrouted,
    },
  );
  for (const event of ["request", "checkContinue"]) {
    server.on(event, (incoming: IncomingMessage, outgoing: ServerResponse) => {
      connections.track(incoming, outgoing);
      void respond(incoming, outgoing.setHeader("X-Content-Type-Options", "nosniff"));
    });
  }

  const closePools = async () => {
    await memories?.close();
    await Promise.all(pools.map((pool) => pool.close()));
  };
  let closed: Promise<void> | undefined;
  const close = () => (closed ??= connections.close().then(closePools));
  try {
    const warmUp = () => workers.run("start", undefined, { timeout: START_TIMEOUT });
    await Promise.all(Array.from({ length: workers.size }, warmUp));
    return { url: await listen(server, settings), close };
  } catch (error) {
    await workers.close();
    throw error;
  }
}
