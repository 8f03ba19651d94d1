import { Command } from "commander";
import { EXPERIMENTS } from "../../../research/experiments/design.js";
import { addEvalFlags } from "../eval/flags.js";
import { addPoolFlags, someOf } from "../flags.js";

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
    .action(async (path: string, flags) => {
      const { runExperiments } = await import("./run.js");
      await runExperiments(path, flags);
    });
  addPoolFlags(command);
  for (const option of addEvalFlags(new Command()).options) {
    if (/^--(protocol|parser|tac-)/.test(option.flags)) command.addOption(option);
  }
}
