import { escapeLine } from "./escape.js";
import { explanationTables, type Table } from "./explanation.js";
import { type Entry, groupsOf, type Report, type Section } from "./report.js";
import { briefCredits, type Credit, creditOf, type Locate, locator, webAddress } from "./sources.js";
import { layOut, type Statement } from "./statements.js";

/** Inline markup of CommonMark and GitHub: that includes maths, and addresses that would link themselves. */
const INLINE = /[\\`*_~[\]<>&|#$@]|:(?=\/\/)|(?<=www)\./gi;
/** What would open a list or a rule at the start of a line. */
const BLOCK = /^[-+=]|(?<=^\d+)[.)](?=\s|$)/;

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
function marked({ pieces, role }: Statement): string {
  const mark = role === "was" ? "~~" : "**";
  const parts = pieces.map(({ text, changed }, index) => {
    let part = inline(text);
    if (changed) return mark + part + mark;
    if (/[^\p{L}\p{N}]$/u.test(pieces[index - 1]?.text ?? ""))
      part = part.replace(/^[^ -/:-@[-`{-~]/u, entity);
    if (/^[^\p{L}\p{N}]/u.test(pieces[index + 1]?.text ?? ""))
      part = part.replace(/[^ -/:-@[-`{-~]$/u, entity);
    return part;
  });
  return parts.join("");
}

function link(text: string, href?: string): string {
  if (!href) return inline(text);
  const destination = href.replace(/[\\`]/g, encodeURIComponent).replace(/&(?=#?\w+;)/g, "&amp;");
  return `[${inline(text)}](<${destination}>)`;
}

function credit({ name, details, url, href }: Credit): string {
  const rest = url && !href ? [...details, url] : details;
  return [link(name, href), ...rest.map(inline)].join(", ");
}

function item(entry: Entry, { heading, brief }: Section, locate: Locate): string {
  const { own, figures, earlier } = layOut(entry, locate, (statement, label) => {
    const source = brief ? "" : ` — ${credit(creditOf(locate(statement.quote), heading))}`;
    return `${label && `_${inline(label)}:_ `}${marked(statement)}${source}`;
  });
  return [
    // A backslash breaks the line within the item.
    `- ${own.map(opening).join("\\\n  ")}`,
    ...figures.map(({ before, after }) => `  - ~~${inline(before)}~~ → **${inline(after)}**`),
    ...earlier.map((line) => `  - ${line}`),
  ].join("\n");
}

function sourceBlocks({ sources = [], brief }: Section, locate: Locate): string[] {
  if (sources.length === 0) return [];
  if (brief) return [`Sources: ${briefCredits(sources.map(locate)).map(credit).join(" · ")}`];
  return ["Sources:", sources.map((source) => `- ${opening(credit(creditOf(locate(source))))}`).join("\n")];
}

function table([header, ...rows]: Table): string {
  const cells = [header, header.map(() => "---"), ...rows];
  return cells.map((row) => `| ${row.map(inline).join(" | ")} |`).join("\n");
}

function sectionBlocks(section: Section, locate: Locate): string[] {
  const { heading, note, folded, explanation } = section;
  const href = section.link && webAddress(locate(section.link).document);
  const blocks: string[] = [];
  if (heading) blocks.push(`## ${link(heading, href)}`);
  if (note) blocks.push(opening(inline(note)));
  if (folded) blocks.push("<details><summary>Show them</summary>");
  for (const { subheading, entries } of groupsOf(section)) {
    if (subheading) blocks.push(`${heading ? "###" : "##"} ${inline(subheading)}`);
    blocks.push(entries.map((entry) => item(entry, section, locate)).join("\n"));
  }
  blocks.push(...sourceBlocks(section, locate));
  if (folded) blocks.push("</details>");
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
