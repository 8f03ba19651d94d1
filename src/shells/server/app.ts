import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono";
import manifest from "../../../package.json" with { type: "json" };
import { renderJson } from "../../report/json.js";
import { builtFile, type Workers } from "../node/pool/workers.js";
import { Batches } from "./batch.js";
import type { Exchange } from "./exchange.js";
import { Metrics } from "./metrics.js";
import { describeApi } from "./openapi.js";
import { loadPage } from "./page.js";
import { logFault, overloaded, Refusal } from "./refusal.js";
import type { Settings } from "./settings.js";
import { Summaries } from "./summarize.js";
import { requireToken } from "./token.js";

/** What nginx logs for a client that went away. */
const CLIENT_GONE = 499;

interface Route {
  method: "GET" | "POST";
  /** Whether it answers without the token. */
  open?: boolean;
  answer(exchange: Exchange): Response | Promise<Response>;
}

function json(text: string, status = 200, headers = {}): Response {
  return new Response(text, { status, headers: { "Content-Type": "application/json", ...headers } });
}

export function refuse(refusal: Refusal): Response {
  return json(renderJson(refusal), refusal.status, refusal.headers);
}

function createRoutes(workers: Workers, settings: Settings, metrics: Metrics): Record<string, Route> {
  const summaries = new Summaries(workers, settings, metrics);
  const batches = new Batches(workers, settings, metrics);
  const { registry } = metrics;
  const health = renderJson({ status: "ok", version: manifest.version });
  const api = renderJson(describeApi(settings), 2);
  return {
    "/summarize": { method: "POST", answer: async (exchange) => json(await summaries.answer(exchange)) },
    "/batch": {
      method: "POST",
      answer: (exchange) => batches.answer(exchange).then(() => RESPONSE_ALREADY_SENT),
    },
    "/health": { method: "GET", open: true, answer: () => json(health) },
    "/openapi.json": { method: "GET", open: true, answer: () => json(api) },
    "/metrics": {
      method: "GET",
      answer: async () =>
        new Response(await registry.metrics(), { headers: { "Content-Type": registry.contentType } }),
    },
  };
}

export function createApp(workers: Workers, settings: Settings, isClosing: () => boolean) {
  const metrics = new Metrics(workers);
  const authorize = requireToken(settings.token);
  const app = new Hono<{ Bindings: Exchange; Variables: { route?: string } }>();

  app.use(async (c, next) => {
    const started = performance.now();
    await next();
    const { outgoing, signal } = c.env;
    const status = signal.aborted && !outgoing.writableFinished ? CLIENT_GONE : c.res.status;
    metrics.countRequest(c.get("route") ?? "other", status, performance.now() - started);
    // From here on, only the client can be slow.
    if (!outgoing.headersSent) outgoing.setTimeout(settings.clientTimeout);
  });

  const add = (path: string, label: string, { method, open, answer }: Route) => {
    const allowed = method === "GET" ? ["GET", "HEAD"] : [method];
    app.all(path, (c) => {
      c.set("route", label);
      if (isClosing()) throw overloaded("The server is shutting down.");
      if (!allowed.includes(c.req.method)) {
        const headers = { Allow: allowed.join(", ") };
        throw new Refusal("method-not-allowed", `Use ${method} for ${path}.`, { headers });
      }
      if (!open) authorize(c.env.incoming.headers.authorization);
      return answer(c.env);
    });
  };
  const routes = createRoutes(workers, settings, metrics);
  for (const [path, route] of Object.entries(routes)) add(path, path, route);
  for (const [path, { body, headers }] of loadPage(builtFile("web"))) {
    add(path, "page", { method: "GET", open: true, answer: () => new Response(body, { headers }) });
  }

  const known = Object.entries(routes).map(([path, { method }]) => `${method} ${path}`);
  app.all("*", () => {
    throw new Refusal("not-found", `There is no such route. Use one of: ${known.join(", ")}.`);
  });

  return app.onError((error, { env: { incoming, outgoing, signal } }) => {
    if (signal.aborted) return RESPONSE_ALREADY_SENT;
    const refusal = Refusal.from(error);
    if (refusal.status === 500) logFault(refusal);
    // Node would close the connection under a client that is still sending. `Connections` does so afterwards.
    if (incoming.method === "POST" && !incoming.complete) outgoing.shouldKeepAlive = true;
    return refuse(refusal);
  });
}
