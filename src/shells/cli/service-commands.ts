// The flags and help of serve, mcp and the queue. Each imports its work when it runs.
import { type Command, Option } from "commander";
import { addLimitFlag, addPoolFlags, collect, mebibytes, seconds, whole } from "./flags.js";

const SERVE_EXAMPLES = `
Routes: POST /summarize, /digest, /changes, /timeline and /batch; GET /health,
/metrics and /openapi.json; /memories/NAME; and the web page at /. SIGTERM or
Ctrl-C finishes what was accepted.

Examples:
  tidings serve
  curl localhost:8080/summarize -d '{"current": "The dam held. Roads reopen today."}'
  tidings serve --memories ./memories --allow-origin https://example.com
  TIDINGS_TOKEN=secret tidings serve --host 0.0.0.0 --port 8000`;

export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("summarize over HTTP, and serve the web page")
    .option("--host <address>", "bind to this address (default: 127.0.0.1, this machine only)")
    .option("--port <n>", "listen on this port; 0 takes any free one (default: 8080)", whole(0, 65_535))
    .addOption(new Option("--token <secret>", "require this bearer token").env("TIDINGS_TOKEN"));
  addPoolFlags(command, "stop a task that runs for longer (default: 30)")
    .option("--client-timeout <seconds>", "give up on a client that stalls for longer (default: 30)", seconds)
    .option("--max-queue <n>", "let this many requests wait for a worker (default: 128)", whole(0, 1_000_000))
    .option("--max-body <MiB>", "refuse a larger task (default: 16)", mebibytes(128))
    .option("--max-batches <n>", "run this many batches at once (default: 16)", whole(1, 10_000))
    .option(
      "--max-unread <MiB>",
      "hold this much for batches' clients that lag (default: 128)",
      mebibytes(65_536),
    )
    .option("--memories <folder>", "keep named memories here (default: they are off)")
    .option("--max-memories <n>", "keep at most this many (default: 100)", whole(1, 1_000_000))
    .option("--max-memory-size <MiB>", "let each grow this large (default: 32)", mebibytes(128))
    .option(
      "--allow-origin <origin>",
      "let pages of this origin, or * for any, call the server; repeatable",
      collect,
    )
    .option("--allow-host <name>", "without a token, answer to this host name too; repeatable", collect);
  addLimitFlag(command)
    .addHelpText("after", SERVE_EXAMPLES)
    .action(async (flags) => {
      const { runServe } = await import("./serve.js");
      await runServe(flags);
    });
}

const MCP_EXAMPLES = `
The tools are summarize, digest and changes. An MCP client starts this command,
and talks to it over standard input and output.

Examples:
  tidings mcp ~/reports
  tidings mcp ~/reports ~/contracts --memories ~/.tidings --allow-urls`;

export function addMcp(program: Command): void {
  program
    .command("mcp")
    .description("serve tools to a language model, by the Model Context Protocol")
    .argument("[folders...]", "let it read the files under these folders (default: none)")
    .option("--memories <folder>", "keep named memories here (default: they end with the process)")
    .option("--allow-urls", "let it read public web addresses")
    .option("--allow-private", "with --allow-urls, private and local ones too")
    .addHelpText("after", MCP_EXAMPLES)
    .action(async (folders: string[], flags) => {
      (await import("./mcp.js")).runMcp(folders, flags);
    });
}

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
