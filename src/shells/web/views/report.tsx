// The report model on screen. What is said and marked is decided in src/report, as for every other format.
import { signal } from "@preact/signals";
import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { type Entry, groupsOf, labelOf, type Report, type Section } from "../../../report/report.js";
import {
  briefCredits,
  creditOf,
  type Locate,
  locator,
  type Source,
  shortCreditOf,
  webAddress,
} from "../../../report/sources.js";
import {
  contextOf,
  figuresOf,
  ROLE_LABELS,
  type Statement,
  statementsOf,
} from "../../../report/statements.js";
import { clipped } from "../../../report/wording.js";
import { CreditLine, Outward } from "./credit.js";
import { useFirst } from "./fields.js";
import { openQuote } from "./source.js";

const SECTIONS = 60;
const ENTRIES = 50;
const MAX_PIECE_LENGTH = 3000;

/** The folded sections that are open. They stay so while the report changes. */
export const unfolded = signal<ReadonlySet<string>>(new Set());
export const foldKey = ({ heading = "" }: Section) => heading;

interface Context {
  section: Section;
  locate: Locate;
  report: Report;
}

interface EntryProps extends Context {
  entry: Entry;
  /** The source of the entry before it. */
  above?: Source;
}

function Quotation({
  statement,
  entry,
  above,
  section,
  locate,
  report,
}: EntryProps & { statement: Statement }) {
  const { quote, pieces, role } = statement;
  const source = locate(quote);
  const credit = !section.brief && shortCreditOf(source, entry.kind, section.heading, above);
  const label = role === "now" ? labelOf(entry) : ROLE_LABELS[role];
  const Changed = role === "was" ? "del" : "ins";
  const open = (event: Event) => {
    event.preventDefault();
    openQuote(source.document, quote);
  };
  return (
    <div class={role}>
      {label && <p class="label">{label}</p>}
      <p dir="auto" lang={report.language}>
        <a
          class="quote"
          href={location.hash || "#summary"}
          aria-haspopup="dialog"
          draggable={false}
          onClick={open}
        >
          {pieces.map(({ text, changed }) =>
            changed ? <Changed>{clipped(text, MAX_PIECE_LENGTH)}</Changed> : clipped(text, MAX_PIECE_LENGTH),
          )}
        </a>
      </p>
      {credit && (
        <p class="credit">
          <CreditLine {...credit} />
        </p>
      )}
    </div>
  );
}

function EntryView(props: EntryProps) {
  const { entry, locate } = props;
  const [own, ...earlier] = useMemo(() => statementsOf(entry, locate), [entry, locate]);
  return (
    <li class={entry.kind}>
      {contextOf(entry).map((statement) => (
        <Quotation statement={statement} {...props} />
      ))}
      <Quotation statement={own} {...props} />
      {figuresOf(entry).map(({ before, after }) => (
        <p class="figures">
          <del>{before}</del> → <ins>{after}</ins>
        </p>
      ))}
      {earlier.map((statement) => (
        <Quotation statement={statement} {...props} />
      ))}
    </li>
  );
}

function SectionBody(context: Context) {
  const { section, locate } = context;
  const [entries, more] = useFirst(section.entries, ENTRIES);
  const [sources, moreSources] = useFirst((section.sources ?? []).map(locate), ENTRIES);
  const Subheading = section.heading ? "h4" : "h3";
  return (
    <>
      {groupsOf({ ...section, entries }).map((group) => (
        <Fragment key={group.subheading}>
          {group.subheading && <Subheading class="aspect">{group.subheading}</Subheading>}
          <ul class="entries">
            {group.entries.map((entry, index) => (
              <EntryView
                key={`${entry.quote.set} ${entry.quote.start} ${entry.quote.document}`}
                entry={entry}
                above={index > 0 ? locate(group.entries[index - 1].quote) : undefined}
                {...context}
              />
            ))}
          </ul>
        </Fragment>
      ))}
      {more}
      {sources.length > 0 && (
        <ul class={section.brief ? "credit sources brief" : "credit sources"} aria-label="Sources">
          {(section.brief ? briefCredits(sources) : sources.map((source) => creditOf(source))).map(
            (credit) => (
              <li>
                <CreditLine {...credit} />
              </li>
            ),
          )}
        </ul>
      )}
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
        <h3 dir="auto" lang={report.language}>
          <Outward href={link && webAddress(locate(link).document)}>{heading}</Outward>
        </h3>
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
