// The commands, with their flags and help. Each imports its work when it runs, so that none pays for another's start-up.
import { Command, Help, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { JOB_NAMES } from "../../features/jobs/jobs.js";
import { escapeLines } from "../../report/escape.js";
import { addEvalFlags, addExperiments } from "./eval/flags.js";
import {
  addLimitFlag,
  addPoolFlags,
  addTaskFlags,
  addTextFlags,
  budget,
  collect,
  mebibytes,
  parseNumber,
  SEEN,
  seconds,
  whole,
} from "./flags.js";
import { addInputFlags } from "./inputs.js";
import { addMemory, addMemoryFlags } from "./memory/flags.js";
import { runChanges, runDigest, runSummarize, runTimeline } from "./reading.js";
import { addFormatFlags, DIGEST_FORMATS } from "./render.js";
import { addBench, addExportQp } from "./solver-commands.js";

const EXAMPLES = `
Examples:
  tidings report.txt --sentences 3
  tidings today/ --seen yesterday/ --topic "flood defences" --words 80
  tidings https://example.org/status --memory status.tidings
  cat report.txt | tidings --seen archive/ --json

Exit status: 0 done (also when nothing is new), 1 failed, 2 wrong call.`;

/** Keeps the value of a mistyped flag out of the error, as it may be a password or a token. */
function withoutValue(message: string): string {
  return message.replace(/^(error: unknown option '[^=]*)=.*'/s, "$1'");
}

export const program = new Command("tidings")
  .usage("[command] NEW... [--seen OLD...] [options]")
  .description(
    "Print the sentences of NEW that are worth reading after OLD, each with its source. " +
      "NEW and OLD are files (text, Markdown, HTML, feeds, PDF, DOCX, JSON), folders, URLs, or - for standard input.",
  )
  .version(manifest.version)
  .helpCommand(false)
  // Suggestions would draw on the default command's flags, which other commands lack.
  .showSuggestionAfterError(false)
  .addHelpText("after", EXAMPLES)
  .exitOverride()
  // Commander's errors repeat what was typed, and a glob can put a file's name there.
  .configureOutput({
    outputError: (text, write) => write(escapeLines(withoutValue(text).replace(/^error:/, "tidings:"))),
  });

function command(name: string, description: string, help: string): Command {
  return program
    .command(name, { isDefault: name === "summarize" })
    .description(description)
    .addHelpText("after", help);
}

/** Makes a command read new documents against those already seen. With none, it does not wait for a terminal. */
function addDocuments(reading: Command, formats?: string[]): Command {
  reading
    .argument("[new...]", "the new files, folders, feeds or URLs, or - for standard input")
    .option(...SEEN)
    .hook("preAction", () => {
      if (reading.args.length === 0 && process.stdin.isTTY)
        (reading === summarize ? program : reading).help({ error: true });
    });
  return addFormatFlags(addInputFlags(addTaskFlags(reading)), formats);
}

const TASKS = ["<tasks>", "a JSON Lines file, or - for standard input"] as const;

const summarize = command(
  "summarize",
  "summarize files, folders, URLs or standard input (the default)",
  EXAMPLES,
);
addMemoryFlags(addDocuments(summarize)).showSuggestionAfterError().action(runSummarize);

const digest = command(
  "digest",
  "group the new documents into stories, and summarize each",
  `
--words is for each story. Under --total-words minor stories get their headline
only. Stories that are left out are not marked as read. If an input fails, the
rest is printed and the exit status is 1.

Examples:
  tidings digest feed.xml --memory ~/news.tidings --keep 30d --total-words 300
  tidings digest today/ --seen yesterday/ --mute football --format html`,
)
  .option("--stories <n>", "summarize at most this many stories (default: all)", parseNumber)
  .option("--total-words <n>", "fit the whole digest in this many words (default: no limit)", parseNumber)
  .option("--mute <word>", "leave out documents with this word or phrase (repeatable)", collect)
  .option("--mute-source <name>", "leave out this feed or host (repeatable)", collect);
addMemoryFlags(addDocuments(digest, DIGEST_FORMATS)).action(runDigest);

const changes = command(
  "changes",
  "list the sentences that differ between two versions of a text",
  `
Changes are grouped by section, the most important first. Re-wrapped sentences
are no change, and a terminal only counts the cosmetic edits.

Examples:
  tidings changes terms-2030.pdf terms-2031.pdf
  tidings changes old.md new.md --topic "fees refunds" --sentences 5 --exit-code`,
)
  .argument("<before>", "the earlier version: a file, a URL, or - for standard input")
  .argument("<after>", "the later version")
  .option("--topic <text>", "list only the changes about this")
  .addOption(budget("words", "<n>", "list the most important changes, in this many quoted words"))
  .addOption(budget("sentences", "<n>", "the same, for this many changes"))
  .addOption(budget("tokens", "<n>", "the same, in this many tokens"))
  .addOption(budget("characters", "<n>", "the same, in this many characters"))
  .option("--exit-code", "exit with 3 if any change is more than cosmetic");
addFormatFlags(addInputFlags(addTextFlags(changes))).action(runChanges);

const timeline = command(
  "timeline",
  "summarize each day, week or month against all before it",
  `
The budget is for each period. Every document needs a date, in its metadata or
in its file's name, as in 2031-07-03-report.txt.

Example:
  tidings timeline reports/ --by week --sentences 2`,
)
  .option("--by <period>", "day (default), week or month")
  .option("--time-zone <name>", "where periods begin at midnight (default: this machine's)");
addDocuments(timeline).action(runTimeline);

addMemory(program);

const batch = command(
  "batch",
  "summarize a task a line, and print a result a line",
  `
Flags are defaults for the tasks that lack them. A bad line gets an error line,
the rest go on, and the exit status is 1.

Example:
  echo '{"current": "The dam held. Roads reopen today."}' | tidings batch -`,
)
  .argument(...TASKS)
  .addOption(
    new Option("--job <name>", 'for a line that has no "job" (default: summarize)').choices(JOB_NAMES),
  )
  // The URL has no parser here, since Commander would repeat a bad one with its password.
  .option("--queue <url>", "hand the tasks to `tidings worker` processes, through this Redis")
  .option("--window <n>", "with --queue, send at most this many tasks ahead (default: 256)", whole(1, 4096));
addPoolFlags(addTaskFlags(batch)).action(async (path, flags) =>
  (await import("./batch.js")).runBatch(path, flags),
);

const worker = command(
  "worker",
  "do the tasks of `tidings batch --queue`, on any number of hosts",
  `
The URL is redis://[user:password@]host[:port][/database], or rediss:// for TLS.
The password can be in TIDINGS_QUEUE_PASSWORD instead. SIGTERM or Ctrl-C
finishes the tasks that were taken.`,
).requiredOption("--queue <url>", "the Redis to take tasks from");
addPoolFlags(worker).action(async (flags) => (await import("./batch.js")).runWorker(flags));

const serve = command(
  "serve",
  "summarize over HTTP, and serve the web page",
  `
/openapi.json describes the routes. SIGTERM or Ctrl-C finishes what was accepted.

Examples:
  tidings serve --memories ./memories
  curl localhost:8080/summarize -d '{"current": "The dam held. Roads reopen today."}'`,
)
  .option("--host <address>", "bind to this address (default: 127.0.0.1, this machine only)")
  .option("--port <n>", "listen on this port; 0 takes any free one (default: 8080)", parseNumber)
  .addOption(new Option("--token <secret>", "require this bearer token").env("TIDINGS_TOKEN"))
  .option("--client-timeout <seconds>", "give up on a client that stalls for longer (default: 30)", seconds)
  .option("--max-queue <n>", "let this many requests wait for a worker (default: 128)", parseNumber)
  .option("--max-body <MiB>", "refuse a larger task (default: 16)", mebibytes(128))
  .option("--max-batches <n>", "run this many batches at once (default: 16)", parseNumber)
  .option(
    "--max-unread <MiB>",
    "hold this much for batches' clients that lag (default: 128)",
    mebibytes(65_536),
  )
  .option("--memories <folder>", "keep named memories here (default: they are off)")
  .option("--max-memories <n>", "keep at most this many (default: 100)", parseNumber)
  .option("--max-memory-size <MiB>", "let each grow this large (default: 32)", mebibytes(128))
  .option(
    "--allow-origin <origin>",
    "let pages of this origin, or * for any, call the server; repeatable",
    collect,
  )
  .option("--allow-host <name>", "without a token, answer to this host name too; repeatable", collect);
addLimitFlag(addPoolFlags(serve, "stop a task that runs for longer (default: 30)")).action(async (flags) =>
  (await import("./serve.js")).runServe(flags),
);

command(
  "mcp",
  "serve tools to a language model, by the Model Context Protocol",
  `
The tools are summarize, digest and changes. An MCP client starts this command,
and talks to it over standard input and output.

Example:
  tidings mcp ~/reports ~/contracts --memories ~/.tidings --allow-urls`,
)
  .argument("[folders...]", "let it read the files under these folders (default: none)")
  .option("--memories <folder>", "keep named memories here (default: they end with the process)")
  .option("--allow-urls", "let it read public web addresses")
  .option("--allow-private", "with --allow-urls, private and local ones too")
  .action(async (folders, flags) => (await import("../mcp/server.js")).runMcp(folders, flags));

const evaluate = command(
  "eval",
  "compare methods by ROUGE, Basic Elements and Pyramid, on tasks that have references",
  `
Flags replace the tasks' own fields. A task that cannot be scored is named and
left out for every system, and the exit status is 1.

Examples:
  tidings eval tasks.jsonl --method qpsum,qpsum:strategy=incorporate,lead
  tidings eval tasks.jsonl --method qpsum --sweep penalty=0,0.0003,0.01 --json
  tidings eval tasks.jsonl --method auto --summaries theirs.jsonl
  tidings eval topics.xml --tac-documents docs/ --tac-references models/`,
).argument(...TASKS);
addPoolFlags(addEvalFlags(evaluate)).action(async (path, flags) =>
  (await import("./eval/run.js")).runEval(path, flags),
);

addExperiments(program);
addBench(program);
addExportQp(program);

// The default command is called without its name, so its flags belong in the first help that users see.
program.configureHelp({
  visibleOptions: (shown) => [...summarize.options, ...new Help().visibleOptions(shown)],
});
