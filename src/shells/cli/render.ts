import { renderJson } from "../../report/json.js";
import type { Report } from "../../report/report.js";
import { renderRows } from "../../report/rows.js";
import type { FormatFlags } from "./format-flags.js";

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
