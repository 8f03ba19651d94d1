import { escapeLine } from "./escape.js";
import { type Entry, groupsOf, type Report, type Section } from "./report.js";
import { explanationRows } from "./rows.js";
import {
  briefCredits,
  type Credit,
  creditOf,
  type Locate,
  locator,
  type Source,
  shortCreditOf,
  webAddress,
} from "./sources.js";
import { layOut, marked } from "./statements.js";
import { wrap } from "./wrap.js";

export interface Terminal {
  columns: number;
  color: boolean;
  /** Leaves changed words unmarked, so that a quotation can be passed on word for word. */
  verbatim?: boolean;
}

const BOLD = 1;
const DIM = 2;

/** Wrapped lines of one weight, from text that is not escaped yet. */
function lines(text: string, weight: number, { columns, color }: Terminal, indent = ""): string {
  const wrapped = wrap(escapeLine(text), columns - indent.length).split("\n");
  return wrapped.map((line) => `${indent}${color ? `\x1b[${weight}m${line}\x1b[22m` : line}\n`).join("");
}

function credit({ name, details, url }: Credit, terminal: Terminal, indent: string, label = ""): string {
  const address = url ? lines(url, DIM, terminal, indent) : "";
  return lines(label + [name, ...details].join(", "), DIM, terminal, indent) + address;
}

/** A sentence above the statements that it replaces, each above its source. */
function paragraph(
  entry: Entry,
  { heading, brief }: Section,
  locate: Locate,
  terminal: Terminal,
  above?: Source,
): string {
  const { own, figures, earlier } = layOut(entry, locate, ({ quote, pieces, role }, kind) => {
    const [indent, label] = role === "now" ? ["", kind && `${escapeLine(kind)}: `] : ["  ", `${role}: `];
    const text = terminal.verbatim ? escapeLine(quote.text) : marked(pieces, role, terminal.color);
    const body = wrap(label + text, terminal.columns, indent);
    const source = !brief && shortCreditOf(locate(quote), entry.kind, heading, above);
    return `${body}\n${source ? credit(source, terminal, `${indent}  `) : ""}`;
  });
  const changes = figures.map(({ before, after }) => lines(`${before} → ${after}`, BOLD, terminal, "  "));
  return [...own, ...changes, ...earlier].join("");
}

function sourceLines({ sources = [], link, brief }: Section, locate: Locate, terminal: Terminal): string {
  if (!brief)
    return sources.map((source) => credit(creditOf(locate(source)), terminal, "  ", "source: ")).join("");
  const names = briefCredits(sources.map(locate)).map(({ name }) => name);
  const address = link && webAddress(locate(link).document);
  // The address names its own site.
  const line = (address ? [address, ...names.filter((name) => !address.includes(name))] : names).join(" · ");
  return line && lines(line, DIM, terminal, "  ");
}

function sectionBlocks(section: Section, locate: Locate, terminal: Terminal): string[] {
  const { heading, note, brief, folded } = section;
  const head = [
    heading ? lines(`== ${heading} ==`, BOLD, terminal) : "",
    note ? lines(note, DIM, terminal) : "",
  ];
  if (folded) return [head.join("")];
  const groups = groupsOf(section).map(({ subheading, entries }) => {
    const paragraphs = entries.map((entry, index) =>
      paragraph(entry, section, locate, terminal, index > 0 ? locate(entries[index - 1].quote) : undefined),
    );
    return (subheading ? lines(`${subheading}:`, BOLD, terminal) : "") + paragraphs.join(brief ? "" : "\n");
  });
  const blocks = [...head, ...groups, sourceLines(section, locate, terminal)];
  return [...(brief ? [blocks.join("")] : blocks), ...explanationRows(section, locate)];
}

export function renderTerminal({ sections, documents }: Report, terminal: Terminal): string {
  const locate = locator(documents);
  const blocks = sections.flatMap((section) => sectionBlocks(section, locate, terminal));
  return blocks.filter(Boolean).join("\n");
}
