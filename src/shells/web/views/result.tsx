import { useState } from "preact/hooks";
import { renderMail } from "../../../report/html/mail.js";
import { renderHtml } from "../../../report/html/page.js";
import { renderMarkdown } from "../../../report/markdown.js";
import type { Report, Section } from "../../../report/report.js";
import { renderTerminal } from "../../../report/terminal.js";
import { duration } from "../../../research/format.js";
import { download } from "../download.js";
import { languageName } from "../format.js";
import { markTold } from "../state/documents.js";
import { announcement } from "../state/notices.js";
import { busy, failure, result } from "../state/result.js";
import { change, settings, TOPICS } from "../state/settings.js";
import type { Result, View } from "../worker/reports.js";
import { foldKey, ReportView, unfolded } from "./report.js";
import { OrderQuestion, SettingsForm } from "./settings.js";

const EMPTY: Record<View, [title: string, advice: string]> = {
  summary: [
    "Nothing new to read",
    "Add an article, a report or any text. You get the few sentences that matter, without what you have read before.",
  ],
  digest: [
    "No stories waiting",
    "Add several articles, or a saved feed. They are sorted into stories, each with what is new in it.",
  ],
  compare: [
    "Nothing to compare",
    "Add two versions of a text, such as terms of service or a contract, to see what changed.",
  ],
  timeline: [
    "No dated documents",
    "Add documents that have dates, or open one and choose Edit to give it a date.",
  ],
};

/** The report as it is on screen: a folded section has its entries only while it is open. */
function asShown(report: Report): Report {
  const shown = (section: Section): Section =>
    section.folded && !unfolded.value.has(foldKey(section))
      ? { heading: section.heading, note: section.note, entries: [] }
      : { ...section, folded: false };
  return { ...report, sections: report.sections.map(shown) };
}

/** A mail or a word processor takes the HTML, with its links and struck words. Anything else takes the text. */
function clipboardItem(report: Report): ClipboardItem {
  const body = renderTerminal(report, { columns: Number.POSITIVE_INFINITY, color: false, verbatim: true });
  const text = [report.title, ...(report.notes ?? []), body].join("\n\n");
  // Pasted text should look like its surroundings, and the page's policy forbids inline styles on the clipboard too.
  const html = renderMail(report).replace(/ style="[^"]*"/g, "");
  return new ClipboardItem({
    "text/plain": new Blob([text], { type: "text/plain" }),
    "text/html": new Blob([html], { type: "text/html" }),
  });
}

function Actions({ view, report }: { view: View; report: Report }) {
  const [copied, setCopied] = useState<{ report: Report; open: unknown; label: string }>();
  const copy = async () => {
    const label = await navigator.clipboard.write([clipboardItem(asShown(report))]).then(
      () => "Copied",
      () => "Copying is not allowed",
    );
    setCopied({ report, open: unfolded.value, label });
    announcement.value = label;
  };
  return (
    <div class="actions">
      {/* Browsers offer the clipboard only over HTTPS and on localhost. */}
      {navigator.clipboard && (
        <button type="button" onClick={copy}>
          {copied?.report === report && copied.open === unfolded.value ? copied.label : "Copy"}
        </button>
      )}
      <button
        type="button"
        title="With the whole text of the new documents that it quotes"
        onClick={() => download(`${view}.html`, "text/html", renderHtml(asShown(report)))}
      >
        Save page
      </button>
      <button
        type="button"
        onClick={() => download(`${view}.md`, "text/markdown", renderMarkdown(asShown(report)))}
      >
        Save Markdown
      </button>
    </div>
  );
}

function Footer({ covered, language, milliseconds, topic }: Result & { topic: string }) {
  const markCovered = () => {
    markTold(covered, topic);
    document.getElementById("result-title")?.focus();
  };
  return (
    <footer>
      {covered.size > 0 && (
        <button type="button" class="primary" disabled={busy.value} onClick={markCovered}>
          I have read this
        </button>
      )}
      <p class="hint">
        Each sentence is a quotation, and opens its source. Green words are new. {languageName(language)},{" "}
        {duration(Math.max(1, milliseconds))}.
      </p>
    </footer>
  );
}

export function ResultView({ view }: { view: View }) {
  const shown = result.value?.view === view ? result.value : undefined;
  const report = shown?.report;
  const topic = settings.value[TOPICS[view]].trim();
  const clearTopic = () => {
    change({ [TOPICS[view]]: undefined });
    document.getElementById("result-title")?.focus();
  };
  const [emptyTitle, advice] = EMPTY[view];
  const title = report?.title ?? (failure.value ? "No result" : shown ? emptyTitle : "Working…");
  return (
    <div class="result">
      <SettingsForm view={view} />
      <section id="result" class={`sheet ${view}`} aria-labelledby="result-title" aria-busy={busy.value}>
        <header>
          <h2 id="result-title" dir="auto" tabIndex={-1}>
            {title}
          </h2>
          {report && <Actions view={view} report={report} />}
        </header>
        {view === "compare" && <OrderQuestion />}
        {report && topic && (
          <div class="question actions">
            <p>
              Narrowed to the topic “<bdi>{topic}</bdi>”.
            </p>
            <button type="button" onClick={clearTopic}>
              Clear the topic
            </button>
          </div>
        )}
        {failure.value && (
          <p class="error" role="alert">
            {failure.value}
          </p>
        )}
        {report ? <ReportView key={view} report={report} /> : shown && <p class="advice">{advice}</p>}
        {report && <Footer {...shown} topic={topic} />}
      </section>
    </div>
  );
}
