import type { Input, Job, Output, Reply } from "./worker/main.js";

/** The worker's file, whose name has a hash in it. From the build. */
declare const WORKER: string;

/** How long an unwanted job may run on. Past this, a fresh worker is the quicker way to the next. */
const PATIENCE_MS = 1000;

const CANNOT_START = "The summarizer could not start. Check the connection and reload the page.";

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

/** Runs one kind of job in a worker. Only the latest request is answered. */
export class Runner<Name extends Job> {
  private worker?: Worker;
  private running?: { wanted: boolean; overdue: boolean };
  private waiting?: Input<Name>;
  private patience?: number;

  constructor(
    private readonly job: Name,
    private readonly listener: Listener<Output<Name>>,
  ) {}

  run(input: Input<Name>): void {
    this.cancel();
    this.waiting = input;
    this.advance();
  }

  cancel(): void {
    this.waiting = undefined;
    if (this.running) this.running.wanted = false;
    this.advance();
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish();
  }

  private advance(): void {
    if (this.running?.overdue && !this.running.wanted) this.stop();
    if (this.running || !this.waiting) return;
    this.worker ??= this.startWorker();
    this.worker.postMessage({ job: this.job, input: this.waiting });
    this.running = { wanted: true, overdue: false };
    this.waiting = undefined;
  }

  private startWorker(): Worker {
    const worker = new Worker(entry(), { type: "module" });
    const receive = (reply: Reply<Output<Name>>) => worker === this.worker && this.receive(reply);
    // PDF.js takes any worker that loads it for its own, and sends a greeting, which has no `kind`.
    worker.addEventListener("message", ({ data }) => data.kind && receive(data));
    worker.addEventListener("error", () => receive({ kind: "crashed", message: CANNOT_START }));
    return worker;
  }

  private finish(): void {
    clearTimeout(this.patience);
    this.running = undefined;
  }

  private receive(reply: Reply<Output<Name>>): void {
    const { running } = this;
    if (!running) return;
    // The worker's own loading does not count against a job, or a slow connection would restart it for ever.
    if (reply.kind === "started") {
      this.patience = window.setTimeout(() => {
        running.overdue = true;
        this.advance();
      }, PATIENCE_MS);
      return;
    }
    // A worker remembers a failed import, so only a new one can try again.
    if (reply.kind === "crashed") this.stop();
    else if (reply.kind !== "progress") this.finish();
    this.advance();
    if (!running.wanted) return;
    if ("result" in reply) this.listener.result(reply.result, reply.kind === "done");
    else this.listener.failure(reply.message);
  }
}

/** Runs a job that must not be overtaken, such as reading files, in a worker of its own. */
export function runOnce<Name extends Job>(job: Name, input: Input<Name>): Promise<Output<Name>> {
  let runner: Runner<Name>;
  return new Promise<Output<Name>>((result, reject) => {
    runner = new Runner(job, { result, failure: (message) => reject(new Error(message)) });
    runner.run(input);
  }).finally(() => runner.stop());
}
