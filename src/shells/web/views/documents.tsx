import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readableDay } from "../../../report/sources.js";
import { clipped } from "../../../report/wording.js";
import {
  type Item,
  items,
  mark,
  nameOf,
  remove,
  showExample,
  undo,
  undoable,
  versionNames,
} from "../state/documents.js";
import { openMemory, saveMemory } from "../state/intake.js";
import { announcement, notice } from "../state/notices.js";
import { erase, storageProblem } from "../state/storage.js";
import { FileButton, useFirst } from "./fields.js";
import { Notice, TextBox } from "./intake.js";
import { openItem } from "./source.js";

const ROWS = 8;

/** A list of the new documents, or of those that were read, the latest first. */
function List({ set }: { set: "new" | "read" }) {
  const belongs = ({ read }: Item) => (read === undefined) === (set === "new");
  const own = items.value.filter(belongs);
  // What was last removed leaves a row in its place, so that Undo is at hand and covers nothing.
  const { before = [], message } = undoable.value.at(-1) ?? {};
  const keys = new Set(own.map(({ key }) => key));
  const gap = before.findLast((item) => belongs(item) && !keys.has(item.key));
  const [rows, more] = useFirst(own.toReversed(), ROWS);
  // Several documents have no one place, and theirs may be past the rows that are shown.
  if (gap) rows.splice(before.length > 1 ? 0 : rows.filter(({ added }) => added > gap.added).length, 0, gap);

  // An action takes its own button away. The focus goes to the row that is then in that place, or to the heading.
  const section = useRef<HTMLElement>(null);
  const [focus, setFocus] = useState<{ row: number; button: string }>();
  useLayoutEffect(() => {
    if (!focus || !section.current) return;
    const all = [...section.current.querySelectorAll("li")];
    const row = all[focus.row] ?? all.at(-1);
    const button = row?.querySelector<HTMLElement>(focus.button) ?? row?.querySelector("button");
    (button ?? section.current.querySelector("h2"))?.focus();
  }, [focus]);
  const acting = (row: number, button: string, action: () => void) => () => {
    action();
    setFocus({ row, button });
  };

  const other = set === "new" ? "read" : "new";
  const row = (item: Item, index: number) => {
    const { document } = item;
    const name = nameOf(item);
    const file = versionNames.value.get(item.key);
    const facts = [
      item.asked && item.read === undefined && `Asked about “${item.asked.topics.join("”, “")}”`,
      document.date && readableDay(document.date),
      document.source ?? (name === file ? clipped(document.text, 90) : file),
    ];
    return (
      <li key={item.key}>
        <button type="button" class="name" dir="auto" onClick={() => openItem(item)}>
          {name}
        </button>
        <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
        <button
          type="button"
          class="link mark"
          aria-label={`Mark as ${other}: ${name}`}
          onClick={acting(index, ".mark", () => mark([item], other))}
        >
          Mark as {other}
        </button>
        <button
          type="button"
          class="link"
          aria-label={`Remove: ${name}`}
          onClick={acting(index, ".undo", () => remove([item]))}
        >
          Remove
        </button>
      </li>
    );
  };
  const undoRow = (index: number) => (
    <li key="undo" class="removed">
      <p>{message}</p>
      <button type="button" class="link undo" onClick={acting(index, ".name", undo)}>
        Undo
      </button>
    </li>
  );

  return (
    <section ref={section} id={set} aria-labelledby={`${set}-title`}>
      <header>
        <h2 id={`${set}-title`} tabIndex={-1}>
          {set === "new" ? "New" : "Already read"} <span class="count">{own.length}</span>
        </h2>
        {set === "new" && own.length > 1 && (
          <button type="button" class="link" onClick={acting(0, ".undo", () => mark(own, "read"))}>
            Mark all as read
          </button>
        )}
        {own.length > 1 && (
          <button type="button" class="link" onClick={acting(0, ".undo", () => remove(own))}>
            Remove all
          </button>
        )}
      </header>
      {set === "read" && (
        <div class="box">
          <TextBox place="read" />
        </div>
      )}
      {rows.length > 0 ? (
        <ul>{rows.map((item, index) => (item === gap ? undoRow(index) : row(item, index)))}</ul>
      ) : (
        <p class="hint">
          {set === "new" ? "Nothing is waiting." : "What you mark as read is not told to you again."}
        </p>
      )}
      {more}
    </section>
  );
}

function Memory() {
  const eraseAll = () => {
    if (!confirm("Erase all documents, what you have read and your settings from this browser?")) return;
    erase();
    notice.value = undefined;
    announcement.value = "Everything was erased.";
  };
  return (
    <section id="memory" aria-labelledby="memory-title">
      <h2 id="memory-title">On this device only</h2>
      <p class="hint">
        {storageProblem.value
          ? "No text leaves this browser, but it cannot store all of yours at present."
          : "Your documents, settings and what you have read are kept in this browser. No text leaves it."}
      </p>
      <div class="actions">
        <button type="button" onClick={saveMemory}>
          Save memory
        </button>
        <FileButton onFiles={([file]) => openMemory(file)}>Open memory</FileButton>
        <button type="button" class="danger" onClick={eraseAll}>
          Erase everything
        </button>
        {items.value.length === 0 && (
          <button type="button" class="link" onClick={showExample}>
            Show the example
          </button>
        )}
      </div>
      <Notice place="memory" />
    </section>
  );
}

export function Documents() {
  return (
    <div class="documents">
      <List set="new" />
      <List set="read" />
      <Memory />
    </div>
  );
}
