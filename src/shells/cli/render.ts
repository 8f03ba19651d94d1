import type { Command } from "commander";
import { renderJson } from "../../report/escape.js";
import type { Report } from "../../report/report.js";
import { renderRows } from "../../report/rows.js";
import { refuse } from "./flags.js";
import { print, UsageError } from "./output.js";

const FORMATS = ["text", "markdown", "html", "json"];
/** A digest's `html` is for mail, and its `page` is what `html` is elsewhere. */
export const DIGEST_FORMATS = ["text", "markdown", "html", "page", "atom", "json"];

export interface FormatFlags {
  format?: string;
  json?: boolean;
}

/** A clash is refused before any input is read. */
export function addFormatFlags(command: Command, formats = FORMATS): Command {
  const parseFormat = (format: string, earlier?: string) => {
    if (!formats.includes(format)) refuse(`Give one of ${formats.join(", ")}.`);
    if (earlier && earlier !== format) refuse(`Give one format, not ${earlier} too.`);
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

/** Prints the library's `result` with the documents for JSON, and otherwise the report. `name` is an Atom feed's. */
export async function printResult(
  { json, format }: FormatFlags,
  result: object,
  report: Report,
  name = "",
): Promise<void> {
  const { language, documents } = report;
  const isJson = json || format === "json";
  await print(
    isJson ? renderJson({ ...result, language, documents }, 2) : await render(format, report, name),
  );
}

async function render(format: string | undefined, report: Report, name: string): Promise<string> {
  if (format === "markdown") return (await import("../../report/markdown.js")).renderMarkdown(report);
  if (format === "atom") return (await import("../../report/atom.js")).renderAtom(report, name, new Date());
  if (format === "mail") return (await import("../../report/html/mail.js")).renderMail(report);
  if (format === "html" || format === "page")
    return (await import("../../report/html/page.js")).renderHtml(report);
  const { stdout } = process;
  if (!stdout.isTTY) return renderRows(report);
  const { renderTerminal } = await import("../../report/terminal.js");
  // A terminal that does not know its size reports 0 columns.
  return renderTerminal(report, {
    columns: Math.min(stdout.columns || 80, MAX_COLUMNS),
    color: stdout.hasColors(),
  });
}
