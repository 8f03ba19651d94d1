import { type Command, Option } from "commander";
import { addLimitFlag, addPoolFlags, upTo, whole } from "./flags.js";

const EXAMPLES = `
Routes: POST /summarize, /digest, /changes, /timeline and /batch; GET /health,
/metrics and /openapi.json; /memories/NAME; and the web page at /. SIGTERM or
Ctrl-C finishes what was accepted.

Examples:
  tidings serve
  curl localhost:8080/summarize -d '{"current": "The dam held. Roads reopen today."}'
  tidings serve --memories ./memories --allow-origin https://example.com
  TIDINGS_TOKEN=secret tidings serve --host 0.0.0.0 --port 8000`;

const repeatable = (value: string, earlier: string[] = []) => [...earlier, value];

export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("summarize over HTTP, and serve the web page")
    .option("--host <address>", "bind to this address (default: 127.0.0.1, this machine only)")
    .option("--port <n>", "listen on this port; 0 takes any free one (default: 8080)", whole(0, 65_535))
    .addOption(new Option("--token <secret>", "require this bearer token").env("TIDINGS_TOKEN"));
  addPoolFlags(command, "stop a task that runs for longer (default: 30)")
    .option(
      "--client-timeout <seconds>",
      "give up on a client that stalls for longer (default: 30)",
      upTo(86_400),
    )
    .option("--max-queue <n>", "let this many requests wait for a worker (default: 128)", whole(0, 1_000_000))
    .option("--max-body <MiB>", "refuse a larger task (default: 16)", upTo(128))
    .option("--max-batches <n>", "run this many batches at once (default: 16)", whole(1, 10_000))
    .option("--max-unread <MiB>", "hold this much for batches' clients that lag (default: 128)", upTo(65_536))
    .option("--memories <folder>", "keep named memories here (default: they are off)")
    .option("--max-memories <n>", "keep at most this many (default: 100)", whole(1, 1_000_000))
    .option("--max-memory-size <MiB>", "let each grow this large (default: 32)", upTo(128))
    .option(
      "--allow-origin <origin>",
      "let pages of this origin, or * for any, call the server; repeatable",
      repeatable,
    )
    .option("--allow-host <name>", "without a token, answer to this host name too; repeatable", repeatable);
  addLimitFlag(command)
    .addHelpText("after", EXAMPLES)
    .action(async (flags) => {
      const { runServe } = await import("./serve.js");
      await runServe(flags);
    });
}
