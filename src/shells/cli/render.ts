import { type Command, InvalidArgumentError } from "commander";
import { renderJson } from "../../report/escape.js";
import type { Report } from "../../report/report.js";
import { renderRows } from "../../report/rows.js";
import { UsageError } from "./output.js";

const FORMATS = ["text", "markdown", "html", "json"] as const;
/** A digest's `html` is for mail, and its `page` is what `html` is elsewhere. */
export const DIGEST_FORMATS = ["text", "markdown", "html", "page", "atom", "json"] as const;

export interface FormatFlags<Name extends string = (typeof FORMATS)[number]> {
  format?: Name;
  json?: boolean;
}

/** A clash is refused before any input is read. */
export function addFormatFlags(command: Command, formats: readonly string[] = FORMATS): Command {
  const parseFormat = (format: string, earlier?: string) => {
    if (!formats.includes(format)) throw new InvalidArgumentError(`Give one of ${formats.join(", ")}.`);
    if (earlier && earlier !== format) throw new InvalidArgumentError(`Give one format, not ${earlier} too.`);
    return format;
  };
  return command
    .option(
      "--format <name>",
      `print text (default), ${formats.slice(1, -1).join(", ")} or json`,
      parseFormat,
    )
    .option("--json", "print the result as JSON, with the documents' text")
    .hook("preAction", () => {
      const { format = "json", json } = command.opts<FormatFlags>();
      if (json && format !== "json") throw new UsageError(`give --json or --format ${format}, not both`);
    });
}

/** Longer lines are hard to read, however wide the window. */
const MAX_COLUMNS = 100;

/** What a command prints: the library's `result` with the documents for JSON, and otherwise the report. */
export async function render({ format, json }: FormatFlags, result: object, report: Report): Promise<string> {
  if (json || format === "json") return renderJson({ ...result, documents: report.documents }, 2);
  if (format === "markdown") return (await import("../../report/markdown.js")).renderMarkdown(report);
  if (format === "html") return (await import("../../report/html/page.js")).renderHtml(report);
  const { stdout } = process;
  if (!stdout.isTTY) return renderRows(report);
  const { renderTerminal } = await import("../../report/terminal.js");
  // A terminal that does not know its size reports 0 columns.
  return renderTerminal(report, {
    columns: Math.min(stdout.columns || 80, MAX_COLUMNS),
    color: stdout.hasColors(),
  });
}
