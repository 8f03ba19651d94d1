import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener, type HttpBindings, RequestError } from "@hono/node-server";
import { renderJson } from "../../report/escape.js";
import { TidingsError } from "../../task/errors.js";
import { builtFile, Workers } from "../node/pool/workers.js";
import { createApp } from "./app.js";
import { Batches } from "./batch.js";
import { Connections } from "./connections.js";
import { Requests } from "./exchange.js";
import { Memories } from "./memories.js";
import { createMetrics } from "./metrics.js";
import { describeApi } from "./openapi.js";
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

async function listen(server: Server, { host, port }: Settings): Promise<string> {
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
  const badUrl = new Refusal("unreadable-input", "The request's URL or Host header is not valid.");
  return (error instanceof RequestError ? badUrl : Refusal.from(error)).toResponse();
}

export async function start(options: unknown) {
  const settings = readSettings(options, "options");
  const { timeout, memory, clientTimeout } = settings;
  const makePool = (size?: number) =>
    new Workers(builtFile("server-worker.js"), { workers: size, timeout, memory }, { keepIdle: true });
  const workers = makePool(settings.workers);
  const memoryThreads = settings.memories ? Array.from({ length: workers.size }, () => makePool(1)) : [];
  const pools = [workers, ...memoryThreads];
  const metrics = createMetrics(pools);
  const requests = new Requests(workers, metrics);
  const batches = new Batches(workers, metrics);
  const memories = settings.memories ? new Memories(settings, memoryThreads, requests) : undefined;
  const api = renderJson(describeApi(settings), 2);
  const server = createServer({
    // A batch may upload for hours. The routes time their own bodies.
    requestTimeout: 0,
    headersTimeout: Math.ceil(clientTimeout),
    connectionsCheckingInterval: 1000,
    keepAliveTimeout: KEEP_ALIVE,
  });
  const connections = new Connections(server, clientTimeout);
  const app = createApp(settings, { requests, batches, memories, metrics, api }, () => connections.closing);

  const respond = getRequestListener(
    (request, bindings) => {
      const { incoming, outgoing } = bindings as HttpBindings;
      return app.fetch(request, { incoming, outgoing, settings, signal: connections.signalOf(incoming) });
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
    server.on(event, (incoming, outgoing) => {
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
