// A document in full, with the verdict on each of its sentences and the quoted one in view.
import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { FileDocument } from "../../../formats/document.js";
import { isolated } from "../../../report/html/markup.js";
import type { ReportDocument } from "../../../report/report.js";
import { creditOf } from "../../../report/sources.js";
import { calendarOf, localZone, parseDate } from "../../../task/date.js";
import type { Quote } from "../../../task/types.js";
import { edit, type Item, items, versionNames } from "../state/documents.js";
import { blocksAfterEdit } from "../state/edit.js";
import { result } from "../state/result.js";
import { TextField } from "./fields.js";
import { Html } from "./html.js";
import { MarkedText } from "./marked-text.js";
import { type Part, partsOf } from "./parts.js";

interface Opened {
  /** The item that holds it. The example's two versions have none. */
  itemKey?: string;
  document: ReportDocument;
  quote?: Quote;
}

const opened = signal<Opened | undefined>(undefined);

export function openItem({ key, document }: Item): void {
  opened.value = { itemKey: key, document };
}

export function openQuote(document: ReportDocument, quote: Quote): void {
  // A report may have renumbered an id, so the text says which item it is.
  const same = items.value.filter((item) => item.document.text === document.text);
  const item = same.find(({ read }) => (read === undefined) === (quote.set === "current")) ?? same[0];
  opened.value = { itemKey: item?.key, document, quote };
}

/** An open source has an entry in the browser's history, so that Back closes it and stays on the page. */
const OPEN = "source";

addEventListener("popstate", () => {
  if (history.state !== OPEN) document.querySelector("dialog")?.close();
});

function closed(): void {
  if (history.state === OPEN) history.back();
  opened.value = undefined;
  // The focus goes back to the quotation, unless an edit has taken that out of the result.
  if (!document.activeElement?.closest(".workspace")) document.getElementById("result-title")?.focus();
}

/** Each key takes effect at once, so that closing the dialog loses nothing. */
function Editor({ item, part }: { item: Item; part: Part }) {
  const { title = "", date, text, blocks } = item.document;
  const [[head, tail]] = useState([text.slice(0, part.start), text.slice(part.end)]);
  const setText = (middle: string) => {
    const next = head + middle + tail;
    edit(item, { text: next, blocks: blocks && blocksAfterEdit(blocks, text, next), spans: undefined });
  };
  const setDate = (value: string) => edit(item, { date: Number.isNaN(parseDate(value)) ? undefined : value });
  const [isoDate, setIsoDate] = useState(date ? calendarOf(localZone())(date) : "");
  return (
    <div class="editor">
      <div class="fields">
        <TextField
          label="Title"
          value={title}
          onChange={(value) => edit(item, { title: value || undefined })}
        />
        <TextField
          label="Date"
          type="date"
          value={isoDate}
          onChange={(value) => {
            setIsoDate(value);
            setDate(value);
          }}
        />
      </div>
      <textarea
        aria-label="Text"
        dir="auto"
        defaultValue={text.slice(part.start, part.end)}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </div>
  );
}

function Source({ itemKey, document: given, quote }: Opened) {
  const item = items.value.find(({ key }) => key === itemKey);
  const document = (item?.document ?? given) as FileDocument;
  const parts = useMemo(() => partsOf(document.text), [document.text]);
  const [chosen, setChosen] = useState(
    Math.max(
      0,
      parts.findIndex(({ end }) => end > (quote?.start ?? 0)),
    ),
  );
  const [isEditing, setEditing] = useState(false);
  const index = Math.min(chosen, parts.length - 1);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (history.state !== OPEN) history.pushState(OPEN, "");
    dialog.current?.showModal();
    const quoted = dialog.current?.querySelector<HTMLElement>("mark");
    quoted?.focus({ preventScroll: true });
    quoted?.scrollIntoView({ block: "center" });
  }, []);

  const turn = (label: string, to: number) => (
    <button
      type="button"
      class="repeatable"
      aria-disabled={!parts[to]}
      onClick={() => parts[to] && setChosen(to)}
    >
      {label}
    </button>
  );
  const { name, details, href } = creditOf({
    document,
    place: versionNames.value.get(itemKey ?? "") ?? document.id,
    headings: [],
  });
  return (
    <dialog
      ref={dialog}
      aria-labelledby="source-title"
      onClose={closed}
      onMouseDown={(event) => event.target === dialog.current && event.detail < 2 && dialog.current?.close()}
    >
      <header>
        <div>
          <Html tag="h2" id="source-title" dir="auto" html={isolated(name, href)} />
          <p class="hint">{details.join(" · ")}</p>
        </div>
        <div class="actions">
          {/* An edited example would be neither invented nor the user's own. */}
          {item && !item.example && (
            <button type="button" onClick={() => setEditing(!isEditing)}>
              {isEditing ? "Done" : "Edit"}
            </button>
          )}
          <button type="button" class="primary" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </div>
      </header>
      {item && isEditing ? (
        <Editor item={item} part={parts[index]} />
      ) : (
        <MarkedText
          key={index}
          document={document}
          part={parts[index]}
          marks={result.value?.marks.get(itemKey ?? "") ?? []}
          quoted={document.text === given.text ? quote : undefined}
          language={result.value?.language}
        />
      )}
      {parts.length > 1 && !isEditing && (
        <footer class="actions">
          {turn("Previous", index - 1)}
          <span class="hint">
            Part {index + 1} of {parts.length}
          </span>
          {turn("Next", index + 1)}
        </footer>
      )}
    </dialog>
  );
}

export function SourceDialog() {
  return opened.value ? <Source {...opened.value} /> : null;
}
