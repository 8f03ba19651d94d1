import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { onTestFinished, vi } from "vitest";

export const until = (condition) => vi.waitUntil(condition, { timeout: 90_000, interval: 20 });

/** Collects a process's output, and kills it at the end of the test. */
export function watch(child) {
  const seen = {
    child,
    stdout: "",
    stderr: "",
    ended: once(child, "close").then(([status]) => ({ status, stdout: seen.stdout, stderr: seen.stderr })),
    says: (text) => until(() => seen.stderr.includes(text)),
    stop(signal = "SIGKILL") {
      child.kill(signal);
      return seen.ended;
    },
  };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => (seen[name] += text));
  child.stdin.on("error", () => {});
  onTestFinished(() => seen.stop());
  return seen;
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tidings-queue-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A Redis of this test's own, on a free port. `client` is connected to it. */
export async function startRedis({ persistent = false, password = undefined } = {}) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");

  const args = ["--bind", "127.0.0.1", "--port", String(port), "--dir", temporaryFolder(), "--save", ""];
  if (persistent) args.push("--appendonly", "yes");
  if (password) args.push("--requirepass", password);
  let server: ReturnType<typeof watch>;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      server = watch(spawn("redis-server", args));
      await until(() => server.stdout.includes("Ready to accept connections"));
      redis.client = new Redis({ host: "127.0.0.1", port, password, retryStrategy: null }).on(
        "error",
        () => {},
      );
    },
    kill: () => server.stop(),
    signal: (name) => server.child.kill(name),
    waiting: () => redis.client.llen("tidings:tasks:wait"),
    active: () => redis.client.llen("tidings:tasks:active"),
    results: async () => (await redis.client.keys("tidings:result:*")).length,
  };
  await redis.start();
  return redis;
}
