import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Workers } from "../node/pool/workers.js";

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60];

/** One server's figures, for Prometheus. Every label comes from a fixed list, never from a request. */
export class Metrics {
  readonly registry = new Registry();
  private readonly requests = new Counter({
    name: "tidings_http_requests_total",
    help: "Requests answered. Status 499 is a client that went away.",
    labelNames: ["route", "status"],
    registers: [this.registry],
  });
  private readonly durations = new Histogram({
    name: "tidings_http_request_duration_seconds",
    help: "From a request's headers to its answer.",
    labelNames: ["route"],
    buckets: SECONDS,
    registers: [this.registry],
  });
  private readonly tasks = new Counter({
    name: "tidings_tasks_total",
    help: "Tasks that ended, those of batches included.",
    labelNames: ["outcome"],
    registers: [this.registry],
  });

  /** `pools` are the workers, and then the threads of the named memories. */
  constructor(pools: Workers[]) {
    for (const outcome of ["done", "failed", "cancelled"]) this.tasks.inc({ outcome }, 0);
    const total = (read: (pool: Workers) => number) => () => pools.reduce((sum, pool) => sum + read(pool), 0);
    const running = total(({ pending, size }) => Math.min(pending, size));
    const waiting = total(({ pending, size }) => Math.max(pending - size, 0));
    this.gauge(
      "tidings_workers",
      "The most worker threads.",
      total(({ size }) => size),
    );
    this.gauge("tidings_tasks_running", "Tasks on a worker.", running);
    this.gauge("tidings_tasks_waiting", "Tasks that wait for a worker.", waiting);
    this.gauge("process_resident_memory_bytes", "Resident memory.", () => process.memoryUsage.rss());
    this.gauge(
      "nodejs_heap_size_used_bytes",
      "The main thread's JavaScript heap in use.",
      () => process.memoryUsage().heapUsed,
    );
  }

  countRequest(route: string, status: number, milliseconds: number): void {
    this.requests.inc({ route, status });
    this.durations.observe({ route }, milliseconds / 1000);
  }

  countTask(failed: boolean, signal: AbortSignal): void {
    const failure = signal.aborted ? "cancelled" : "failed";
    this.tasks.inc({ outcome: failed ? failure : "done" });
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }
}
