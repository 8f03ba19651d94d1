import type { Explanation } from "../../task/types.js";
import { explanationTables, type Table } from "../explanation.js";
import { type Entry, groupsOf, type Report, type Section } from "../report.js";
import { briefCredits, creditOf, type Locate, locator, shortCreditOf, webAddress } from "../sources.js";
import { layOut } from "../statements.js";
import { type Citing, chartHtml } from "./chart.js";
import { creditLine, escapeHtml, figureHtml, isolated, markedHtml } from "./markup.js";
import { Originals } from "./originals.js";
import { STYLE, STYLE_HASH } from "./style.js";

/** The inside of an entry's list item, here and in the web page. */
export function entryHtml(entry: Entry, { heading, brief }: Section, citing: Citing): string {
  const { locate } = citing;
  const { own, figures, earlier } = layOut(entry, locate, (statement, label) => {
    const { role } = statement;
    const link = citing.cite(statement.quote, role === "was" || entry.kind === "removed");
    const source = !brief && shortCreditOf(locate(statement.quote), entry.kind, heading);
    const credit = source ? `\n<p class="credit">${creditLine(source)}</p>` : "";
    return `<div class="${role}">${label && `<span class="label" lang="en">${escapeHtml(label)}</span>`}
<p dir="auto"><a class="quote" ${link}>${markedHtml(statement)}</a></p>${credit}</div>`;
  });
  const uncharted = figures
    .filter(({ history }) => !history?.length)
    .map((figure) => `<p class="figures">${figureHtml(figure)}</p>`);
  const charts = (entry.figures ?? []).map((figure) => chartHtml(figure, entry.quote, citing));
  return [...own, ...uncharted, ...earlier, ...charts].join("\n");
}

function table([header, ...rows]: Table): string {
  const head = header.map((cell) => `<th>${cell}</th>`).join("");
  const body = rows.map(
    (row) => `<tr>${row.map((cell) => `<td dir="auto">${escapeHtml(cell)}</td>`).join("")}</tr>`,
  );
  return `<div class="table"><table><thead lang="en"><tr>${head}</tr></thead>
<tbody>${body.join("\n")}</tbody></table></div>`;
}

function explained(explanation: Explanation, locate: Locate): string {
  const tables = explanationTables(explanation, locate).map(table);
  return `<details open><summary lang="en">Method: ${escapeHtml(explanation.method)}</summary>
${tables.join("\n")}</details>`;
}

function remark(note: string): string {
  return `<p class="note" lang="en">${escapeHtml(note)}</p>`;
}

export function sourceList({ sources = [], brief }: Section, locate: Locate): string {
  if (sources.length === 0) return "";
  if (brief) return `<p class="credit">${briefCredits(sources.map(locate)).map(creditLine).join(" · ")}</p>`;
  const items = sources.map((source) => `<li>${creditLine(creditOf(locate(source)))}</li>`);
  return `<p class="label" lang="en">Sources</p>\n<ul class="credit">\n${items.join("\n")}\n</ul>`;
}

function sectionHtml(section: Section, originals: Originals): string {
  const { heading, link, note, folded, explanation } = section;
  const href = link && webAddress(originals.locate(link).document);
  const blocks: string[] = [];
  if (heading) blocks.push(`<h2 dir="auto">${href ? isolated(heading, href) : escapeHtml(heading)}</h2>`);
  if (folded) blocks.push(`<details><summary lang="en">${escapeHtml(note ?? "Show them")}</summary>`);
  else if (note) blocks.push(remark(note));
  const tag = heading ? "h3" : "h2";
  for (const { subheading, entries } of groupsOf(section)) {
    if (subheading) blocks.push(`<${tag} class="aspect" dir="auto">${escapeHtml(subheading)}</${tag}>`);
    const items = entries.map(
      (entry) => `<li class="${entry.kind}">${entryHtml(entry, section, originals)}</li>`,
    );
    blocks.push(`<ul class="entries">\n${items.join("\n")}\n</ul>`);
  }
  blocks.push(sourceList(section, originals.locate));
  if (folded) blocks.push("</details>");
  if (explanation) blocks.push(explained(explanation, originals.locate));
  return `<section>\n${blocks.filter(Boolean).join("\n")}\n</section>`;
}

/** Allows our own style sheet and nothing else, so that even a fault in escaping could run and fetch nothing. */
const POLICY = `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; base-uri 'none'; form-action 'none'`;

/** One page that needs nothing else, where each sentence links to its place in its source. */
export function renderHtml({ title, language = "en", notes = [], sections, documents }: Report): string {
  const originals = new Originals(locator(documents));
  const body = sections.map((section) => sectionHtml(section, originals));
  const sources = originals.render(documents);
  const hint =
    sources &&
    '<p class="hint" lang="en">Each sentence is a quotation, and links to its place in the source.</p>';
  return `<!doctype html>
<html lang="${escapeHtml(language)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="tidings">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<div class="report">
<h1 dir="auto">${escapeHtml(title)}</h1>
${[hint, ...notes.map(remark), ...body].filter(Boolean).join("\n")}
</div>
${sources}
</main>
</body>
</html>
`;
}
