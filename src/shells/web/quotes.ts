// How a sentence is shown, in the summary and in its source alike.
import type { Piece } from "../../engine/judge/diff.js";
import { type Child, html } from "./dom.js";
import type { Place, Wording } from "./messages.js";

export function anchorOf({ document, start }: Place): string {
  return `at-${document}-${start}`;
}

/** The place that a clicked element links to, if it is in such a link. */
export function linkedPlace(element: Element): Place | undefined {
  const { document, start } = element.closest<HTMLElement>("a[data-document]")?.dataset ?? {};
  return document ? { document, start: Number(start) } : undefined;
}

export function worded(pieces: Piece[], tag: "ins" | "del"): Child[] {
  return pieces.map(({ text, changed }) => (changed ? html(tag, {}, text) : text));
}

export function quoteLink(wording: Wording, tag: "ins" | "del"): HTMLElement {
  const { document, start, pieces } = wording;
  const target = { href: `#${anchorOf(wording)}`, "data-document": document, "data-start": start };
  return html("a", { class: "quote", ...target }, ...worded(pieces, tag));
}

/** A word on a sentence. Having its own direction, it does not decide that of the text around it. */
export function tag(word: string): HTMLElement {
  return html("span", { class: `tag ${word}`, lang: "en", dir: "ltr" }, word);
}
