import { createHash } from "node:crypto";
import type { Explanation } from "../../task/types.js";
import { type Statement, statementsOf } from "../changes.js";
import { explanationTables, type Table } from "../explanation.js";
import { type Entry, groupsOf, KIND_LABELS, type Report, type Section } from "../report.js";
import { creditOf, type Locate, locator } from "../sources.js";
import { creditLine, inert } from "./markup.js";
import { Originals } from "./originals.js";
import { STYLE } from "./style.js";

const TAGS = { added: "ins", removed: "del" };

function marked({ pieces, change }: Statement): string {
  const tag = TAGS[change];
  return pieces
    .map(({ text, changed }) => (changed ? `<${tag}>${inert(text)}</${tag}>` : inert(text)))
    .join("");
}

function item(entry: Entry, originals: Originals): string {
  const statements = statementsOf(entry).map((statement, index) => {
    const replaced = index > 0;
    const label = replaced ? "Was" : KIND_LABELS[entry.kind];
    const link = originals.cite(statement.quote, replaced || entry.kind === "removed");
    return `<div class="${replaced ? "was" : "now"}">${label && `<span class="label" lang="en">${label}</span>`}
<p dir="auto"><a class="quote" ${link}>${marked(statement)}</a></p>
<p class="credit">${creditLine(creditOf(originals.locate(statement.quote)))}</p></div>`;
  });
  return `<li class="${entry.kind}">${statements.join("\n")}</li>`;
}

function table([header, ...rows]: Table): string {
  const head = header.map((cell) => `<th>${cell}</th>`).join("");
  const body = rows.map(
    (row) => `<tr>${row.map((cell) => `<td dir="auto">${inert(cell)}</td>`).join("")}</tr>`,
  );
  return `<div class="table"><table><thead lang="en"><tr>${head}</tr></thead>
<tbody>${body.join("\n")}</tbody></table></div>`;
}

function explained(explanation: Explanation, locate: Locate): string {
  const tables = explanationTables(explanation, locate).map(table);
  return `<details open><summary lang="en">Method: ${inert(explanation.method)}</summary>
${tables.join("\n")}</details>`;
}

function remark(note: string): string {
  return `<p class="note" lang="en">${inert(note)}</p>`;
}

function sectionHtml(section: Section, originals: Originals): string {
  const { heading, note, sources = [], explanation } = section;
  const blocks: string[] = [];
  if (heading) blocks.push(`<h2 dir="auto">${inert(heading)}</h2>`);
  if (note) blocks.push(remark(note));
  const tag = heading ? "h3" : "h2";
  for (const { subheading, entries } of groupsOf(section)) {
    if (subheading) blocks.push(`<${tag} class="aspect" dir="auto">${inert(subheading)}</${tag}>`);
    blocks.push(`<ul class="entries">\n${entries.map((entry) => item(entry, originals)).join("\n")}\n</ul>`);
  }
  if (sources.length > 0) {
    const items = sources.map((source) => `<li>${creditLine(creditOf(originals.locate(source)))}</li>`);
    blocks.push('<p class="label" lang="en">Sources</p>', `<ul class="credit">\n${items.join("\n")}\n</ul>`);
  }
  if (explanation) blocks.push(explained(explanation, originals.locate));
  return `<section>\n${blocks.join("\n")}\n</section>`;
}

/** Allows our own style sheet and nothing else, so that even a fault in escaping could run and fetch nothing. */
function policy(): string {
  const hash = createHash("sha256").update(STYLE).digest("base64");
  return `default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`;
}

/** One page that needs nothing else, where each sentence links to its place in its source. */
export function renderHtml({ title, language = "en", notes = [], sections, documents }: Report): string {
  const originals = new Originals(locator(documents));
  const body = sections.map((section) => sectionHtml(section, originals));
  const sources = originals.render(documents);
  const hint =
    sources &&
    '<p class="hint" lang="en">Each sentence is a quotation, and links to its place in the source.</p>';
  return `<!doctype html>
<html lang="${inert(language)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="tidings">
<title>${inert(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<div class="report">
<h1 dir="auto">${inert(title)}</h1>
${[hint, ...notes.map(remark), ...body].filter(Boolean).join("\n")}
</div>
${sources}
</main>
</body>
</html>
`;
}
