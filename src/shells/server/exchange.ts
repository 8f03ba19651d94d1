import type { IncomingMessage, ServerResponse } from "node:http";
import { addAbortSignal, PassThrough, type Readable } from "node:stream";
import { Refusal } from "./refusal.js";

/** Stopping a task costs a new worker, so one whose client has gone may take this many milliseconds to finish. */
export const GRACE = 250;

/** One request and its response. */
export interface Exchange {
  incoming: IncomingMessage;
  outgoing: ServerResponse;
  /** Aborts if the client goes away. */
  signal: AbortSignal;
}

/** The body, as a stream that can be given up while the connection stays open for the reply. */
export function openBody({ incoming, outgoing, signal }: Exchange): Readable {
  const { expect, "content-encoding": encoding = "identity" } = incoming.headers;
  if (encoding.toLowerCase() !== "identity") {
    const message = "The body has a Content-Encoding. Send it uncompressed.";
    throw new Refusal("unreadable-input", message, { status: 415 });
  }
  // Only now, so that a client that asks first sends nothing to a server that refuses.
  if (expect && incoming.httpVersion === "1.1") outgoing.writeContinue();
  // Whoever reads the stream sees its error; it may also come when nobody does.
  const body = new PassThrough().on("error", () => {});
  return addAbortSignal(signal, incoming.pipe(body));
}

export function tooLarge(name: string, maxBody: number): Refusal {
  const message = `${name} is over this server's limit of ${maxBody} bytes. Split the task.`;
  return new Refusal("limit-exceeded", message, { status: 413 });
}
