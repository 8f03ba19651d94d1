import { Command, InvalidArgumentError, Option } from "commander";
import type { Variant } from "../../../research/eval/systems.js";
import { EXPERIMENTS } from "../../../research/experiments/design.js";
import { addPoolFlags, addTaskFlags, collect, someOf } from "../flags.js";

function items(list: string): string[] {
  const all = list.split(",").map((item) => item.trim());
  if (all.includes("")) throw new InvalidArgumentError("An item of the list is empty.");
  return all;
}

export function addEvalFlags(command: Command): Command {
  addTaskFlags(command);
  const flag = (long: string) => command.options.find((option) => option.long === long) as Option;
  // A method's own values and a sweep's are spelled as those of --option are.
  const addPair = flag("--option").parseArg as (pair: string, earlier: object) => Variant["values"];

  function addMethods(list: string, earlier: Variant[] = []): Variant[] {
    const methods = items(list).map((name) => {
      const [method, ...pairs] = name.split(":");
      return { name, values: { ...pairs.reduce((values, pair) => addPair(pair, values), {}), method } };
    });
    return [...earlier, ...methods];
  }

  function addSweep(sweep: string, earlier: Variant[][] = []): Variant[][] {
    const start = sweep.indexOf("=") + 1;
    if (start < 2) throw new InvalidArgumentError("Write it as name=value,value.");
    const pairs = items(sweep.slice(start)).map((value) => sweep.slice(0, start) + value);
    return [...earlier, pairs.map((name) => ({ name, values: addPair(name, {}) }))];
  }

  flag("--explain").hideHelp();
  flag("--words").description = "at most this many words (default: each task's budget)";
  Object.assign(flag("--method").argParser(addMethods), {
    flags: "--method <a,b>",
    description: "the methods to compare, each NAME or NAME:option=value:... (default: auto)",
  });
  return command
    .option("--sweep <name=a,b>", "run every method at each of these values; repeatable", addSweep)
    .option(
      "--summaries <path>",
      "also score these summaries, JSON Lines with id and text or a folder as --out writes; repeatable",
      collect,
    )
    .addOption(
      new Option("--protocol <name>", "paper: no guards, and the text is cut at 100 words")
        .choices(["product", "paper"])
        .default("product"),
    )
    .option("--parser <command>", "add Basic Elements, by a command that reads text and writes CoNLL-U")
    .option("--pyramids <dir>", "add the Pyramid score, from DUCView's .pan and .pyr files")
    .option("--out <dir>", "write every summary, and each task's scores as CSV")
    .option("--tac-documents <dir>", "the folder of TAC documents; <tasks> is then the topics file")
    .option("--tac-references <dir>", "the folder of TAC model summaries")
    .addOption(new Option("--tac-set <set>", "score one TAC set (default: both, apart)").choices(["A", "B"]))
    .option("--json", "print the report as JSON, with precision and F");
}

const NAMES = Object.keys(EXPERIMENTS);

const EXAMPLES = `
Experiments: ${NAMES.join(", ")}

Examples:
  tidings experiments tasks.jsonl --out results
  tidings experiments tasks.jsonl --out results --only suppression,beta
  tidings experiments topics.xml --tac-documents docs/ --tac-references models/ \\
    --tac-set B --protocol paper --out results`;

export function addExperiments(program: Command): void {
  const command = program
    .command("experiments")
    .description("rerun the papers' experiments, on tasks that have references")
    .argument("<tasks>", "a JSON Lines file, or - for standard input")
    .requiredOption("--out <folder>", "where to write report.md, report.json and figures/")
    .option("--only <a,b>", "run only these experiments", someOf(NAMES))
    .addHelpText("after", EXAMPLES)
    .action(async (path: string, flags) => (await import("./run.js")).runExperiments(path, flags));
  addPoolFlags(command);
  for (const option of addEvalFlags(new Command()).options) {
    if (/^--(protocol|parser|tac-)/.test(option.flags)) command.addOption(option);
  }
}
