import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Workers } from "../node/pool/workers.js";

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60];

export type Metrics = ReturnType<typeof createMetrics>;

/** One server's figures, for Prometheus. Every label comes from a fixed list, never from a request. */
export function createMetrics(pools: Workers[]) {
  const registry = new Registry();
  const metric = (name: string, help: string, ...labelNames: string[]) => ({
    name,
    help,
    labelNames,
    registers: [registry],
  });
  const requests = new Counter(
    metric(
      "tidings_http_requests_total",
      "Requests answered. Status 499 is a client that went away.",
      "route",
      "status",
    ),
  );
  const durations = new Histogram({
    ...metric("tidings_http_request_duration_seconds", "From a request's headers to its answer.", "route"),
    buckets: SECONDS,
  });
  const tasks = new Counter(
    metric("tidings_tasks_total", "Tasks that ended, those of batches included.", "outcome"),
  );
  for (const outcome of ["done", "failed", "cancelled"]) tasks.inc({ outcome }, 0);

  function gauge(name: string, help: string, read: () => number): void {
    const made: Gauge = new Gauge({ ...metric(name, help), collect: () => made.set(read()) });
  }
  const total = (read: (pool: Workers) => number) => () => pools.reduce((sum, pool) => sum + read(pool), 0);
  gauge(
    "tidings_workers",
    "The most worker threads.",
    total(({ size }) => size),
  );
  gauge(
    "tidings_tasks_running",
    "Tasks on a worker.",
    total(({ pending, size }) => Math.min(pending, size)),
  );
  gauge(
    "tidings_tasks_waiting",
    "Tasks that wait for a worker.",
    total(({ pending, size }) => Math.max(pending - size, 0)),
  );
  gauge("process_resident_memory_bytes", "Resident memory.", () => process.memoryUsage.rss());
  gauge(
    "nodejs_heap_size_used_bytes",
    "The main thread's heap in use.",
    () => process.memoryUsage().heapUsed,
  );

  return {
    registry,
    countRequest(route: string, status: number, milliseconds: number): void {
      requests.inc({ route, status });
      durations.observe({ route }, milliseconds / 1000);
    },
    countTask(failed: boolean, signal: AbortSignal): void {
      const failure = signal.aborted ? "cancelled" : "failed";
      tasks.inc({ outcome: failed ? failure : "done" });
    },
  };
}
