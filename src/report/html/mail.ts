// HTML for mail, feed readers and pasting. They drop style sheets, scripts and links within a page, and clip a long
// message, so styles are inline and the sources' text is left out. Colours are inherited, to suit a dark theme too.
import type { Report, Section } from "../report.js";
import { type Locate, locator } from "../sources.js";
import { escapeHtml } from "./markup.js";
import { htmlDocument, reportBody, sectionBody } from "./page.js";

const BODY = "max-width:40em;margin:0 auto;padding:0 12px;font:16px/1.45 system-ui,Arial,sans-serif";
const LINE = "margin:4px 0";
const ASIDE = `${LINE};font-size:14px;opacity:.75`;
/** By the page's class, or else by element. */
const STYLES: Record<string, string> = {
  h2: "margin:20px 0 2px;font-size:18px;line-height:1.3",
  p: LINE,
  label: "font-size:14px;font-weight:600",
  entries: "margin:0;padding:0;list-style:none",
  ...Object.fromEntries(["note", "credit", "was", "read", "context"].map((name) => [name, ASIDE])),
};
/** Of the stories that were left out. Gmail clips a message at 102 KB. */
const MOST_SOURCES = 20;

/** Only our own tags match, as every "<" of a document is escaped. Those with a style keep it. */
function withInlineStyles(html: string): string {
  return html.replace(/<(\w+)\b(?! style)(?: class="(\w+)")?/g, (_, element, name) => {
    const style = STYLES[name] ?? STYLES[element];
    return style ? `<${element} style="${style}"` : `<${element}`;
  });
}

/** A section without its heading. */
export function mailBody(section: Section, locate: Locate): string {
  const sources = section.brief ? section.sources : section.sources?.slice(0, MOST_SOURCES);
  return withInlineStyles(
    sectionBody({ ...section, sources, folded: false, explanation: undefined }, { locate }),
  );
}

export function renderMail(report: Report): string {
  const locate = locator(report.documents);
  const body = `<div style="${BODY}">
<h1 dir="auto" style="font-size:22px">${escapeHtml(report.title)}</h1>
${withInlineStyles(reportBody(report, locate, (section) => mailBody(section, locate)))}
</div>`;
  return htmlDocument(report, "unsafe-inline", '<meta name="color-scheme" content="light dark">', body);
}
