import manifest from "../../../package.json" with { type: "json" };
import { JOB_NAMES } from "../../features/jobs/jobs.js";
import { renderJson } from "../../report/escape.js";
import type { Workers } from "../node/pool/workers.js";
import { Batches } from "./batch.js";
import { type Exchange, Requests } from "./exchange.js";
import type { Memories } from "./memories.js";
import type { Metrics } from "./metrics.js";
import { describeApi } from "./openapi.js";
import type { Settings } from "./settings.js";
import type { MemoryAction } from "./worker.js";

/** `name` is the part of the path that stands for `{name}`. One that gives no response has sent its own. */
export type Handler = (exchange: Exchange, name: string) => Response | Promise<unknown>;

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

function memoryRoutes(memories: Memories, requests: Requests): Record<string, Route> {
  const handle =
    (action: MemoryAction): Handler =>
    (exchange, name) =>
      memories.answer(action, name, exchange, requests);
  const GET: Handler = (exchange, name) => memories.export(name, exchange);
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
  for (const name of JOB_NAMES)
    routes[`/${name}`] = { methods: { POST: (exchange) => requests.runJob(name, exchange) } };
  return {
    ...routes,
    "/batch": { methods: { POST: (exchange) => batches.answer(exchange) } },
    ...(memories && memoryRoutes(memories, requests)),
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
