import type { Summary } from "../../task/types.js";
import { type Child, find, html } from "./dom.js";
import { counted, duration, whole } from "./format.js";
import type { Place, Report } from "./messages.js";
import { announce } from "./notices.js";
import { quoteLink, tag } from "./quotes.js";

const STATUS_NOTES: Record<Summary["status"], string | undefined> = {
  ok: undefined,
  "nothing-new": "Nothing new: all of this has been read already.",
  empty: "Add a new document, and its summary appears here as you type.",
  "over-budget": "No sentence fits that length, so this is the best single one.",
};

type Credit = (place: Place) => Child[];

function item(entry: Report["entries"][number], number: number, credit: Credit): HTMLElement {
  const source = (place: Place) => html("p", { class: "credit", lang: "en" }, ...credit(place));
  const earlier = entry.was.map((old) =>
    html("div", { class: "was" }, html("p", { dir: "auto" }, tag("was"), quoteLink(old, "del")), source(old)),
  );
  return html(
    "li",
    { id: `sentence-${number}` },
    html("span", { class: "number", "aria-hidden": "true" }, String(number)),
    entry.aspect && html("p", { class: "aspect", lang: "en" }, entry.aspect),
    html("p", { class: "now", dir: "auto" }, quoteLink(entry, "ins")),
    source(entry),
    ...earlier,
  );
}

function notesOn({ status, entries, length, missingAspects = [], iterationLimit }: Report): string[] {
  return [
    STATUS_NOTES[status],
    length > 0 && missingAspects.length > 0 && `Nothing found for: ${missingAspects.join(", ")}.`,
    iterationLimit && "The solver stopped at its cap, so the scores are approximate.",
    entries.length < length && `These are the first ${entries.length} sentences. Copy gives them all.`,
  ].filter((note) => typeof note === "string");
}

/** How the new documents' sentences divide among the verdicts, as a bar and in words. */
function tally(verdicts: Report["verdicts"]): HTMLElement {
  const present = Object.entries(verdicts).filter(([, count]) => count > 0);
  const bars = present.map(([verdict, count]) => {
    const bar = html("i", { class: verdict });
    bar.style.flexGrow = String(count);
    return bar;
  });
  const words = present.map(([verdict, count]) =>
    html("span", { class: verdict }, `${whole(count)} ${verdict} `),
  );
  return html(
    "div",
    { class: "tally" },
    html("div", { "aria-hidden": "true" }, ...bars),
    html("p", {}, ...words),
  );
}

function offerCopy(text: string): void {
  const copy = find<HTMLButtonElement>("#copy");
  copy.disabled = text === "";
  copy.textContent = "Copy";
  // Browsers offer the clipboard only over HTTPS and on localhost.
  copy.hidden = !navigator.clipboard;
  copy.onclick = async () => {
    copy.textContent = await navigator.clipboard.writeText(text).then(
      () => "Copied",
      () => "Copying is not allowed",
    );
    announce("result", copy.textContent);
  };
}

export function setReportState(state: "busy" | "current" | "failed"): void {
  find("#report").ariaBusy = String(state === "busy");
  if (state === "busy") return;
  find("#report").classList.toggle("stale", state === "failed");
  if (state === "failed") find("#status").textContent = "Not up to date: see the message under the settings.";
}

export function showReport(report: Report, credit: Credit, language = "en"): void {
  const { entries, length, words, verdicts, milliseconds, first } = report;
  const total = Object.values(verdicts).reduce((sum, count) => sum + count);
  const size = `${whole(length)} of ${counted(total, "sentence")}, ${counted(words, "word")}`;
  const time = html("strong", { id: "time" }, milliseconds < 0.1 ? "under 1 ms" : duration(milliseconds));
  const notes = notesOn(report);
  find("#status").replaceChildren(
    ...(total > 0 ? [`${size}, in `, time, first ? " with start-up" : ""] : ["Nothing to summarize yet"]),
  );
  find("#notes").replaceChildren(
    total > 0 ? tally(verdicts) : "",
    ...notes.map((note) => html("p", { class: "note" }, note)),
  );
  find("#summary").lang = language;
  find("#summary").replaceChildren(...entries.map((entry, index) => item(entry, index + 1, credit)));
  offerCopy(report.text);
  setReportState("current");
  announce("result", [length > 0 ? `Summary: ${size}.` : "", ...notes].join(" ").trim());
}
