import { hasExample, items } from "../state/documents.js";
import { addFiles, addText } from "../state/intake.js";
import { problems, reading, remark } from "../state/notices.js";
import { stored, write } from "../state/storage.js";
import { FileButton } from "./fields.js";

function take(event: Event, data: DataTransfer | null): void {
  const target = event.target as Element;
  const text = data?.getData("text/plain") ?? "";
  // A word processor puts a picture of the copied text on the clipboard too.
  const files = event.type === "paste" && text.includes(" ") ? [] : [...(data?.files ?? [])];
  const field = target.closest?.<HTMLInputElement>("input, textarea");
  // Text goes into a field as usual, except that the empty box adds it at once.
  if (!data || (files.length === 0 && field && (field.id !== "draft" || field.value))) return;
  event.preventDefault();
  if (files.length > 0) addFiles(files, target.closest?.("#read") ? "read" : "new");
  else addText(text, data.getData("text/html"));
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

export function Intake() {
  const draft = (stored.value.get("draft") as string | undefined) ?? "";
  const unread = items.value.filter(({ read }) => read === undefined).length;
  const addDraft = () => {
    addText(draft);
    write([["draft", undefined]]);
    document.getElementById("draft")?.focus();
  };
  return (
    <section class="intake" aria-label="Add documents">
      <textarea
        id="draft"
        dir="auto"
        rows={2}
        aria-label="Text to add"
        placeholder="Paste or type text, or drop files here"
        value={draft}
        onInput={(event) => write([["draft", event.currentTarget.value || undefined]])}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && addDraft()}
      />
      <div class="actions">
        {draft.trim() && (
          <button type="button" class="primary" onClick={addDraft}>
            Add text
          </button>
        )}
        <FileButton multiple onFiles={(files) => addFiles(files, "new")}>
          Choose files
        </FileButton>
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
      </div>
      {problems.value.length > 0 && (
        <div class="error" role="alert">
          {problems.value.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </div>
      )}
      {remark.value && <p class="hint">{remark.value}</p>}
      {hasExample.value && <p class="hint">Your text replaces this invented example.</p>}
    </section>
  );
}
