import type { Exchange } from "./exchange.js";
import { Refusal } from "./refusal.js";

/** Seconds for which a browser may reuse the answer to its preflight request. */
const PREFLIGHT_AGE = 7200;

/** Which other sites' pages may call the server. The headers go on Node's response, which some routes write directly. */
export class Cors {
  constructor(private readonly origins: readonly string[]) {}

  /** Lets an allowed page read the response, be it a result or an error. */
  addHeaders({ incoming, outgoing }: Exchange): void {
    if (this.origins.length === 0) return;
    outgoing.setHeader("Vary", "Origin");
    const allowed = this.match(incoming.headers.origin);
    if (!allowed) return;
    outgoing.setHeader("Access-Control-Allow-Origin", allowed);
    outgoing.setHeader("Access-Control-Expose-Headers", "Retry-After");
  }

  /** The answer to an allowed page's preflight request, which never carries the token. */
  preflight({ incoming }: Exchange, methods: string[]): Response | undefined {
    if (incoming.method !== "OPTIONS" || !this.match(incoming.headers.origin)) return undefined;
    const headers = {
      "Access-Control-Allow-Methods": methods.join(", "),
      "Access-Control-Allow-Headers": "Authorization, Content-Type",
      "Access-Control-Max-Age": String(PREFLIGHT_AGE),
    };
    return new Response(null, { status: 204, headers });
  }

  /** Any page can make a browser send a plain POST, without a preflight. What changes state must refuse it. */
  refuseOthers({ incoming }: Exchange): void {
    const { origin } = incoming.headers;
    if (origin === undefined || this.match(origin)) return;
    throw new Refusal(
      "forbidden",
      "Pages of this origin may not use the memories. Allow it with --allow-origin.",
    );
  }

  private match(origin: string | undefined): string | undefined {
    return origin && this.origins.find((allowed) => allowed === "*" || allowed === origin);
  }
}
