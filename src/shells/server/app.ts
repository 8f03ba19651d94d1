// What every request passes on its way to a route.
import { isIP } from "node:net";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono, type MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { etag } from "hono/etag";
import { timingSafeEqual } from "hono/utils/buffer";
import { groupBy } from "../../task/group-by.js";
import type { Exchange } from "./exchange.js";
import { loadPage } from "./page.js";
import { logFault, overloaded, Refusal } from "./refusal.js";
import { MEMORY, routesOf, type Services } from "./routes.js";
import type { Settings } from "./settings.js";

/** Seconds for which a browser may reuse the answer to its preflight request. */
const PREFLIGHT_AGE = 7200;
/** What nginx logs for a client that went away. */
const CLIENT_GONE = 499;

type Env = { Bindings: Exchange };

function answerError(error: unknown, { incoming, outgoing }: Exchange): Response {
  if (incoming.socket.destroyed) return RESPONSE_ALREADY_SENT;
  const refusal = Refusal.from(error);
  if (refusal.status === 500) logFault(refusal);
  // Node would close the connection under a client that is still sending. `Connections` does so afterwards.
  if (/^(POST|PUT)$/.test(incoming.method ?? "") && !incoming.complete) outgoing.shouldKeepAlive = true;
  return refusal.toResponse();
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

export function createApp(settings: Settings, services: Services, isClosing: () => boolean): Hono<Env> {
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
      services.metrics.countRequest(label, status, performance.now() - started);
      // From here on, only the client can be slow.
      if (!outgoing.headersSent) outgoing.setTimeout(settings.clientTimeout);
    };

  const allowOnly =
    (methods: string[]): MiddlewareHandler<Env> =>
    (c, next) => {
      const allowed = methods.includes("GET") ? [...methods, "HEAD"] : methods;
      if (allowed.includes(c.req.method)) return next();
      const headers = { Allow: allowed.join(", ") };
      throw new Refusal("method-not-allowed", `Use ${methods.join(" or ")} here.`, { headers });
    };

  const routes = routesOf(services);
  for (const [path, own] of groupBy(routes, ({ at }) => at[1])) {
    const methods = own.map(({ at }) => at[0]);
    app.all(
      path.replace("{name}", ":name"),
      countAs(path),
      admit,
      allowOnly(methods),
      async ({ req, env }) => {
        const { id, open, handle } = own[methods.indexOf(req.method.replace("HEAD", "GET"))];
        const { authorization, origin } = env.incoming.headers;
        if (!open && token !== undefined) await checkToken(token, authorization);
        if (path.startsWith(MEMORY)) checkOrigin(origin, settings);
        await handle(env, services as Required<Services>, id);
        return RESPONSE_ALREADY_SENT;
      },
    );
  }
  for (const [path, respond] of loadPage())
    app.all(path, countAs("page"), admit, allowOnly(["GET"]), etag(), respond);

  return app.all("*", countAs("other"), admit, (c) => {
    const message =
      !services.memories && c.req.path.startsWith("/memories/")
        ? "Named memories are off. Start the server with --memories FOLDER."
        : `There is no such route. Use one of: ${routes.map(({ at }) => at.join(" ")).join(", ")}.`;
    throw new Refusal("not-found", message);
  });
}
