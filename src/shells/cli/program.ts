import { Command, Help, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { escapeLines } from "../../report/escape.js";
import { addChanges, addDigest, addTimeline } from "./daily-commands.js";
import { addEvalFlags, addExperiments } from "./eval/flags.js";
import { addPoolFlags, addTaskFlags } from "./flags.js";
import { addInputFlags } from "./inputs.js";
import { addMemory } from "./memory/command.js";
import { addMemoryFlags } from "./memory/flags.js";
import { addFormatFlags } from "./render.js";
import { addMcp, addQueueFlags, addServe, addWorker } from "./service-commands.js";
import { addBench, addExportQp } from "./solver-commands.js";
import { runSummarize } from "./summarize.js";

// Every command but the default imports its work when it runs, so that none pays for another's start-up.

const SUMMARIZE_EXAMPLES = `
Examples:
  tidings report.txt --sentences 3
  tidings today/ --seen yesterday/ --topic "flood defences" --words 80
  tidings today/ --seen yesterday/ --format html > news.html
  tidings https://example.org/status --memory status.tidings
  cat report.txt | tidings --seen archive/ --json
  tidings today/ --method qpsum --option solver=dual --explain

Exit status: 0 done (also when nothing is new), 1 failed, 2 wrong call.`;

const BATCH_EXAMPLES = `
Flags are defaults for the tasks that lack them. A bad line gets an error line,
the rest go on, and the exit status is 1.

Examples:
  tidings batch tasks.jsonl --words 50 > summaries.jsonl
  echo '{"current": "The dam held. Roads reopen today."}' | tidings batch -`;

const EVAL_EXAMPLES = `
Flags replace the tasks' own fields. A task that cannot be scored is named and
left out for every system, and the exit status is 1.

Examples:
  tidings eval tasks.jsonl --method qpsum,qpsum:strategy=incorporate,lead
  tidings eval tasks.jsonl --method qpsum --sweep penalty=0,0.0003,0.01 --json
  tidings eval tasks.jsonl --method auto --summaries theirs.jsonl
  tidings eval topics.xml --tac-documents docs/ --tac-references models/`;

function addSummarize(program: Command): Command {
  const command = program
    .command("summarize", { isDefault: true })
    .description("summarize files, folders, URLs or standard input (the default)")
    .argument("[new...]", "the new files, folders or URLs, or - for standard input")
    .option("--seen <old...>", "the files, folders or URLs that you have read already");
  return addFormatFlags(addInputFlags(addTaskFlags(addMemoryFlags(command))))
    .showSuggestionAfterError()
    .addHelpText("after", SUMMARIZE_EXAMPLES)
    .action(async (paths: string[], flags) => {
      if (paths.length === 0 && process.stdin.isTTY) program.help({ error: true });
      await runSummarize(paths, flags);
    });
}

function addBatch(program: Command): void {
  const command = program
    .command("batch")
    .description("summarize a task a line, and print a result a line")
    .argument("<tasks>", "a JSON Lines file, or - for standard input")
    .addOption(
      new Option(
        "--job <name>",
        'what to do with a line that has no "job" field (default: summarize)',
      ).choices(["summarize", "digest", "changes", "timeline"]),
    );
  addQueueFlags(addPoolFlags(addTaskFlags(command)))
    .addHelpText("after", BATCH_EXAMPLES)
    .action(async (path: string, flags) => {
      const { runBatch } = await import("./batch.js");
      await runBatch(path, flags);
    });
}

function addEval(program: Command): void {
  const command = program
    .command("eval")
    .description("compare methods by ROUGE, Basic Elements and Pyramid, on tasks that have references")
    .argument("<tasks>", "a JSON Lines file, or - for standard input");
  addPoolFlags(addEvalFlags(command))
    .addHelpText("after", EVAL_EXAMPLES)
    .action(async (path: string, flags) => {
      const { runEval } = await import("./eval/run.js");
      await runEval(path, flags);
    });
}

/** Keeps the value of a mistyped flag out of the error, as it may be a password or a token. */
function withoutValue(message: string): string {
  return message.replace(/^(error: unknown option '[^=]*)=.*'/s, "$1'");
}

export function createProgram(): Command {
  const program = new Command("tidings")
    .usage(
      [
        "[summarize] NEW... [--seen OLD...] [options]",
        "digest NEW... [--seen OLD...] [--memory FILE] [options]",
        "changes BEFORE AFTER [options]",
        "timeline DOCS... [--by day|week|month] [options]",
        "memory list|show|forget FILE [IDS...] [options]",
        "batch TASKS.jsonl [--queue REDIS_URL] [options]",
        "worker --queue REDIS_URL [options]",
        "serve [--port N] [options]",
        "mcp [FOLDER...] [options]",
        "eval TASKS.jsonl [--method a,b] [options]",
        "experiments TASKS.jsonl --out DIR [options]",
        "bench [TASKS.jsonl | NEW...] [--solver FILE.mjs] [--out DIR] [options]",
        "export-qp NEW... [--seen OLD...] --out NAME [options]",
      ].join("\n       tidings "),
    )
    .description(
      "Print the sentences of NEW that are worth reading after OLD, each with its source. " +
        "NEW and OLD are files (text, Markdown, HTML, feeds, PDF, DOCX, JSON), folders, URLs, or - for standard input.",
    )
    .version(manifest.version)
    .helpCommand(false)
    // Suggestions would draw on the default command's flags, which other commands lack.
    .showSuggestionAfterError(false)
    .addHelpText("after", SUMMARIZE_EXAMPLES)
    .exitOverride()
    // Commander's errors repeat what was typed, and a glob can put a file's name there.
    .configureOutput({
      outputError: (text, write) => write(escapeLines(withoutValue(text).replace(/^error:/, "tidings:"))),
    });

  const summarize = addSummarize(program);
  addDigest(program);
  addChanges(program);
  addTimeline(program);
  addMemory(program);
  addBatch(program);
  addWorker(program);
  addServe(program);
  addMcp(program);
  addEval(program);
  addExperiments(program);
  addBench(program);
  addExportQp(program);

  // The default command is called without its name, so its flags belong in the first help that users see.
  return program.configureHelp({
    visibleOptions: (command) => [...summarize.options, ...new Help().visibleOptions(command)],
  });
}
