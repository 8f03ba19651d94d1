// The API, once: requests are routed by this table, and the OpenAPI document is written from it.
import manifest from "../../../package.json" with { type: "json" };
import { JOB_NAMES, JOBS } from "../../features/jobs/jobs.js";
import { renderJson } from "../../report/escape.js";
import { type Batches, JSON_LINES } from "./batch.js";
import { type Exchange, type Requests, send } from "./exchange.js";
import type { Memories } from "./memories.js";
import type { Metrics } from "./metrics.js";

export interface Services {
  requests: Requests;
  batches: Batches;
  metrics: Metrics;
  memories?: Memories;
  /** The OpenAPI document. */
  api: string;
}

export interface Route {
  /** Its `operationId`, and the name of its job in worker.ts if it has one. */
  id: string;
  /** The method, and the path as OpenAPI writes it. */
  at: [string, string];
  summary: string;
  /** The titles of the schemas of the request's body and of the answer. */
  takes?: string;
  gives: string;
  example?: object;
  /** Of both bodies. By default, JSON. */
  mediaType?: string;
  /** Whether it answers without the token. */
  open?: boolean;
  /** Sends the answer. */
  handle(exchange: Exchange, services: Required<Services>, id: string): unknown;
}

const [before, after] = ["The dam held.", "The dam held. Roads reopen today."];

const EXAMPLES = {
  summarize: { previous: before, current: after, words: 50 },
  digest: { previous: before, current: [after, "The museum has a new director."] },
  changes: { before, after },
  timeline: { current: { text: after, date: "2031-07-04" }, by: "day" },
};

const ROUTES: Route[] = [
  ...JOB_NAMES.map((id): Route => {
    const { description, takes, gives } = JOBS[id];
    return {
      id,
      at: ["POST", `/${id}`],
      summary: description,
      takes,
      gives,
      example: EXAMPLES[id],
      handle: (exchange, { requests }) => requests.runJob(id, exchange),
    };
  }),
  {
    id: "batch",
    at: ["POST", "/batch"],
    summary: "Run a task a line, and get a result a line, in order. The schemas describe one line",
    takes: "BatchTask",
    gives: "BatchLine",
    mediaType: JSON_LINES,
    handle: (exchange, { batches }) => batches.answer(exchange),
  },
  {
    id: "health",
    at: ["GET", "/health"],
    summary: "Check the server",
    gives: "Health",
    open: true,
    handle: (exchange) => send(exchange, renderJson({ status: "ok", version: manifest.version })),
  },
  {
    id: "openapi",
    at: ["GET", "/openapi.json"],
    summary: "Describe the API",
    gives: "Api",
    open: true,
    handle: (exchange, { api }) => send(exchange, api),
  },
  {
    id: "metrics",
    at: ["GET", "/metrics"],
    summary: "Read the metrics",
    gives: "Metrics",
    mediaType: "text/plain",
    handle: async (exchange, { metrics: { registry } }) =>
      send(exchange, await registry.metrics(), registry.contentType),
  },
];

export const MEMORY = "/memories/{name}";

const onMemory: Pick<Route, "gives" | "handle"> = {
  gives: "MemoryStatus",
  handle: (exchange, { memories }, id) => memories.answer(id, exchange),
};

const MEMORY_ROUTES: Route[] = [
  {
    id: "exportMemory",
    at: ["GET", MEMORY],
    summary: "Export a memory",
    gives: "MemoryFile",
    handle: (exchange, { memories }) => memories.export(exchange),
  },
  {
    ...onMemory,
    id: "addToMemory",
    at: ["POST", MEMORY],
    summary: "Create a memory, or add to it",
    takes: "MemoryAddition",
    example: { documents: [before] },
  },
  {
    ...onMemory,
    id: "importMemory",
    at: ["PUT", MEMORY],
    summary: "Create or replace a memory from an export",
    takes: "MemoryFile",
  },
  { ...onMemory, id: "deleteMemory", at: ["DELETE", MEMORY], summary: "Delete a memory" },
  ...(["summarize", "digest"] as const).map(
    (job): Route => ({
      ...onMemory,
      id: `${job}WithMemory`,
      at: ["POST", `${MEMORY}/${job}`],
      summary: `The same as /${job}, against a memory`,
      takes: `Memory${JOBS[job].takes}`,
      gives: JOBS[job].gives,
      example: { current: after, remember: true },
    }),
  ),
];

export const routesOf = ({ memories }: { memories?: unknown }) => [
  ...ROUTES,
  ...(memories ? MEMORY_ROUTES : []),
];
