import type { Command } from "commander";
import { parseDate } from "../../../task/date.js";
import { refuse } from "../flags.js";
import { UsageError } from "../output.js";

const HOUR = 3_600_000;
const UNITS: Record<string, number> = { h: HOUR, d: 24 * HOUR, w: 7 * 24 * HOUR };

export interface MemoryFlags {
  memory?: string;
  dryRun?: boolean;
  keep?: Date;
}

/** The time that is `12h`, `30d` or `8w` ago. However great the age, no `Date` goes back more than 100 million days. */
function ago(value: string): Date | undefined {
  const [, count, unit] = /^(\d+(?:\.\d+)?)([hdw])$/.exec(value) ?? [];
  return Number(count) > 0
    ? new Date(Math.max(Date.now() - Number(count) * UNITS[unit], -8.64e15))
    : undefined;
}

function parseAge(value: string): Date {
  return ago(value) ?? refuse("Give hours, days or weeks, as in 12h, 30d or 8w.");
}

function parseFile(value: string, earlier?: string): string {
  if (earlier !== undefined) refuse("Give one memory.");
  // A forgotten name would otherwise make a file of the next flag.
  if (/^-|^$|\/$|^https?:\/\//i.test(value)) refuse("Give the name of a file.");
  return value;
}

export function addMemoryFlags(command: Command): Command {
  return command
    .option("--memory <file>", "leave out what this file remembers, then add the input to it", parseFile)
    .option("--dry-run", "leave the memory as it is")
    .option("--keep <age>", "forget documents older than this, such as 12h, 30d or 8w", parseAge)
    .hook("preAction", () => {
      const { memory, dryRun, keep } = command.opts<MemoryFlags>();
      if (!memory && (dryRun || keep))
        throw new UsageError(`${keep ? "--keep" : "--dry-run"} needs --memory FILE`);
    });
}

const EXAMPLES = `
A document must meet every condition. An id also chooses the earlier versions of
its document, and a feed's or folder's path or URL chooses all that came from it.
What is forgotten is news again.

Examples:
  tidings memory list news.tidings --source example.org
  tidings memory forget news.tidings --matching "flood" --before 90d --dry-run`;

function parseTime(value: string): Date {
  const time = ago(value) ?? new Date(parseDate(value));
  return Number.isNaN(time.getTime()) ? refuse("Give a date or an age, as in 2031-07-03 or 30d.") : time;
}

/** An unset shell variable would otherwise choose everything. */
function parseFilled(value: string): string {
  return value.trim() ? value : refuse("It must not be empty.");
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
