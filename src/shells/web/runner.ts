import type { Input, Job, Output, Reply } from "./worker/main.js";

/** The worker's file, whose name has a hash in it. From the build. */
declare const WORKER: string;

/** How long an unwanted job may run on. Past this, a fresh worker is the quicker way to the next. */
const PATIENCE_MS = 1000;

const CRASH = {
  kind: "crashed",
  message: "The summarizer could not start. Check the connection and reload the page.",
} as const;

const ADDRESS = new URL(WORKER, import.meta.url);
const BLOB = new Blob([`import ${JSON.stringify(ADDRESS)};`], { type: "text/javascript" });
const BLOB_ADDRESS = URL.createObjectURL(BLOB);

/**
 * A worker obeys the page's policy only if it comes from a blob, or with the policy as a header. In Firefox one from
 * a blob does not load offline, so it is used only until our service worker is there to add the header.
 */
function entry(): URL | string {
  const isServed =
    navigator.serviceWorker?.controller?.scriptURL === new URL("offline.js", import.meta.url).href;
  return isServed ? ADDRESS : BLOB_ADDRESS;
}

interface Listener<Result> {
  result(result: Result, done: boolean): void;
  failure(message: string): void;
}

/** Runs jobs in turn, in a worker that stays warm between them. */
export class Runner {
  private worker?: Worker;
  private idle = Promise.resolve();

  /** Returns a function that cancels the job. The listener then hears no more. */
  run<Name extends Job>(job: Name, input: Input<Name>, listener: Listener<Output<Name>>): () => void {
    let isWanted = true;
    const start = (finish: () => void) => {
      if (!isWanted) return finish();
      let patience: number;
      const receive = (reply: Reply<Output<Name>>) => {
        // The worker's own loading does not count against a job, or a slow connection would restart it for ever.
        if (reply.kind === "started") {
          patience = window.setInterval(() => isWanted || receive(CRASH), PATIENCE_MS);
          return;
        }
        // A worker remembers a failed import, so only a new one can try again.
        if (reply.kind === "crashed") this.stop();
        if (reply.kind !== "progress") {
          clearInterval(patience);
          finish();
        }
        if (!isWanted) return;
        if ("result" in reply) listener.result(reply.result, reply.kind === "done");
        else listener.failure(reply.message);
      };
      this.worker ??= new Worker(entry(), { type: "module" });
      // PDF.js takes any worker that loads it for its own, and sends a greeting, which has no `kind`.
      this.worker.onmessage = ({ data }) => data.kind && receive(data);
      this.worker.onerror = () => receive(CRASH);
      this.worker.postMessage({ job, input });
    };
    this.idle = this.idle.then(() => new Promise(start));
    return () => {
      isWanted = false;
    };
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}

/** Runs a job that must not wait for others, such as reading files, in a worker of its own. */
export function runOnce<Name extends Job>(job: Name, input: Input<Name>): Promise<Output<Name>> {
  const runner = new Runner();
  return new Promise<Output<Name>>((result, reject) =>
    runner.run(job, input, { result, failure: (message) => reject(new Error(message)) }),
  ).finally(() => runner.stop());
}
