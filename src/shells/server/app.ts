import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Context, Hono } from "hono";
import { renderJson } from "../../report/json.js";
import { builtFile } from "../node/pool/workers.js";
import { Cors } from "./cors.js";
import type { Exchange } from "./exchange.js";
import { answerWithFile, loadPage } from "./page.js";
import { logFault, overloaded, Refusal } from "./refusal.js";
import { createRoutes, type Handler, json, type Route, type Services } from "./routes.js";
import { requireToken } from "./token.js";

/** What nginx logs for a client that went away. */
const CLIENT_GONE = 499;

type Env = { Bindings: Exchange };

export function refuse(refusal: Refusal): Response {
  return json(renderJson(refusal), refusal.status, refusal.headers);
}

function answerError(error: unknown, { incoming, outgoing, signal }: Exchange): Response {
  if (signal.aborted || incoming.socket.destroyed) return RESPONSE_ALREADY_SENT;
  const refusal = Refusal.from(error);
  if (refusal.status === 500) logFault(refusal);
  // Node would close the connection under a client that is still sending. `Connections` does so afterwards.
  if (/^(POST|PUT)$/.test(incoming.method ?? "") && !incoming.complete) outgoing.shouldKeepAlive = true;
  return refuse(refusal);
}

export function createApp(services: Services, isClosing: () => boolean): Hono<Env> {
  const { settings, metrics, memories } = services;
  const authorize = requireToken(settings.token);
  const cors = new Cors(settings.allowOrigins);
  const app = new Hono<Env>();

  /** Answers every request to a path, turns errors into responses, and counts it under `label`. */
  function handle(
    path: string,
    label: string,
    answer: (c: Context<Env>) => Response | Promise<Response>,
  ): void {
    app.all(path, async (c) => {
      const started = performance.now();
      const { incoming, outgoing } = c.env;
      cors.addHeaders(c.env);
      let response: Response;
      try {
        response = await answer(c);
      } catch (error) {
        response = answerError(error, c.env);
      }
      const status = incoming.socket.destroyed && !outgoing.writableFinished ? CLIENT_GONE : response.status;
      metrics.countRequest(label, status, performance.now() - started);
      // From here on, only the client can be slow.
      if (!outgoing.headersSent) outgoing.setTimeout(settings.clientTimeout);
      return response;
    });
  }

  function add(path: string, label: string, { open, stateful, methods }: Route): void {
    const names = Object.keys(methods);
    const allowed = methods.GET ? [...names, "HEAD"] : names;
    handle(path.replace("{name}", ":name"), label, (c) => {
      if (isClosing()) throw overloaded("The server is shutting down.");
      const preflight = cors.preflight(c.env, allowed);
      if (preflight) return preflight;
      if (!allowed.includes(c.req.method)) {
        const headers = { Allow: allowed.join(", ") };
        throw new Refusal("method-not-allowed", `Use ${names.join(" or ")} for ${path}.`, { headers });
      }
      if (!open) authorize(c.env.incoming.headers.authorization);
      if (stateful) cors.refuseOthers(c.env);
      return (methods[c.req.method] ?? methods.GET)(c.env, c.req.param("name") ?? "");
    });
  }

  const routes = Object.entries(createRoutes(services));
  for (const [path, route] of routes) add(path, path, route);
  for (const [path, file] of loadPage(builtFile("web"))) {
    const GET: Handler = ({ incoming }) => answerWithFile(file, incoming.headers["if-none-match"]);
    add(path, "page", { open: true, methods: { GET } });
  }

  const known = routes.flatMap(([path, { methods }]) =>
    Object.keys(methods).map((method) => `${method} ${path}`),
  );
  handle("*", "other", (c) => {
    if (!memories && c.req.path.startsWith("/memories/")) {
      throw new Refusal("not-found", "Named memories are off. Start the server with --memories FOLDER.");
    }
    throw new Refusal("not-found", `There is no such route. Use one of: ${known.join(", ")}.`);
  });
  return app;
}
