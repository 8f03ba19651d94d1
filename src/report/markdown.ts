import { type Statement, statementsOf } from "./changes.js";
import { escapeLine } from "./escape.js";
import { explanationTables, type Table } from "./explanation.js";
import { type Entry, groupsOf, KIND_LABELS, type Report, type Section } from "./report.js";
import { creditOf, type Locate, locator, type Source } from "./sources.js";

/** Inline markup of CommonMark and GitHub: that includes maths, and addresses that would link themselves. */
const INLINE = /[\\`*_~[\]<>&|#$@]|:(?=\/\/)|(?<=www)\./gi;
/** What would open a list or a rule at the start of a line. */
const BLOCK = /^[-+=]|(?<=^\d+)[.)](?=\s|$)/;
const MARKS = { added: "**", removed: "~~" };

function inline(text: string): string {
  return escapeLine(text).replace(INLINE, "\\$&");
}

/** For inline Markdown that starts a block. */
function opening(markdown: string): string {
  return markdown.trimStart().replace(BLOCK, "\\$&");
}

function entity(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

/** A mark between a sign and a letter, as in `US**$5**`, is not read as one unless the letter is an entity. */
function marked({ pieces, change }: Statement): string {
  const parts = pieces.map(({ text, changed }, index) => {
    let part = inline(text);
    if (changed) return MARKS[change] + part + MARKS[change];
    if (/[^\p{L}\p{N}]$/u.test(pieces[index - 1]?.text ?? ""))
      part = part.replace(/^[^ -/:-@[-`{-~]/u, entity);
    if (/^[^\p{L}\p{N}]/u.test(pieces[index + 1]?.text ?? ""))
      part = part.replace(/[^ -/:-@[-`{-~]$/u, entity);
    return part;
  });
  return parts.join("");
}

function link(text: string, href: string): string {
  const destination = href.replace(/[\\`]/g, encodeURIComponent).replace(/&(?=#?\w+;)/g, "&amp;");
  return `[${inline(text)}](<${destination}>)`;
}

function credit(source: Source): string {
  const { name, details, url, href } = creditOf(source);
  const rest = url && !href ? [...details, url] : details;
  return [href ? link(name, href) : inline(name), ...rest.map(inline)].join(", ");
}

function item(entry: Entry, locate: Locate): string {
  const kind = entry.kind === "quoted" ? "" : `_${KIND_LABELS[entry.kind]}:_ `;
  const lines = statementsOf(entry).map((statement, index) => {
    const line = `${marked(statement)} — ${credit(locate(statement.quote))}`;
    return index === 0 ? `- ${opening(kind + line)}` : `  - _Was:_ ${line}`;
  });
  return lines.join("\n");
}

function table([header, ...rows]: Table): string {
  const cells = [header, header.map(() => "---"), ...rows];
  return cells.map((row) => `| ${row.map(inline).join(" | ")} |`).join("\n");
}

function sectionBlocks(section: Section, locate: Locate): string[] {
  const { heading, note, sources = [], explanation } = section;
  const blocks: string[] = [];
  if (heading) blocks.push(`## ${inline(heading)}`);
  if (note) blocks.push(opening(inline(note)));
  for (const { subheading, entries } of groupsOf(section)) {
    if (subheading) blocks.push(`${heading ? "###" : "##"} ${inline(subheading)}`);
    blocks.push(entries.map((entry) => item(entry, locate)).join("\n"));
  }
  if (sources.length > 0) {
    blocks.push("Sources:", sources.map((source) => `- ${opening(credit(locate(source)))}`).join("\n"));
  }
  if (explanation) {
    blocks.push(
      `Method: ${inline(explanation.method)}`,
      ...explanationTables(explanation, locate).map(table),
    );
  }
  return blocks;
}

export function renderMarkdown({ title, notes = [], sections, documents }: Report): string {
  const locate = locator(documents);
  const blocks = [
    `# ${inline(title)}`,
    ...notes.map((note) => opening(inline(note))),
    ...sections.flatMap((section) => sectionBlocks(section, locate)),
  ];
  return `${blocks.join("\n\n")}\n`;
}
