import type { Limits } from "../../task/types.js";
import type { PoolOptions } from "../node/pool/options.js";

export interface ServeOptions extends PoolOptions {
  /** The address to bind to. By default 127.0.0.1, which only this machine can reach. */
  host?: string;
  /** 8080 by default; 0 takes any free port. */
  port?: number;
  /** A bearer token, which every route then requires, except `/health`, `/openapi.json` and the page. */
  token?: string;
  /** How many requests other than batches may wait or upload, beyond one for each worker. 128 by default. */
  maxQueue?: number;
  /** Milliseconds that a task may run. Waiting does not count. 30,000 by default. */
  timeout?: number;
  /** Milliseconds for which a client may keep the server waiting. 30,000 by default. */
  clientTimeout?: number;
  /** The most bytes in a task: a body, or a line of a batch. 16 MiB by default. */
  maxBody?: number;
  /** How many batches may run at once. 16 by default. */
  maxBatches?: number;
  /** The most bytes of results that are held for all batches whose clients lag. 128 MiB by default. */
  maxUnread?: number;
  /** The default `limits` of a task, and the most that it may ask for. */
  limits?: Limits;
  /** The folder of the named memories, created if missing. Without it, they are off. */
  memories?: string;
  /** How many named memories there may be. 100 by default. */
  maxMemories?: number;
  /** The most bytes in one memory's file. 32 MiB by default. */
  maxMemorySize?: number;
  /** Without a token, the names that it answers to besides `host`, `localhost` and addresses. */
  allowHosts?: string[];
  /** The origins whose pages may call the server (CORS), such as `https://example.com`, or `*`. None by default. */
  allowOrigins?: string[];
}

export interface Server {
  /** Such as `http://127.0.0.1:8080`, with the address and port that were bound. */
  readonly url: string;
  /** Stops listening, finishes the requests that were accepted, and ends the workers. */
  close(): Promise<void>;
}

/** Starts the HTTP server. Resolves when it listens and its workers are ready. */
export async function serve(options: ServeOptions = {}): Promise<Server> {
  // Users of the pool and the readers do not pay for loading Hono.
  const { start } = await import("./start.js");
  return start(options);
}
