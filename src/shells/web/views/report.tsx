// The report model on screen. What is said and marked is decided in src/report, as for every other format.
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { isolated } from "../../../report/html/markup.js";
import { sectionBody } from "../../../report/html/page.js";
import type { Entry, Report, Section } from "../../../report/report.js";
import { type Locate, locator, webAddress } from "../../../report/sources.js";
import { clipped } from "../../../report/wording.js";
import type { Quote } from "../../../task/types.js";
import { items, toggleTold } from "../state/documents.js";
import { result } from "../state/result.js";
import { useFirst } from "./fields.js";
import { Html } from "./html.js";
import { openQuote } from "./source.js";

const SECTIONS = 60;
const ENTRIES = 50;
const LONGEST_QUOTE = 3000;

/** The folded sections that are open. They stay so while the report changes. */
export const unfolded = signal<ReadonlySet<string>>(new Set());
export const foldKey = ({ heading = "" }: Section) => heading;

interface Context {
  section: Section;
  locate: Locate;
  report: Report;
}

/** Laying out a sentence of megabytes would freeze the page. */
const shortened = (quote: Quote): Quote => ({ ...quote, text: clipped(quote.text, LONGEST_QUOTE) });

/** The markup of the saved page, whose links here open the source. */
function SectionBody({ section, locate, report }: Context) {
  const [entries, more] = useFirst(section.entries, ENTRIES);
  const [sources, moreSources] = useFirst(section.sources ?? [], ENTRIES);
  const actions: (() => void)[] = [];
  const onClick = (action: () => void) => `data-action="${actions.push(action) - 1}"`;
  const act = (event: Event) => {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    event.preventDefault();
    actions[Number(target.dataset.action)]();
  };

  const cite = (quote: Quote) =>
    `href="#${result.value?.view}" ${onClick(() => openQuote(locate(quote).document, quote))} aria-haspopup="dialog" draggable="false"`;
  const controls = ({ kind, quote, knownFrom }: Entry) => {
    const key = result.value?.keys.get(quote.document);
    const item = items.value.find((one) => one.key === key);
    if (kind !== "quoted" || !item || !(knownFrom || item.told?.includes(quote.start))) return "";
    const toggle = () => {
      // The entry moves away, and its button with it.
      document.getElementById("result-title")?.focus({ preventScroll: true });
      toggleTold(item, quote.start);
    };
    return `<button type="button" class="link" lang="en" ${onClick(toggle)}>${knownFrom ? "Tell it anyway" : "Leave it out again"}</button>`;
  };
  const short = entries.map((entry) => ({
    ...entry,
    quote: shortened(entry.quote),
    replaces: entry.replaces?.map(shortened),
    knownFrom: entry.knownFrom?.map(shortened),
  }));
  const html = sectionBody(
    { ...section, folded: false, note: undefined, entries: short, sources },
    { locate, cite, controls },
  );
  return (
    <>
      <Html html={html} lang={report.language} onClick={act} />
      {more || moreSources}
    </>
  );
}

function SectionView(context: Context) {
  const { section, locate, report } = context;
  const { heading, link, note, folded, brief } = section;
  if (folded) {
    const key = foldKey(section);
    const isOpen = unfolded.value.has(key);
    const toggle = (event: Event) => {
      event.preventDefault();
      unfolded.value = new Set(
        isOpen ? [...unfolded.value].filter((other) => other !== key) : [...unfolded.value, key],
      );
    };
    return (
      <details open={isOpen}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control */}
        <summary onClick={toggle}>
          <strong>{heading}</strong> <span class="hint">{note}</span>
        </summary>
        {isOpen && <SectionBody {...context} />}
      </details>
    );
  }
  return (
    <div class={heading && (brief ? "headed story" : "headed")}>
      {heading && (
        <Html
          tag="h3"
          dir="auto"
          lang={report.language}
          html={isolated(heading, link && webAddress(locate(link).document))}
        />
      )}
      {note && <p class="hint">{note}</p>}
      <SectionBody {...context} />
    </div>
  );
}

export function ReportView({ report }: { report: Report }) {
  const locate = useMemo(() => locator(report.documents), [report]);
  const [sections, more] = useFirst(report.sections, SECTIONS);
  return (
    <>
      {report.notes?.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      {sections.map((section) => (
        <SectionView section={section} locate={locate} report={report} />
      ))}
      {more}
    </>
  );
}
