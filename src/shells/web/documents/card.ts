import { button, html } from "../dom.js";
import { whole } from "../format.js";
import type { PackedMarks } from "../messages.js";
import { anchorOf } from "../quotes.js";
import { type EditorListener, editor } from "./editor.js";
import { type Part, partsOf } from "./parts.js";
import { shaded } from "./shading.js";
import { dateOf, type Source } from "./source.js";

export interface CardListener extends Omit<EditorListener, "overflowed"> {
  move(): void;
  remove(): void;
}

/** One document, either shaded or open for editing. It belongs to one set: a move makes a new card. */
export class Card {
  readonly element: HTMLElement;
  private readonly title = html("h3", { dir: "auto" });
  private readonly date = html("span", { class: "hint" });
  private readonly toggle = button("Edit", () => this.setEditing(!this.editing));
  private readonly body = html("div");
  private readonly position = html("span", { class: "hint", role: "status" });
  private readonly pager = html(
    "div",
    { class: "pager" },
    button("Previous", () => this.turn(-1), { "aria-label": "Previous part" }),
    this.position,
    button("Next", () => this.turn(1), { "aria-label": "Next part" }),
  );
  private editing = false;
  private language = "en";
  private parts: Part[] = [];
  private index = 0;
  private marks: PackedMarks[] = [];
  /** The marks now drawn, so that typing in one document does not redraw the others. */
  private drawn = "";

  constructor(
    private readonly source: Source,
    private readonly listener: CardListener,
  ) {
    this.title.id = `title-${source.id}`;
    const actions = [
      this.toggle,
      button(source.set === "current" ? "Mark as read" : "Mark as new", listener.move),
      button("Remove", listener.remove),
    ];
    for (const action of actions) action.setAttribute("aria-describedby", this.title.id);
    const heading = html("div", {}, this.title, this.date);
    const header = html("header", {}, heading, html("div", { class: "actions" }, ...actions));
    this.element = html(
      "article",
      { class: "box", "aria-labelledby": this.title.id },
      header,
      this.pager,
      this.body,
    );
    this.element.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Escape" && this.editing && !isComposing) this.setEditing(false);
    });
    this.drawHeading();
    this.draw();
  }

  focus(): void {
    (this.body.querySelector("textarea") ?? this.toggle).focus();
  }

  setEditing(editing: boolean): void {
    this.editing = editing;
    this.draw();
    this.focus();
  }

  showMarks(marks: PackedMarks[], language: string): void {
    this.marks = marks;
    this.language = language;
    this.body.querySelector(".text")?.setAttribute("lang", language);
    if (!this.editing && this.visibleMarks().join() !== this.drawn) this.draw();
  }

  /** Brings the sentence that starts at an offset into view, and moves the focus to it. */
  reveal(start: number): void {
    this.editing = false;
    this.index = partsOf(this.source.text).findLastIndex((part) => part.start <= start);
    this.draw();
    const target = document.getElementById(anchorOf({ document: this.source.id, start })) ?? this.toggle;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: "center" });
  }

  private turn(step: number): void {
    const count = partsOf(this.source.text).length;
    this.index = (this.index + step + count) % count;
    this.draw();
  }

  private visibleMarks(): string[] {
    const part = this.parts[this.index];
    return this.marks
      .filter(({ start, end }) => start < part.end && end > part.start)
      .map(({ json }) => json);
  }

  private drawHeading(): void {
    this.title.textContent = this.source.name;
    this.date.replaceChildren(dateOf(this.source) || "");
  }

  private draw(): void {
    this.parts = partsOf(this.source.text);
    this.index = Math.min(this.index, this.parts.length - 1);
    this.pager.hidden = this.parts.length === 1;
    this.position.textContent = `Part ${whole(this.index + 1)} of ${whole(this.parts.length)}`;
    this.toggle.textContent = this.editing ? "Done" : "Edit";
    this.toggle.classList.toggle("primary", this.editing);
    this.body.replaceChildren(this.editing ? this.editorView() : this.shadedView());
  }

  private shadedView(): HTMLElement {
    const packed = this.visibleMarks();
    this.drawn = packed.join();
    const marks = packed.flatMap((json) => JSON.parse(json));
    const text = shaded(this.source, this.parts[this.index], marks);
    return html("div", { class: "text", dir: "auto", lang: this.language }, text);
  }

  private editorView(): HTMLElement {
    return editor(this.source, this.parts[this.index], {
      admits: this.listener.admits,
      edited: () => {
        this.marks = [];
        this.drawHeading();
        this.listener.edited();
      },
      overflowed: () => this.setEditing(true),
    });
  }
}
