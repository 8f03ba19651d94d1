// HTML for mail and feed readers. They drop style sheets, scripts and links within a page, and clip a long message,
// so styles are inline and the sources' text is left out. Colours are inherited, to suit a dark theme too.
import type { Entry, Report, Section } from "../report.js";
import { briefCredits, creditOf, type Locate, locator, webAddress } from "../sources.js";
import { figuresOf, statementsOf } from "../statements.js";
import { creditLine, escapeHtml, figureHtml, isolated, markedHtml } from "./markup.js";

const BODY = "max-width:40em;margin:0 auto;padding:0 12px;font:16px/1.45 system-ui,Arial,sans-serif";
const HEADING = "margin:20px 0 2px;font-size:18px;line-height:1.3";
const LINE = "margin:4px 0";
const ASIDE = `${LINE};font-size:14px;opacity:.75`;

function paragraph(html: string, style: string): string {
  return `<p dir="auto" style="${style}">${html}</p>`;
}

function entryLines(entry: Entry, locate: Locate): string[] {
  const [now, ...was] = statementsOf(entry, locate).map(markedHtml);
  return [
    paragraph(now, LINE),
    ...figuresOf(entry).map((figure) => paragraph(figureHtml(figure), LINE)),
    ...was.map((old) => paragraph(`Was: ${old}`, ASIDE)),
  ];
}

/** A section without its heading. */
export function sectionBody({ note, entries, sources = [], brief }: Section, locate: Locate): string {
  const located = sources.map(locate);
  const credits = brief
    ? [briefCredits(located).map(creditLine).join(" ·\n")]
    : located.map((source) => creditLine(creditOf(source)));
  return [
    ...(note ? [paragraph(escapeHtml(note), ASIDE)] : []),
    ...entries.flatMap((entry) => entryLines(entry, locate)),
    ...credits.filter(Boolean).map((line) => paragraph(line, ASIDE)),
  ].join("\n");
}

export function renderMail({ title, language = "en", notes = [], sections, documents }: Report): string {
  const locate = locator(documents);
  const body = sections.map((section) => {
    const heading = isolated(
      section.heading ?? "",
      section.link && webAddress(locate(section.link).document),
    );
    return `<h2 dir="auto" style="${HEADING}">${heading}</h2>\n${sectionBody(section, locate)}`;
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
${[...body, ...notes.map((note) => paragraph(escapeHtml(note), `${ASIDE};margin-top:20px`))].join("\n")}
</div>
</body>
</html>
`;
}
