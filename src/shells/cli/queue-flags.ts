// The flags and help of the queue: those of batch, and the worker command.
import type { Command } from "commander";
import { addPoolFlags, whole } from "./flags.js";

const WORKER_EXAMPLES = `
The URL is redis://[user:password@]host[:port][/database], or rediss:// for TLS.
The password can be in TIDINGS_QUEUE_PASSWORD instead. SIGTERM or Ctrl-C
finishes the tasks that were taken.

Examples:
  tidings worker --queue redis://localhost:6379
  tidings batch tasks.jsonl --queue redis://localhost:6379 > summaries.jsonl`;

// The URL has no parser here, since Commander would repeat a bad one with its password.
export function addQueueFlags(command: Command): Command {
  return command
    .option("--queue <url>", "hand the tasks to `tidings worker` processes, through this Redis")
    .option(
      "--window <n>",
      "with --queue, send at most this many tasks ahead (default: 256)",
      whole(1, 4096),
    );
}

export function addWorker(program: Command): void {
  const command = program
    .command("worker")
    .description("do the tasks of `tidings batch --queue`, on any number of hosts")
    .requiredOption("--queue <url>", "the Redis to take tasks from");
  addPoolFlags(command)
    .addHelpText("after", WORKER_EXAMPLES)
    .action(async (flags) => (await import("./queue.js")).runWorker(flags));
}
