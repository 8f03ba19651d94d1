import { type Child, html } from "../dom.js";
import type { Mark } from "../messages.js";
import { anchorOf, quoteLink, tag, worded } from "../quotes.js";
import type { Part } from "./parts.js";
import type { Source } from "./source.js";

function sentence(
  document: string,
  { start, verdict, score, shade, number }: Mark,
  words: Child[],
): HTMLElement {
  const back = { href: `#sentence-${number}`, "aria-label": `Sentence ${number} of the summary`, lang: "en" };
  return html(
    "span",
    { class: "sentence", id: anchorOf({ document, start }), tabindex: -1, "data-verdict": verdict },
    number !== undefined && html("a", { class: "number", ...back }, String(number)),
    tag(verdict),
    html(
      "span",
      {
        class: "words",
        "data-shade": shade,
        title: score === undefined ? score : `Score ${score.toPrecision(3)}`,
      },
      ...words,
    ),
  );
}

/** A part of a document with its sentences marked. A changed one is set apart, beside what it replaces. */
export function shaded({ id, text }: Source, part: Part, marks: Mark[]): DocumentFragment {
  const fragment = new DocumentFragment();
  let at = part.start;
  let afterPair = true;
  const fillTo = (end: number, beforePair: boolean) => {
    const gap = text.slice(at, end).replace(/\r\n?/g, "\n");
    const trimmed = afterPair ? gap.trimStart() : gap;
    fragment.append(beforePair ? trimmed.trimEnd() : trimmed);
  };
  for (const mark of marks) {
    const start = Math.max(mark.start, part.start);
    const end = Math.min(mark.end, part.end);
    if (start >= end) continue;
    const change = start === mark.start && end === mark.end ? mark.change : undefined;
    fillTo(start, Boolean(change));
    if (change) {
      const was = change.was.map((old) => html("p", { dir: "auto" }, tag("was"), quoteLink(old, "del")));
      const now = html("p", { dir: "auto" }, sentence(id, mark, worded(change.pieces, "ins")));
      fragment.append(html("div", { class: "pair" }, html("div", { class: "old" }, ...was), now));
    } else {
      fragment.append(sentence(id, mark, [text.slice(start, end)]));
    }
    afterPair = Boolean(change);
    at = end;
  }
  fillTo(part.end, true);
  return fragment;
}
