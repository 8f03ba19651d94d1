import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import manifest from "../../../package.json" with { type: "json" };
import { JOB_NAMES } from "../../features/jobs/jobs.js";
import { renderJson } from "../../report/json.js";
import type { Workers } from "../node/pool/workers.js";
import { Batches } from "./batch.js";
import type { Exchange } from "./exchange.js";
import type { Memories } from "./memories.js";
import type { Metrics } from "./metrics.js";
import { describeApi } from "./openapi.js";
import { Requests } from "./requests.js";
import type { Settings } from "./settings.js";
import type { MemoryAction } from "./worker.js";

/** `name` is the part of the path that stands for `{name}`. */
export type Handler = (exchange: Exchange, name: string) => Response | Promise<Response>;

export interface Route {
  /** Whether it answers without the token. */
  open?: boolean;
  /** Whether it reads or changes stored memories. */
  stateful?: boolean;
  methods: Record<string, Handler>;
}

export interface Services {
  settings: Settings;
  workers: Workers;
  metrics: Metrics;
  memories?: Memories;
}

export function json(text: string, status = 200, headers = {}): Response {
  return new Response(text, { status, headers: { "Content-Type": "application/json", ...headers } });
}

/** Writes a result to Node's response directly. A `Response` would pass it through a web stream, which is slow. */
function sendResult({ outgoing }: Exchange, result: string, { clientTimeout }: Settings): Response {
  outgoing.setHeader("Content-Type", "application/json").end(result);
  if (!outgoing.writableFinished) outgoing.setTimeout(clientTimeout);
  return RESPONSE_ALREADY_SENT;
}

function memoryRoutes(memories: Memories, requests: Requests, settings: Settings): Record<string, Route> {
  const handle =
    (action: MemoryAction): Handler =>
    async (exchange, name) =>
      sendResult(exchange, await memories.answer(action, name, exchange, requests), settings);
  const GET: Handler = (exchange, name) => memories.export(name, exchange).then(() => RESPONSE_ALREADY_SENT);
  return {
    "/memories/{name}": {
      stateful: true,
      methods: { GET, POST: handle("add"), PUT: handle("import"), DELETE: handle("delete") },
    },
    "/memories/{name}/summarize": { stateful: true, methods: { POST: handle("summarize") } },
    "/memories/{name}/digest": { stateful: true, methods: { POST: handle("digest") } },
  };
}

/** The API's routes, by their paths as OpenAPI writes them. */
export function createRoutes({ settings, workers, metrics, memories }: Services): Record<string, Route> {
  const requests = new Requests(workers, settings, metrics);
  const batches = new Batches(workers, settings, metrics);
  const { registry } = metrics;
  const health = renderJson({ status: "ok", version: manifest.version });
  const api = renderJson(describeApi(settings), 2);

  const routes: Record<string, Route> = {};
  for (const name of JOB_NAMES) {
    const POST: Handler = async (exchange) =>
      sendResult(exchange, await requests.runJob(name, exchange), settings);
    routes[`/${name}`] = { methods: { POST } };
  }
  return {
    ...routes,
    "/batch": { methods: { POST: (exchange) => batches.answer(exchange).then(() => RESPONSE_ALREADY_SENT) } },
    ...(memories && memoryRoutes(memories, requests, settings)),
    "/health": { open: true, methods: { GET: () => json(health) } },
    "/openapi.json": { open: true, methods: { GET: () => json(api) } },
    "/metrics": {
      methods: {
        GET: async () =>
          new Response(await registry.metrics(), { headers: { "Content-Type": registry.contentType } }),
      },
    },
  };
}
