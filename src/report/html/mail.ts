// HTML for mail, feed readers and pasting. They drop style sheets, scripts and links within a page, and clip a long
// message, so styles are inline and the sources' text is left out. Colours are inherited, to suit a dark theme too.
import { type Entry, groupsOf, type Report, type Section } from "../report.js";
import { briefCredits, creditOf, type Locate, locator, webAddress } from "../sources.js";
import { layOut } from "../statements.js";
import { creditLine, escapeHtml, figureHtml, isolated, markedHtml } from "./markup.js";

const BODY = "max-width:40em;margin:0 auto;padding:0 12px;font:16px/1.45 system-ui,Arial,sans-serif";
const HEADING = "margin:20px 0 2px;font-size:18px;line-height:1.3";
const LINE = "margin:4px 0";
const ASIDE = `${LINE};font-size:14px;opacity:.75`;
/** Of the stories that were left out. Gmail clips a message at 102 KB. */
const MOST_SOURCES = 20;

function paragraph(html: string, style: string): string {
  return `<p dir="auto" style="${style}">${html}</p>`;
}

function entryLines(entry: Entry, { heading, brief }: Section, locate: Locate): string[] {
  const { own, figures, earlier } = layOut(entry, locate, (statement, label) => {
    const { role, quote } = statement;
    const credit = brief ? "" : `<br><small>${creditLine(creditOf(locate(quote), heading))}</small>`;
    return paragraph(
      `${label && `${escapeHtml(label)}: `}${markedHtml(statement)}${credit}`,
      role === "now" ? LINE : ASIDE,
    );
  });
  return [...own, ...figures.map((figure) => paragraph(figureHtml(figure), LINE)), ...earlier];
}

/** A section without its heading. */
export function sectionBody(section: Section, locate: Locate): string {
  const { note, sources = [], brief } = section;
  const located = sources.map(locate);
  const credits = brief
    ? [briefCredits(located).map(creditLine).join(" ·\n")]
    : located.slice(0, MOST_SOURCES).map((source) => creditLine(creditOf(source)));
  if (!brief && sources.length > MOST_SOURCES) credits.push(`And ${sources.length - MOST_SOURCES} more.`);
  return [
    ...(note ? [paragraph(escapeHtml(note), ASIDE)] : []),
    ...groupsOf(section).flatMap(({ subheading, entries }) => [
      ...(subheading ? [paragraph(`<b>${escapeHtml(subheading)}</b>`, LINE)] : []),
      ...entries.flatMap((entry) => entryLines(entry, section, locate)),
    ]),
    ...credits.filter(Boolean).map((line) => paragraph(line, ASIDE)),
  ].join("\n");
}

export function renderMail({ title, language = "en", notes = [], sections, documents }: Report): string {
  const locate = locator(documents);
  const body = sections.map((section) => {
    const { heading, link } = section;
    const href = link && webAddress(locate(link).document);
    const head = heading ? `<h2 dir="auto" style="${HEADING}">${isolated(heading, href)}</h2>\n` : "";
    return head + sectionBody(section, locate);
  });
  return `<!doctype html>
<html lang="${escapeHtml(language)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(title)}</title>
</head>
<body>
<div style="${BODY}">
<h1 dir="auto" style="font-size:22px">${escapeHtml(title)}</h1>
${[...notes.map((note) => paragraph(escapeHtml(note), ASIDE)), ...body].join("\n")}
</div>
</body>
</html>
`;
}
