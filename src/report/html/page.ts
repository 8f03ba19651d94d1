import { explanationTables, type Table } from "../explanation.js";
import { type Entry, groupsOf, type Report, type Section } from "../report.js";
import {
  briefCredits,
  type Credit,
  creditOf,
  type Locate,
  locator,
  shortCreditOf,
  webAddress,
} from "../sources.js";
import { layOut } from "../statements.js";
import { type Cite, chartHtml } from "./chart.js";
import { escapeHtml, isolated } from "./markup.js";
import { Originals } from "./originals.js";
import { STYLE, STYLE_HASH } from "./style.js";

/** How quotes are looked up, and linked to. Mail has no such links, and no charts. */
interface Citing {
  locate: Locate;
  cite?: Cite;
  /** The web page's own markup under an entry. */
  controls?(entry: Entry): string;
}

function creditLine({ name, details, url, href }: Credit): string {
  const rest = url && !href ? [...details, url] : details;
  return [isolated(name, href), ...rest.map((detail) => isolated(detail))].join(" · ");
}

/** The inside of an entry's list item. */
function entryHtml(entry: Entry, { heading, brief }: Section, { locate, cite }: Citing): string {
  const { own, figures, earlier } = layOut(entry, locate, ({ quote, pieces, role }, label) => {
    const tag = role === "was" ? "del" : "ins";
    const html = pieces
      .map(({ text, changed }) => (changed ? `<${tag}>${escapeHtml(text)}</${tag}>` : escapeHtml(text)))
      .join("");
    const link = cite?.(quote, role === "was" || entry.kind === "removed");
    const source = !brief && shortCreditOf(locate(quote), entry.kind, heading);
    const credit = source ? `\n<p class="credit">${creditLine(source)}</p>` : "";
    return `<div class="${role}">${label && `<span class="label" lang="en">${escapeHtml(label)}</span>`}
<p dir="auto">${link ? `<a class="quote" ${link}>${html}</a>` : html}</p>${credit}</div>`;
  });
  const uncharted = figures
    .filter(({ history }) => !cite || !history?.length)
    .map(
      ({ before, after }) =>
        `<p class="figures"><del>${escapeHtml(before)}</del> → <ins>${escapeHtml(after)}</ins></p>`,
    );
  const charts = cite && entry.figures?.map((figure) => chartHtml(figure, entry.quote, locate, cite));
  return [...own, ...uncharted, ...earlier, ...(charts ?? [])].join("\n");
}

function table([header, ...rows]: Table): string {
  const head = header.map((cell) => `<th>${cell}</th>`).join("");
  const body = rows.map(
    (row) => `<tr>${row.map((cell) => `<td dir="auto">${escapeHtml(cell)}</td>`).join("")}</tr>`,
  );
  return `<div class="table"><table><thead lang="en"><tr>${head}</tr></thead>
<tbody>${body.join("\n")}</tbody></table></div>`;
}

function remark(note: string): string {
  return `<p class="note" lang="en">${escapeHtml(note)}</p>`;
}

function sourceList({ sources = [], brief }: Section, locate: Locate): string {
  if (sources.length === 0) return "";
  if (brief) return `<p class="credit">${briefCredits(sources.map(locate)).map(creditLine).join(" · ")}</p>`;
  const items = sources.map((source) => `<li>${creditLine(creditOf(locate(source)))}</li>`);
  return `<p class="label" lang="en">Sources</p>\n<ul class="credit">\n${items.join("\n")}\n</ul>`;
}

/** A section without its heading, here and in the web page. */
export function sectionBody(section: Section, citing: Citing): string {
  const { heading, note, folded, explanation } = section;
  const blocks: string[] = [];
  if (folded) blocks.push(`<details><summary lang="en">${escapeHtml(note ?? "Show them")}</summary>`);
  else if (note) blocks.push(remark(note));
  const tag = heading ? "h3" : "h2";
  for (const { subheading, entries } of groupsOf(section)) {
    if (subheading) blocks.push(`<${tag} class="aspect" dir="auto">${escapeHtml(subheading)}</${tag}>`);
    const items = entries.map(
      (entry) =>
        `<li class="${entry.kind}">${entryHtml(entry, section, citing)}${citing.controls?.(entry) ?? ""}</li>`,
    );
    blocks.push(`<ul class="entries">\n${items.join("\n")}\n</ul>`);
  }
  blocks.push(sourceList(section, citing.locate));
  if (folded) blocks.push("</details>");
  if (explanation) {
    blocks.push(`<details open><summary lang="en">Method: ${escapeHtml(explanation.method)}</summary>
${explanationTables(explanation, citing.locate).map(table).join("\n")}</details>`);
  }
  return blocks.filter(Boolean).join("\n");
}

/** The notes and the sections, each under its heading. */
export function reportBody(
  { notes = [], sections }: Report,
  locate: Locate,
  bodyOf: (section: Section) => string,
): string {
  const parts = sections.map((section) => {
    const { heading, link } = section;
    const head = heading
      ? `<h2 dir="auto">${isolated(heading, link && webAddress(locate(link).document))}</h2>\n`
      : "";
    return `<section>\n${head}${bodyOf(section)}\n</section>`;
  });
  return [...notes.map(remark), ...parts].join("\n");
}

/** The policy allows our own styles and nothing else, so that even a fault in escaping could run and fetch nothing. */
export function htmlDocument(
  { title, language = "en" }: Report,
  styles: string,
  head: string,
  body: string,
): string {
  return `<!doctype html>
<html lang="${escapeHtml(language)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src '${styles}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="tidings">
<title>${escapeHtml(title)}</title>
${head}
</head>
<body>
${body}
</body>
</html>
`;
}

/** One page that needs nothing else, where each sentence links to its place in its source. */
export function renderHtml(report: Report): string {
  const originals = new Originals(locator(report.documents));
  const body = reportBody(report, originals.locate, (section) => sectionBody(section, originals));
  const sources = originals.render(report.documents);
  const hint =
    '<p class="hint" lang="en">Each sentence is a quotation, and links to its place in the source.</p>\n';
  const main = `<main>
<div class="report">
<h1 dir="auto">${escapeHtml(report.title)}</h1>
${sources && hint}${body}
</div>
${sources}
</main>`;
  return htmlDocument(report, `sha256-${STYLE_HASH}`, `<style>${STYLE}</style>`, main);
}
