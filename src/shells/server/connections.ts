import { setMaxListeners } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { Server as Listener, type Socket } from "node:net";

interface Connection {
  /** Aborts when the connection ends. */
  signal: AbortSignal;
  /** The responses that have not been sent in full. */
  owed: Set<ServerResponse>;
}

/** Tracks each connection's unsent responses, so that a shutdown can close the idle connections at once. */
export class Connections {
  closing = false;
  private readonly open = new Map<Socket, Connection>();

  constructor(
    private readonly server: Server,
    private readonly clientTimeout: number,
  ) {
    server.on("connection", (socket) => {
      const gone = new AbortController();
      setMaxListeners(0, gone.signal);
      this.open.set(socket, { signal: gone.signal, owed: new Set() });
      socket.once("close", () => {
        this.open.delete(socket);
        gone.abort();
      });
    });
  }

  /** Aborts if the request's client goes away. */
  signalOf({ socket }: IncomingMessage): AbortSignal {
    return (this.open.get(socket) as Connection).signal;
  }

  /** Call it for each request. */
  track(incoming: IncomingMessage, outgoing: ServerResponse): void {
    const { socket } = incoming;
    const { owed } = this.open.get(socket) as Connection;
    const reusable = outgoing.shouldKeepAlive;
    const release = () => {
      if (owed.size === 0 && (this.closing || !reusable)) socket.destroySoon();
    };
    owed.add(outgoing);
    outgoing.once("finish", () => {
      owed.delete(outgoing);
      // This response's time-out for reading must not cut off a pipelined request that is still running.
      const [next] = owed;
      if (next && !next.writableEnded) socket.setTimeout(0);
      if (incoming.complete || this.closing) return release();
      // Many clients read nothing until they have sent everything, and would see a reset instead of our error.
      const timer = setTimeout(() => incoming.complete || socket.destroy(), this.clientTimeout).unref();
      incoming.unpipe().resume();
      incoming.once("end", () => {
        clearTimeout(timer);
        release();
      });
    });
  }

  /** Stops listening, and resolves when every response has been sent. */
  async close(): Promise<void> {
    this.closing = true;
    // The HTTP server's own `close` cuts off a response that is written but not yet sent.
    const closed = new Promise((resolve) => Listener.prototype.close.call(this.server, resolve));
    for (const [socket, { owed }] of this.open) {
      const last = [...owed].at(-1);
      if (last) last.shouldKeepAlive = false;
      else socket.destroy();
    }
    await closed;
    this.server.close();
  }
}
