import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { addAbortSignal, PassThrough, type Readable } from "node:stream";
import type { Workers } from "../node/pool/workers.js";
import type { Metrics } from "./metrics.js";
import { overloaded, Refusal } from "./refusal.js";
import type { Settings } from "./settings.js";
import type { Reply } from "./worker.js";

/** Stopping a task costs a new worker, so one whose client has gone may take this many milliseconds to finish. */
export const GRACE = 250;

/** A body in more pieces than this is joined before it goes to a worker. */
const MAX_PIECES = 64;

/** One request and its response. */
export interface Exchange {
  incoming: IncomingMessage;
  outgoing: ServerResponse;
  /** Aborts if the client goes away. */
  signal: AbortSignal;
  settings: Settings;
}

/** Call it only once the request is admitted, so that a client that asks first sends nothing in vain. */
function askForBody({ incoming, outgoing }: Exchange): void {
  const { expect, "content-encoding": encoding = "identity" } = incoming.headers;
  if (encoding.toLowerCase() !== "identity") {
    const message = "The body has a Content-Encoding. Send it uncompressed.";
    throw new Refusal("unreadable-input", message, { status: 415 });
  }
  if (expect && incoming.httpVersion === "1.1") outgoing.writeContinue();
}

/** The body, as a stream that can be given up while the connection stays open for the reply. */
export function openBody(exchange: Exchange): Readable {
  askForBody(exchange);
  // Whoever reads the stream sees its error; it may also come when nobody does.
  const body = new PassThrough().on("error", () => {});
  return addAbortSignal(exchange.signal, exchange.incoming.pipe(body));
}

/** The whole body, in the pieces in which it came. It uses events, as a pipe and an iterator would double the main thread's work for a request. */
function readBody(exchange: Exchange): Promise<Uint8Array[]> {
  askForBody(exchange);
  const { incoming } = exchange;
  const { maxBody, clientTimeout } = exchange.settings;
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const onData = (chunk: Buffer) => {
      size += chunk.length;
      if (size > maxBody) fail(tooLarge("The body", maxBody));
      else chunks.push(chunk);
    };
    const onEnd = () => {
      clearTimeout(timer);
      resolve(chunks.length > MAX_PIECES ? [Buffer.concat(chunks)] : chunks);
    };
    const fail = (error: Error) => {
      clearTimeout(timer);
      incoming.off("data", onData).off("end", onEnd).pause();
      reject(error);
    };
    const timer = setTimeout(() => {
      const message = `The body did not arrive within ${clientTimeout} ms.`;
      fail(new Refusal("timeout", message, { status: 408, headers: { Connection: "close" } }));
    }, clientTimeout);
    // A client that goes away is an error of its request.
    incoming.on("data", onData).on("end", onEnd).on("error", fail);
  });
}

/** The buffers that a body has to itself. Left to the main thread, they cost it a full collection every few megabytes. */
function buffersOf(body: Uint8Array[]): ArrayBuffer[] {
  return body
    .filter(({ length, buffer }) => length === buffer.byteLength)
    .map(({ buffer }) => buffer as ArrayBuffer);
}

export function tooLarge(name: string, maxBody: number): Refusal {
  const message = `${name} is over this server's limit of ${maxBody} bytes. Split the task.`;
  return new Refusal("limit-exceeded", message, { status: 413 });
}

/** Writes a result to Node's response directly. A `Response` would pass it through a web stream, which is slow. */
export function send({ outgoing, settings }: Exchange, text: string, type = "application/json"): void {
  outgoing.setHeader("Content-Type", type).end(text);
  if (!outgoing.writableFinished) outgoing.setTimeout(settings.clientTimeout);
}

/** Whether the response that is about to be sent goes out whole, to a client that is still there. */
export function wasDelivered({ incoming: { socket }, outgoing, signal }: Exchange): Promise<boolean> {
  // Node finishes a response to a connection that has ended, too.
  const finished = once(outgoing, "finish", { signal }).then(
    () => !socket.destroyed,
    () => false,
  );
  return socket.writable ? finished : Promise.resolve(false);
}

/** Has a thread run a job on the request's body. If the client goes, a running job gets `grace` milliseconds more. */
type Run = (thread: Workers, job: string, grace: number, memory?: string) => Promise<Reply>;

/** The requests that are one job each. Each holds a place from its headers on, which bounds the bodies in memory. */
export class Requests {
  private taken = 0;

  constructor(
    private readonly workers: Workers,
    private readonly metrics: Metrics,
  ) {}

  runJob(job: string, exchange: Exchange): Promise<void> {
    return this.admit(exchange, async (run) => send(exchange, (await run(this.workers, job, GRACE)).json));
  }

  /** Takes a place, reads the body, and counts the task that `work` does with it. */
  async admit(exchange: Exchange, work: (run: Run) => Promise<void>): Promise<void> {
    const { incoming, signal, settings } = exchange;
    const { maxBody, maxQueue } = settings;
    if (Number(incoming.headers["content-length"]) > maxBody) throw tooLarge("The body", maxBody);
    if (this.taken >= this.workers.size + maxQueue) throw overloaded("The server's queue is full.");
    this.taken++;
    try {
      const body = await readBody(exchange);
      const done = work((thread, job, grace, name) =>
        thread.run(job, { body, settings, name }, { signal, grace, transfer: buffersOf(body) }),
      );
      this.metrics.countTask(
        await done.then(
          () => false,
          () => true,
        ),
        signal,
      );
      await done;
    } finally {
      this.taken--;
    }
  }
}
