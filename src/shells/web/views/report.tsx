// The report model on screen. What is said and marked is decided in src/report, as for every other format.
import { signal } from "@preact/signals";
import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { isolated } from "../../../report/html/markup.js";
import { entryHtml, sourceList } from "../../../report/html/page.js";
import { type Entry, groupsOf, type Report, type Section } from "../../../report/report.js";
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
function EntryView({ entry, section, locate, report }: Context & { entry: Entry }) {
  const { quote, replaces, knownFrom } = entry;
  const [html, cited] = useMemo(() => {
    const quotes: Quote[] = [];
    const cite = (one: Quote) =>
      `href="#${result.value?.view}" data-quote="${quotes.push(one) - 1}" aria-haspopup="dialog" draggable="false"`;
    const short = {
      quote: shortened(quote),
      replaces: replaces?.map(shortened),
      knownFrom: knownFrom?.map(shortened),
    };
    return [entryHtml({ ...entry, ...short }, section, { locate, cite }), quotes];
  }, [entry]);
  const open = (event: Event) => {
    const one = cited[Number((event.target as Element).closest<HTMLElement>("[data-quote]")?.dataset.quote)];
    if (!one) return;
    event.preventDefault();
    openQuote(locate(one).document, one);
  };

  const key = entry.kind === "quoted" && result.value?.keys.get(quote.document);
  const item = items.value.find((one) => one.key === key);
  const toggle = ({ currentTarget }: Event) => {
    // The entry moves away, and its button with it.
    const next = (currentTarget as Element).closest("li")?.nextElementSibling?.querySelector("button");
    (next ?? document.getElementById("result-title"))?.focus({ preventScroll: true });
    if (item) toggleTold(item, quote.start);
  };
  return (
    <li class={entry.kind}>
      <Html html={html} lang={report.language} onClick={open} />
      {(knownFrom || item?.told?.includes(quote.start)) && (
        <button type="button" class="link" onClick={toggle}>
          {knownFrom ? "Tell it anyway" : "Leave it out again"}
        </button>
      )}
    </li>
  );
}

function SectionBody(context: Context) {
  const { section, locate } = context;
  const [entries, more] = useFirst(section.entries, ENTRIES);
  const [sources, moreSources] = useFirst(section.sources ?? [], ENTRIES);
  const Subheading = section.heading ? "h4" : "h3";
  return (
    <>
      {groupsOf({ ...section, entries }).map((group) => (
        <Fragment key={group.subheading}>
          {group.subheading && <Subheading class="aspect">{group.subheading}</Subheading>}
          <ul class="entries">
            {group.entries.map((entry) => (
              <EntryView
                key={`${entry.quote.set} ${entry.quote.start} ${entry.quote.document}`}
                entry={entry}
                {...context}
              />
            ))}
          </ul>
        </Fragment>
      ))}
      {more}
      <Html html={sourceList({ ...section, sources }, locate)} />
      {moreSources}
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
