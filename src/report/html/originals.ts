import type { Quote } from "../../task/types.js";
import type { ReportDocument, ReportDocuments } from "../report.js";
import { creditOf, type Locate } from "../sources.js";
import { escapeHtmlLines, isolated } from "./markup.js";

interface Highlight {
  quote: Quote;
  /** It is `#q1` in the source, and was first cited at `#s1`. */
  number: number;
  /** Whether the report says anywhere that it no longer holds. */
  outdated: boolean;
}

/** `rest` shows the text between the highlights. */
function highlighted(text: string, highlights: Highlight[], rest: (between: string) => string): string {
  let html = "";
  let at = 0;
  for (const { quote, number, outdated } of highlights.sort((a, b) => a.quote.start - b.quote.start)) {
    // Where two quotes overlap, the second begins where the first ends.
    const start = Math.max(at, quote.start);
    const end = Math.max(at, quote.end);
    html += rest(text.slice(at, start));
    html += `<mark id="q${number}"${outdated ? ' class="outdated"' : ""}>${escapeHtmlLines(text.slice(start, end))}</mark>`;
    html += `<a class="back" href="#s${number}" lang="en" aria-label="Back to the summary"></a>`;
    at = end;
  }
  return html + rest(text.slice(at));
}

/** What was read before may be private, and a page gets passed on. Only its quotes are shown. */
const elided = (text: string) => (text.trim() ? " […] " : text && " ");

/** The documents that a page quotes, gathered as it cites them. No other document's text gets into it. */
export class Originals {
  private readonly highlights = new Map<ReportDocument, Map<string, Highlight>>();
  private count = 0;

  constructor(readonly locate: Locate) {}

  /** Highlights a quote, and gives the attributes of a link to it. */
  readonly cite = (quote: Quote, outdated: boolean): string => {
    const { document } = this.locate(quote);
    const bySpan = this.highlights.get(document) ?? new Map<string, Highlight>();
    this.highlights.set(document, bySpan);
    const span = `${quote.start}-${quote.end}`;
    const known = bySpan.get(span);
    if (known) {
      known.outdated ||= outdated;
      return `href="#q${known.number}"`;
    }
    const number = ++this.count;
    bySpan.set(span, { quote, number, outdated });
    return `id="s${number}" href="#q${number}"`;
  };

  /** The new documents, then the earlier ones, each in the order in which they were cited. */
  render({ current }: ReportDocuments): string {
    if (this.count === 0) return "";
    const fresh = new Set(current);
    const cited = [...this.highlights].sort(([a], [b]) => Number(fresh.has(b)) - Number(fresh.has(a)));
    const articles = cited.map(([document, bySpan]) => {
      const highlights = [...bySpan.values()];
      const { set } = highlights[0].quote;
      const { name, details, url, href } = creditOf(this.locate({ set, document: document.id }));
      const facts = details.map((detail) => isolated(detail));
      if (url) facts.push(isolated(url, href));
      const badge = fresh.has(document) ? "" : '<span class="label" lang="en">Earlier</span> ';
      return `<article>
<h3 dir="auto">${isolated(name, href)}</h3>
<p class="credit">${badge}${facts.join(" · ")}</p>
<div class="text" dir="auto">${highlighted(document.text, highlights, fresh.has(document) ? escapeHtmlLines : elided)}</div>
</article>`;
    });
    return `<section class="originals">\n<h2 lang="en">Sources</h2>\n${articles.join("\n")}\n</section>`;
  }
}
