import type { Failure, Jobs, Reply } from "./messages.js";

/** How long an unwanted job may run on. Past this, a fresh worker is the quicker way to the next. */
const PATIENCE_MS = 250;

const CANNOT_START = "The summarizer could not start. Check the connection and reload the page.";

// A worker from a blob inherits the page's policy. One from its own URL would have only what the host sends.
const ENTRY = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(new URL("worker.js", import.meta.url))};`], { type: "text/javascript" }),
);

interface Listener<Result> {
  result(result: Result, done: boolean): void;
  failure(failure: Failure): void;
}

/** Runs one kind of job in a worker. Only the latest request is answered. */
export class Runner<Job extends keyof Jobs> {
  private worker?: Worker;
  private running?: { wanted: boolean; overdue: boolean };
  private waiting?: Jobs[Job]["input"];
  private patience?: number;
  private delay?: number;

  constructor(
    private readonly job: Job,
    private readonly listener: Listener<Jobs[Job]["result"]>,
  ) {}

  /** Cancels at once, and starts after `delay` milliseconds unless it is called again. */
  run(input: Jobs[Job]["input"], delay = 0): void {
    this.cancel();
    this.delay = window.setTimeout(() => {
      this.waiting = input;
      this.advance();
    }, delay);
  }

  cancel(): void {
    clearTimeout(this.delay);
    this.waiting = undefined;
    if (this.running) this.running.wanted = false;
    this.advance();
  }

  private advance(): void {
    if (this.running?.overdue && !this.running.wanted) this.discardWorker();
    if (this.running || !this.waiting) return;
    this.worker ??= this.startWorker();
    this.worker.postMessage({ job: this.job, ...this.waiting });
    this.running = { wanted: true, overdue: false };
    this.waiting = undefined;
  }

  private startWorker(): Worker {
    const worker = new Worker(ENTRY, { type: "module" });
    const receive = (reply: Reply<Jobs[Job]["result"]>) => worker === this.worker && this.receive(reply);
    worker.addEventListener("message", ({ data }) => receive(data));
    worker.addEventListener("error", () => receive({ kind: "crashed", message: CANNOT_START }));
    return worker;
  }

  private discardWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish();
  }

  private finish(): void {
    clearTimeout(this.patience);
    this.running = undefined;
  }

  private receive(reply: Reply<Jobs[Job]["result"]>): void {
    const { running } = this;
    if (!running) return;
    // Loading does not count against a job, or a slow connection would restart the worker for ever.
    if (reply.kind === "started") {
      this.patience = window.setTimeout(() => {
        running.overdue = true;
        this.advance();
      }, PATIENCE_MS);
      return;
    }
    // A worker remembers a failed import, so only a new one can try again.
    if (reply.kind === "crashed") this.discardWorker();
    else if (reply.kind !== "progress") this.finish();
    this.advance();
    if (!running.wanted) return;
    if ("result" in reply) this.listener.result(reply.result, reply.kind === "done");
    else this.listener.failure(reply);
  }
}
