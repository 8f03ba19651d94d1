// The flags and help of digest, changes and timeline. Each imports its work when it runs.
import { type Command, InvalidArgumentError, Option } from "commander";
import { TIMELINE_FIELDS } from "../../task/fields.js";
import { addTaskFlags, addTextFlags, budget, collect, numberWhere } from "./flags.js";
import { addInputFlags } from "./inputs.js";
import { addMemoryFlags } from "./memory/flags.js";
import { addFormatFlags, DIGEST_FORMATS } from "./render.js";

const SEEN = ["--seen <old...>", "the files, folders or URLs that you have read already"] as const;

const count = numberWhere((n) => Number.isSafeInteger(n) && n >= 1, "Give a whole number, 1 or more.");

function timeZone(name: string): string {
  try {
    return TIMELINE_FIELDS.timeZone(name, "It");
  } catch {
    throw new InvalidArgumentError("Give a time zone, such as Europe/Berlin or UTC.");
  }
}

const DIGEST_EXAMPLES = `
--words is for each story. Under --total-words minor stories get their headline
only. Stories that are left out are not marked as read. If an input fails, the
rest is printed and the exit status is 1.

Examples:
  tidings digest feed.xml --memory ~/news.tidings --keep 30d --total-words 300
  tidings digest today/ --seen yesterday/ --stories 5 --words 50 --format html
  tidings digest feeds.opml --memory ~/news.tidings --mute football --format atom`;

const CHANGES_EXAMPLES = `
Changes are grouped by section, the most important first. Moved or re-wrapped
sentences are no change, and a terminal only counts the cosmetic edits.

Examples:
  tidings changes terms-2030.pdf terms-2031.pdf
  tidings changes old.md new.md --topic "fees refunds" --sentences 5 --exit-code
  tidings changes june.txt july.txt --format html > changes.html`;

const TIMELINE_EXAMPLES = `
The budget is for each period. Every document needs a date, in its metadata or
in its file's name, as in 2031-07-03-report.txt.

Examples:
  tidings timeline reports/ --by week --sentences 2
  tidings timeline articles.jsonl --format markdown > timeline.md`;

export function addDigest(program: Command): void {
  const command = program
    .command("digest")
    .description("group the new documents into stories, and summarize each")
    .argument("[new...]", "the new files, folders, feeds or URLs, or - for standard input")
    .option(...SEEN)
    .option("--stories <n>", "summarize at most this many stories (default: all)", count)
    .option("--total-words <n>", "fit the whole digest in this many words (default: no limit)", count)
    .option("--mute <word>", "leave out documents with this word or phrase (repeatable)", collect)
    .option("--mute-source <name>", "leave out this feed or host (repeatable)", collect);
  addFormatFlags(addInputFlags(addTaskFlags(addMemoryFlags(command))), DIGEST_FORMATS)
    .addHelpText("after", DIGEST_EXAMPLES)
    .action(async (paths: string[], flags) => {
      if (paths.length === 0 && process.stdin.isTTY) command.help({ error: true });
      await (await import("./digest.js")).runDigest(paths, flags);
    });
}

export function addChanges(program: Command): void {
  const command = program
    .command("changes")
    .description("list the sentences that differ between two versions of a text")
    .argument("<before>", "the earlier version: a file, a URL, or - for standard input")
    .argument("<after>", "the later version")
    .option("--topic <text>", "list only the changes about this")
    .addOption(budget("words", "<n>", "list the most important changes, in this many quoted words"))
    .addOption(budget("sentences", "<n>", "the same, for this many changes"))
    .addOption(budget("tokens", "<n>", "the same, in this many tokens"))
    .addOption(budget("characters", "<n>", "the same, in this many characters"))
    .option("--exit-code", "exit with 3 if any change is more than cosmetic");
  addFormatFlags(addInputFlags(addTextFlags(command)))
    .addHelpText("after", CHANGES_EXAMPLES)
    .action(async (before: string, after: string, flags) => {
      await (await import("./changes.js")).runChanges(before, after, flags);
    });
}

export function addTimeline(program: Command): void {
  const command = program
    .command("timeline")
    .description("summarize each day, week or month against all before it")
    .argument("[docs...]", "dated files, folders, feeds or URLs, or - for standard input")
    .addOption(
      new Option("--by <period>", "the length of a period (default: day)").choices(["day", "week", "month"]),
    )
    .option("--time-zone <name>", "where periods begin at midnight (default: this machine's)", timeZone)
    .option(...SEEN);
  addFormatFlags(addInputFlags(addTaskFlags(command)))
    .addHelpText("after", TIMELINE_EXAMPLES)
    .action(async (paths: string[], flags) => {
      if (paths.length === 0 && process.stdin.isTTY) command.help({ error: true });
      await (await import("./timeline.js")).runTimeline(paths, flags);
    });
}
