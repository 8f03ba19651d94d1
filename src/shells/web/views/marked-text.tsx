import { Fragment } from "preact";
import type { Document } from "../../../task/types.js";
import type { Mark } from "../worker/marks.js";
import type { Part } from "./parts.js";

const TAGGED: Mark["verdict"][] = ["changed", "known", "outdated"];

interface Props {
  document: Document;
  part: Part;
  marks: Mark[];
  quoted?: Part;
  language?: string;
}

/** Blocks, sentences and new parts overlap freely, so the text is cut at every edge into runs that are styled alike. */
export function MarkedText({ document: { text, blocks = [] }, part, marks, quoted, language }: Props) {
  const inPart = <T extends Part>(ranges: T[]) =>
    ranges.filter(({ start, end }) => end > part.start && start < part.end);
  const [ownBlocks, ownMarks] = [inPart(blocks), inPart(marks)];
  const newParts = ownMarks.flatMap((mark) => mark.newParts ?? []).map(([start, end]) => ({ start, end }));
  const edges = [part, ...ownBlocks, ...ownMarks, ...newParts, quoted ?? part].flatMap(({ start, end }) => [
    start,
    end,
  ]);

  const runs = (from: number, to: number) => {
    const cuts = [...new Set([from, ...edges, to])]
      .filter((at) => from <= at && at <= to)
      .sort((a, b) => a - b);
    return cuts.slice(1).map((end, index) => {
      const start = cuts[index];
      const around = <T extends Part>(ranges: T[]) =>
        ranges.find((range) => range.start <= start && start < range.end);
      const mark = around(ownMarks);
      const words = text.slice(start, end).replace(/\r\n?/g, "\n");
      return (
        <Fragment key={start}>
          {mark?.start === start && TAGGED.includes(mark.verdict) && (
            <span class={`tag ${mark.verdict}`} lang="en" dir="ltr">
              {mark.verdict}{" "}
            </span>
          )}
          <span
            data-kind={around(ownBlocks)?.kind}
            data-verdict={mark?.verdict}
            style={{ "--shade": mark?.shade }}
          >
            {around(newParts) ? <ins>{words}</ins> : words}
          </span>
        </Fragment>
      );
    });
  };

  const clamp = (at: number) => Math.min(Math.max(at, part.start), part.end);
  const [from, to] = [clamp(quoted?.start ?? 0), clamp(quoted?.end ?? 0)];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="source" aria-label="Text" tabIndex={0}>
      {ownMarks.some(({ shade }) => shade !== undefined) && (
        <p class="hint">The deeper the yellow, the higher a sentence ranks. Grey ones add nothing new.</p>
      )}
      <div class="text" dir="auto" lang={language}>
        {runs(part.start, from)}
        {from < to && <mark tabIndex={-1}>{runs(from, to)}</mark>}
        {runs(to, part.end)}
      </div>
    </section>
  );
}
