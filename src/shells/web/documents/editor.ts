import { html } from "../dom.js";
import { PART_LENGTH, type Part } from "./parts.js";
import type { Source } from "./source.js";

export interface EditorListener {
  /** Whether the page has room for this many more characters. If not, it has said so. */
  admits(characters: number): boolean;
  edited(): void;
  /** More was put in than a text box can take: it is in the source, and the editor is out of date. */
  overflowed(): void;
}

function field(label: string, control: HTMLElement): HTMLElement {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/** Edits a source in place: its name, its date and one part of its text. */
export function editor(source: Source, part: Part, listener: EditorListener): HTMLElement {
  const name = html("input", { dir: "auto", value: source.name, maxlength: 200 });
  const date = html("input", { type: "date", value: source.date, max: "9999-12-31" });
  // Some browsers send text away to check its spelling.
  const text = html("textarea", {
    dir: "auto",
    spellcheck: "false",
    "aria-label": "Text",
    placeholder: "Paste or type the document here.",
  });
  const head = source.text.slice(0, part.start);
  const tail = source.text.slice(part.end);
  text.value = source.text.slice(part.start, part.end);

  const setText = (value: string) => {
    source.text = head + value + tail;
    listener.edited();
  };
  const divertIfLong = (event: Event, inserted = "") => {
    if (inserted.length <= PART_LENGTH) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = text;
    if (!listener.admits(inserted.length - (selectionEnd - selectionStart))) return;
    setText(value.slice(0, selectionStart) + inserted + value.slice(selectionEnd));
    listener.overflowed();
  };
  text.addEventListener("paste", (event) => divertIfLong(event, event.clipboardData?.getData("text/plain")));
  text.addEventListener("beforeinput", (event) => divertIfLong(event, event.data ?? ""));
  text.addEventListener("input", () => setText(text.value));
  name.addEventListener("input", () => {
    source.name = name.value.trim() || "Untitled";
    listener.edited();
  });
  date.addEventListener("input", () => {
    source.date = date.value || undefined;
    listener.edited();
  });
  return html("div", { class: "editor" }, text, field("Name", name), field("Date", date));
}
