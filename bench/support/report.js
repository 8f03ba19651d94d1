import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, type } from "node:os";
import { projectPath, runNode } from "./process.js";

const PAGE = projectPath("docs/reference/performance.md");

export const count = (value) => Math.round(value).toLocaleString("en-US");
const figure = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
export const duration = (ms) => (ms < 999.5 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`);
export const ratio = (value) => `${value < 100 ? value.toFixed(value < 10 ? 2 : 1) : figure(value)}×`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const exponential = (value) => (value === 0 ? "0" : value.toExponential(1));

export function hardware() {
  const processor = cpus()[0]?.model.trim() ?? process.arch;
  return `Measured with Node ${process.versions.node} on ${type()}, ${availableParallelism()} cores of ${processor}.`;
}

/** Columns are padded for a terminal, and all but the first are set right. */
export function markdown({ caption, head, rows }) {
  const widths = head.map((title, c) => Math.max(3, title.length, ...rows.map((row) => row[c].length)));
  const line = (cells) =>
    `| ${cells.map((cell, c) => (c === 0 ? cell.padEnd(widths[c]) : cell.padStart(widths[c]))).join(" | ")} |`;
  const rule = widths.map((width, c) => "-".repeat(width - 1) + (c === 0 ? "-" : ":"));
  return [caption, "", ...[head, rule, ...rows].map(line)].join("\n");
}

function fill(page, name, text) {
  const [open, close] = [`<!-- bench:${name} -->`, `<!-- /bench:${name} -->`];
  const [start, end] = [page.indexOf(open), page.indexOf(close)];
  if (start < 0) return page;
  return `${page.slice(0, start)}${open}\n\n${text}\n\n${page.slice(end)}`;
}

/** Puts those of a part's tables that have markers in the page between them, and its figures beside it. */
export function writePage(machine, { tables, figures = {} }) {
  let page = fill(readFileSync(PAGE, "utf8"), "hardware", machine);
  for (const table of tables) {
    page = fill(page, table.name, [markdown(table), table.image].filter(Boolean).join("\n\n"));
  }
  writeFileSync(PAGE, page);
  for (const [file, svg] of Object.entries(figures)) writeFileSync(projectPath(`docs/figures/${file}`), svg);
  runNode([projectPath("node_modules/@biomejs/biome/bin/biome"), "format", "--write", PAGE]);
}
