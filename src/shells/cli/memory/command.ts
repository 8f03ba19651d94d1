// The flags and help of `tidings memory`. Each action imports its work when it runs.
import { type Command, InvalidArgumentError } from "commander";
import { parseDate } from "../../../task/date.js";
import { ageOf, timeBefore } from "./flags.js";

const EXAMPLES = `
A document must meet every condition. An id also chooses the earlier versions of
its document, and a feed's or folder's path or URL chooses all that came from it.
What is forgotten is news again.

Examples:
  tidings memory list news.tidings --source example.org
  tidings memory show news.tidings notes/plan.md
  tidings memory forget news.tidings --before 90d
  tidings memory forget news.tidings --matching "flood" --dry-run`;

function parseTime(value: string): Date {
  const time = new Date(ageOf(value) > 0 ? timeBefore(Date.now(), ageOf(value)) : parseDate(value));
  if (Number.isNaN(time.getTime()))
    throw new InvalidArgumentError("Give a date or an age, as in 2031-07-03 or 30d.");
  return time;
}

function parseFilled(value: string): string {
  // An unset shell variable would otherwise choose everything.
  if (value.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return value;
}

export function addMemory(program: Command): void {
  const memory = program
    .command("memory")
    .description("list, show or forget what a memory holds")
    .helpCommand(false)
    .addHelpText("after", EXAMPLES);
  const add = (name: "list" | "show" | "forget", description: string) =>
    memory
      .command(name)
      .description(description)
      .argument("<file>", "the memory")
      .argument("[ids...]", "only these documents, feeds or folders", (id, ids: string[] = []) => [
        ...ids,
        parseFilled(id),
      ])
      .option("--source <name>", "only those from this feed or host", parseFilled)
      .option("--matching <text>", "only those with this in their title or text, in any case", parseFilled)
      .option("--before <time>", "only those older than this date, or an age such as 30d", parseTime)
      .addHelpText("after", EXAMPLES)
      .action(async (file: string, ids: string[], flags) => {
        await (await import("./inspect.js"))[name](file, { ...flags, ids });
      });
  add("list", "print a document a line: id, date, when read, characters, title").option(
    "--json",
    "print them as JSON, with their text",
  );
  add("show", "print the documents' text");
  add("forget", "forget documents, and list them").option("--dry-run", "leave the memory as it is");
}
