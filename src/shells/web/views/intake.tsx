import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasExample, items } from "../state/documents.js";
import { addFiles, addText } from "../state/intake.js";
import { notice, type Place, reading } from "../state/notices.js";
import { stored, write } from "../state/storage.js";
import { FileButton } from "./fields.js";

function take(event: Event, data: DataTransfer | null): void {
  const target = event.target as Element;
  const text = data?.getData("text/plain") ?? "";
  // A word processor puts a picture of the copied text on the clipboard too.
  const files = event.type === "paste" && text.includes(" ") ? [] : [...(data?.files ?? [])];
  const field = target.closest?.<HTMLInputElement>("input, textarea");
  // Text goes into a field as usual, except that an empty box adds it at once.
  if (!data || (files.length === 0 && field && (!field.matches(".draft") || field.value))) return;
  event.preventDefault();
  const place = target.closest?.("#read") ? "read" : "new";
  if (files.length > 0) addFiles(place, files);
  else addText(place, text, data.getData("text/html"));
}

/** Lets the whole window take what is dropped on it or pasted into it. */
export function takeDropsAndPastes(): void {
  let isFromPage = false;
  addEventListener("dragstart", () => {
    isFromPage = true;
  });
  addEventListener("dragend", () => {
    isFromPage = false;
  });
  addEventListener("dragover", (event) => isFromPage || event.preventDefault());
  addEventListener("drop", (event) => isFromPage || take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}

/** What came of the last use of the controls in one place. A paste or a drop may be far from there, so it scrolls into view. */
export function Notice({ place }: { place: Place }) {
  const own = notice.value?.place === place ? notice.value : undefined;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current?.textContent) box.current.scrollIntoView({ block: "nearest" });
  }, [own]);
  return (
    <div ref={box} class="notice" aria-live="polite">
      {own && own.problems.length > 0 && (
        <div class="error" role="alert">
          {own.problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </div>
      )}
      {own?.remarks.map(({ text, offer }) => (
        <p key={text} class="hint">
          {text}
          {offer && (
            <button
              type="button"
              class="link"
              onClick={() => {
                offer.accept();
                notice.value = undefined;
                box.current?.parentElement?.querySelector("textarea")?.focus({ preventScroll: true });
              }}
            >
              {offer.label}
            </button>
          )}
        </p>
      ))}
    </div>
  );
}

const BOXES = {
  new: { key: "draft", label: "Text to add", what: "text", add: "Add text", choose: "Choose files" },
  read: {
    key: "draft read",
    label: "Text already read",
    what: "what you have read",
    add: "Add as read",
    choose: "Add files",
  },
};

/** The way in for new text, or for what was read already. */
export function TextBox({ place, children }: { place: keyof typeof BOXES; children?: ComponentChildren }) {
  const { key, label, what, add, choose } = BOXES[place];
  const draft = (stored.value.get(key) as string | undefined) ?? "";
  const box = useRef<HTMLTextAreaElement>(null);
  const addDraft = () => {
    addText(place, draft);
    write([[key, undefined]]);
    box.current?.focus();
  };
  return (
    <>
      <textarea
        ref={box}
        class="draft"
        dir="auto"
        rows={2}
        aria-label={label}
        placeholder={`Paste or type ${what}, or drop files here`}
        value={draft}
        onInput={(event) => write([[key, event.currentTarget.value || undefined]])}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && addDraft()}
      />
      <div class="actions">
        {draft.trim() && (
          <button type="button" class="primary" onClick={addDraft}>
            {add}
          </button>
        )}
        <FileButton multiple onFiles={(files) => addFiles(place, files)}>
          {choose}
        </FileButton>
        {children}
      </div>
      <Notice place={place} />
    </>
  );
}

export function Intake() {
  const unread = items.value.filter(({ read }) => read === undefined).length;
  return (
    <section class="intake" aria-label="Add documents">
      <TextBox place="new">
        {reading.value > 0 ? (
          <span class="hint" id="reading">
            Reading…
          </span>
        ) : (
          <span class="hint formats">PDF, Word, mail, feeds…</span>
        )}
        <button
          type="button"
          class="link narrow-only"
          onClick={() => document.getElementById("new-title")?.focus()}
        >
          {unread} new, {items.value.length - unread} read ↓
        </button>
      </TextBox>
      {hasExample.value && <p class="hint">Your text replaces this invented example.</p>}
    </section>
  );
}
