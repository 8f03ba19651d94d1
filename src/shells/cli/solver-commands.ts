import { Command, Option } from "commander";
import { addTaskFlags, collect, SEEN, someOf, upTo, whole } from "./flags.js";
import { addInputFlags } from "./inputs.js";

/** The task's flags that change a problem. The others only steer the selection. */
const TASK_FLAGS = ["--topic", "--option", "--stop-words", "--language", "--abbreviations", "--limit"];

const EXPORT_EXAMPLES = `
NAME.qps is the problem before the first pick, in free MPS format with QUADOBJ.
NAME.json has our solution, its residuals, and the sentence of each score.

Examples:
  tidings export-qp today/ --seen yesterday/ --option penalty=0.01 --out flood
  head -1 tasks.jsonl | tidings export-qp --task - --method qcqpsum --out first`;

const BENCH_EXAMPLES = `
A solver's file has the default export { name, solve }, as examples/highs.mjs does.
solve({ Q, c, A, b }) returns the x that minimizes x'Qx/2 + c'x subject to Ax >= b.

Examples:
  tidings bench tasks.jsonl --solver highs.mjs --out race
  tidings bench today/ --seen yesterday/ --option penalty=0.01
  tidings bench --sizes 100,1000,10000 --method qpsum --json`;

function addProblemFlags(command: Command): Command {
  command.option(...SEEN);
  for (const option of addTaskFlags(new Command()).options) {
    if (TASK_FLAGS.includes(option.long as string)) command.addOption(option);
  }
  return addInputFlags(command);
}

export function addExportQp(program: Command): void {
  const command = program
    .command("export-qp")
    .description("write QPSum's or QCQPSum's programme and our solution, for other solvers")
    .argument("[new...]", "the new files, folders or URLs, or - for standard input")
    .addOption(new Option("--task <file>", "a task as JSON, in place of the documents").conflicts("seen"))
    .addOption(
      new Option("--method <name>", "whose programme (default: qpsum)").choices(["qpsum", "qcqpsum"]),
    )
    .requiredOption("--out <name>", "write NAME.qps and NAME.json");
  addProblemFlags(command)
    .addHelpText("after", EXPORT_EXAMPLES)
    .action(async (paths: string[], flags) => (await import("./export-qp.js")).runExportQp(paths, flags));
}

export function addBench(program: Command): void {
  const command = program
    .command("bench")
    .description("time the solvers, and your own, to the same accuracy")
    .argument("[problems...]", "a .jsonl file of tasks, or the new documents; by default, generated problems")
    .option("--sizes <n,n>", "generate problems of so many sentences (default: 100,300,1000)", (list) =>
      list.split(",").map(whole(2, 20_000)),
    )
    .option(
      "--method <a,b>",
      "race only these of qpsum, qcqpsum and ddrank",
      someOf(["qpsum", "qcqpsum", "ddrank"]),
    )
    .option("--solver <file.mjs>", "enter your own solver of QPSum; repeatable", collect)
    .option("--tolerance <error>", "the largest error that counts as solved", upTo(1), 1e-6)
    .option("--rounds <n>", "time each solver this often; a slow one, less", whole(3, 1000), 10)
    .option("--timeout <seconds>", "fail a solve by your own solver that takes longer", upTo(86_400), 20)
    .option("--out <folder>", "write the table, CSV, JSON and plots")
    .option("--json", "print the runs as JSON");
  addProblemFlags(command)
    .addHelpText("after", BENCH_EXAMPLES)
    .action(async (paths: string[], flags) => (await import("./bench/run.js")).runBench(paths, flags));
}
