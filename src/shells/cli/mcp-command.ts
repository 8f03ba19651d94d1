import type { Command } from "commander";

const EXAMPLES = `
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
    .addHelpText("after", EXAMPLES)
    .action(async (folders: string[], flags) => {
      (await import("./mcp.js")).runMcp(folders, flags);
    });
}
