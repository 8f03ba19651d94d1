import { marked, statementsOf } from "./changes.js";
import { escapeLine } from "./escape.js";
import { type Entry, groupsOf, KIND_LABELS, type Report, type Section } from "./report.js";
import { explanationRows } from "./rows.js";
import { creditOf, type Locate, locator, type Source } from "./sources.js";
import { wrap } from "./wrap.js";

export interface Terminal {
  columns: number;
  color: boolean;
}

/** Longer lines are hard to read, however wide the window. */
const MAX_COLUMNS = 100;
const BOLD = 1;
const DIM = 2;

/** Wrapped lines of one weight, from text that is not escaped yet. */
function lines(text: string, weight: number, { columns, color }: Terminal, indent = ""): string {
  const wrapped = wrap(escapeLine(text), columns - indent.length).split("\n");
  return wrapped.map((line) => `${indent}${color ? `\x1b[${weight}m${line}\x1b[22m` : line}\n`).join("");
}

function credit(source: Source, terminal: Terminal, indent: string, label = ""): string {
  const { name, details, url } = creditOf(source);
  const address = url ? lines(url, DIM, terminal, indent) : "";
  return lines(label + [name, ...details].join(", "), DIM, terminal, indent) + address;
}

/** A sentence above the statements that it replaces, each above its source. */
function paragraph(entry: Entry, locate: Locate, terminal: Terminal): string {
  const kind = entry.kind === "quoted" ? "" : `${KIND_LABELS[entry.kind]}: `;
  const statements = statementsOf(entry).map(({ quote, pieces, change }, index) => {
    const [indent, label] = index === 0 ? ["", kind] : ["  ", "was: "];
    const body = wrap(label + marked(pieces, change, terminal.color), terminal.columns, indent);
    return `${body}\n${credit(locate(quote), terminal, `${indent}  `)}`;
  });
  return statements.join("");
}

function sectionBlocks(section: Section, locate: Locate, terminal: Terminal): string[] {
  const { heading, note, sources = [] } = section;
  const groups = groupsOf(section).map(({ subheading, entries }) => {
    const paragraphs = entries.map((entry) => paragraph(entry, locate, terminal));
    return (subheading ? lines(`${subheading}:`, BOLD, terminal) : "") + paragraphs.join("\n");
  });
  return [
    heading ? lines(`== ${heading} ==`, BOLD, terminal) : "",
    note ? lines(note, DIM, terminal) : "",
    ...groups,
    sources.map((source) => credit(locate(source), terminal, "  ", "source: ")).join(""),
    ...explanationRows(section, locate),
  ];
}

export function renderTerminal({ sections, documents }: Report, { columns, color }: Terminal): string {
  const locate = locator(documents);
  const terminal = { columns: Math.min(columns, MAX_COLUMNS), color };
  const blocks = sections.flatMap((section) => sectionBlocks(section, locate, terminal));
  return blocks.filter(Boolean).join("\n");
}
