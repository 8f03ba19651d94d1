import { isIP } from "node:net";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { etag } from "hono/etag";
import { timingSafeEqual } from "hono/utils/buffer";
import { renderJson } from "../../report/escape.js";
import { builtFile } from "../node/pool/workers.js";
import type { Exchange } from "./exchange.js";
import { loadPage } from "./page.js";
import { logFault, overloaded, Refusal } from "./refusal.js";
import { createRoutes, json, type Route, type Services } from "./routes.js";
import type { Settings } from "./settings.js";

/** Seconds for which a browser may reuse the answer to its preflight request. */
const PREFLIGHT_AGE = 7200;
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

/**
 * A page can point its own name at this machine, and is then no other origin (DNS rebinding). It cannot do so with an
 * address or `localhost`, and it has no token.
 */
function checkHost(url: string, { token, host, allowHosts }: Settings): void {
  const name = new URL(url).hostname.replace(/^\[|[\].]$/g, "");
  if (token !== undefined || isIP(name) || ["localhost", host, ...allowHosts].includes(name)) return;
  throw new Refusal(
    "forbidden",
    "The server was not started for this host name. Add it with --allow-host, or set a token.",
  );
}

/** Hono's `bearerAuth` would refuse a token that has signs such as `!` or `@`. */
async function checkToken(token: string, header = ""): Promise<void> {
  const given = /^Bearer +(\S+)$/i.exec(header)?.[1];
  if (given && (await timingSafeEqual(token, given))) return;
  const message = given ? "The token is wrong." : 'Send the header "Authorization: Bearer TOKEN".';
  throw new Refusal("unauthorized", message, { headers: { "WWW-Authenticate": 'Bearer realm="tidings"' } });
}

/** Any page can make a browser send a plain POST, without a preflight. What changes state must refuse it. */
function checkOrigin(origin: string | undefined, { allowOrigins }: Settings): void {
  if (origin === undefined || allowOrigins.includes("*") || allowOrigins.includes(origin)) return;
  throw new Refusal(
    "forbidden",
    "Pages of this origin may not use the memories. Allow it with --allow-origin.",
  );
}

/** Hono leaves a bad escape as it is, which would make `%E9` and `%25E9` one memory. */
function memoryName(url: string): string {
  try {
    return decodeURIComponent(new URL(url).pathname.split("/")[2]);
  } catch {
    throw new Refusal("invalid-value", "A memory's name must be percent-encoded UTF-8.", { field: "memory" });
  }
}

export function createApp(services: Services, isClosing: () => boolean): Hono<Env> {
  const { settings, metrics, memories } = services;
  const { token, allowOrigins } = settings;
  const allowOthers = cors({
    origin: allowOrigins.includes("*") ? "*" : allowOrigins,
    allowHeaders: ["Authorization", "Content-Type"],
    exposeHeaders: ["Retry-After"],
    maxAge: PREFLIGHT_AGE,
  });
  const app = new Hono<Env>().onError((error, c) => answerError(error, c.env));

  const admit: MiddlewareHandler<Env> = async (c, next) => {
    checkHost(c.req.url, settings);
    if (allowOrigins.length > 0) {
      const preflight = await allowOthers(c, async () => {});
      if (preflight) return preflight;
      // Results are written to Node's response directly, so the headers must be there beforehand.
      for (const [name, value] of c.res.headers) c.env.outgoing.setHeader(name, value);
    }
    if (isClosing()) throw overloaded("The server is shutting down.");
    await next();
  };

  const countAs =
    (label: string): MiddlewareHandler<Env> =>
    async (c, next) => {
      const started = performance.now();
      await next();
      const { incoming, outgoing } = c.env;
      const status = incoming.socket.destroyed && !outgoing.writableFinished ? CLIENT_GONE : c.res.status;
      metrics.countRequest(label, status, performance.now() - started);
      // From here on, only the client can be slow.
      if (!outgoing.headersSent) outgoing.setTimeout(settings.clientTimeout);
    };

  const answer =
    (path: string, { open, stateful, methods }: Route) =>
    async (c: Context<Env>) => {
      const names = Object.keys(methods);
      const allowed = methods.GET ? [...names, "HEAD"] : names;
      if (!allowed.includes(c.req.method)) {
        const headers = { Allow: allowed.join(", ") };
        throw new Refusal("method-not-allowed", `Use ${names.join(" or ")} for ${path}.`, { headers });
      }
      const { authorization, origin } = c.env.incoming.headers;
      if (!open && token !== undefined) await checkToken(token, authorization);
      if (stateful) checkOrigin(origin, settings);
      const response = await (methods[c.req.method] ?? methods.GET)(
        c.env,
        stateful ? memoryName(c.req.url) : "",
      );
      return response instanceof Response ? response : RESPONSE_ALREADY_SENT;
    };

  const routes = Object.entries(createRoutes(services));
  for (const [path, route] of routes)
    app.all(path.replace("{name}", ":name"), countAs(path), admit, answer(path, route));
  for (const [path, { body, headers }] of loadPage(builtFile("web"))) {
    const GET = () => new Response(body, { headers });
    app.all(path, countAs("page"), admit, etag(), answer(path, { open: true, methods: { GET } }));
  }

  const known = routes.flatMap(([path, { methods }]) =>
    Object.keys(methods).map((method) => `${method} ${path}`),
  );
  return app.all("*", countAs("other"), admit, (c) => {
    if (!memories && c.req.path.startsWith("/memories/")) {
      throw new Refusal("not-found", "Named memories are off. Start the server with --memories FOLDER.");
    }
    throw new Refusal("not-found", `There is no such route. Use one of: ${known.join(", ")}.`);
  });
}
