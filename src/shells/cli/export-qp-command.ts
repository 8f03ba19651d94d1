import { Command, Option } from "commander";
import { addTaskFlags } from "./flags.js";
import { addInputFlags } from "./inputs.js";

/** The task's flags that change the programme. The others only steer the selection. */
const TASK_FLAGS = ["--topic", "--option", "--stop-words", "--language", "--abbreviations", "--limit"];

const EXAMPLES = `
NAME.qps is the problem before the first pick, in free MPS format with QUADOBJ.
NAME.json has our solution, its residuals, and the sentence of each score.

Examples:
  tidings export-qp today/ --seen yesterday/ --option penalty=0.01 --out flood
  head -1 tasks.jsonl | tidings export-qp --task - --out first`;

export function addExportQp(program: Command): void {
  const command = program
    .command("export-qp")
    .description("write QPSum's quadratic programme and our solution, for other solvers")
    .argument("[new...]", "the new files, folders or URLs, or - for standard input")
    .option("--seen <old...>", "the files, folders or URLs that you have read already")
    .addOption(new Option("--task <file>", "a task as JSON, in place of the documents").conflicts("seen"))
    .requiredOption("--out <name>", "write NAME.qps and NAME.json");
  for (const option of addTaskFlags(new Command()).options) {
    if (TASK_FLAGS.includes(option.long as string)) command.addOption(option);
  }
  addInputFlags(command)
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], flags) => {
      await (await import("./export-qp.js")).runExportQp(paths, flags);
    });
}
