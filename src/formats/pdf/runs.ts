// PDF.js's pieces of text, turned so that the page reads from its top left corner.
import type { PDFPageProxy } from "unpdf/pdfjs";
import { groupBy } from "../../task/group-by.js";

export interface Font {
  id: string;
  bold: boolean;
  monospace: boolean;
}

/** A piece of text in one font, in points. */
export interface Run {
  text: string;
  left: number;
  right: number;
  /** Of the baseline. */
  y: number;
  size: number;
  font: Font;
  /** PDF.js's `hasEOL`: the next run is on another line. */
  endsLine: boolean;
}

export interface PageRuns {
  runs: Run[];
  width: number;
  height: number;
}

type Item = Extract<Awaited<ReturnType<PDFPageProxy["getTextContent"]>>["items"][number], { str: string }>;

/** As in Arial-BoldMT, NimbusRomNo9L-Medi, CMBX10, LinLibertineTB and AdvTT5235d5a9.B. */
const BOLD_NAME =
  /[Bb]old|BOLD|Black|Heavy|Demi|-Medi(?!um)|(?:CM|SF|EC)(?:SS)?BX|CMB\d|(?:Libertine|Biolinum)[TO]?B|[.-]B[dI]?(?:\+\w+)?$/;
const MONOSPACE_NAME = /Mono(?!type)|Courier|Consol|Menlo|MonL|(?:CM|SF)TT|txtt/i;

// PDF.js hands fonts over with a standard method that Node 20 lacks, and without it no font is known to be bold.
// Other code in the process may find it too, so it does all that the standard says, and detaches the buffer.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    value(this: ArrayBuffer, length = this.byteLength) {
      const copy = new Uint8Array(length);
      copy.set(new Uint8Array(structuredClone(this, { transfer: [this] })).subarray(0, length));
      return copy.buffer;
    },
    configurable: true,
    writable: true,
  });
}

/** Only drawing a page tells the names of its fonts. That is slow, so it is done where a new font has words. */
async function learnFonts(page: PDFPageProxy, items: Item[], fonts: Map<string, Font>): Promise<void> {
  const isNew = ({ fontName, str }: Item) => !fonts.has(fontName) && /\p{L}{2}/u.test(str);
  if (!items.some(isNew)) return;
  // A picture that cannot be drawn is no reason to lose the text.
  await page.getOperatorList().catch(() => {});
  // The fonts arrive a moment after the list.
  await new Promise((resolve) => setTimeout(resolve));
  for (const { fontName: id } of items) {
    if (fonts.has(id)) continue;
    const name: string = (page.commonObjs.has(id) && page.commonObjs.get(id)?.name) || "";
    fonts.set(id, { id, bold: BOLD_NAME.test(name), monospace: MONOSPACE_NAME.test(name) });
  }
}

/** The first item of the kind that has the greatest total weight. There must be items. */
export function commonest<T>(items: T[], kindOf: (item: T) => unknown, weight = (_: T) => 1): T {
  let [best, most] = [items[0], 0];
  for (const group of groupBy(items, kindOf).values()) {
    const total = group.reduce((sum, item) => sum + weight(item), 0);
    if (total > most) [best, most] = [group[0], total];
  }
  return best;
}

/** Leaves out what runs across the rest: watermarks, stamps in the margin and the labels of axes. */
export async function runsOf(page: PDFPageProxy, fonts: Map<string, Font>): Promise<PageRuns> {
  const { items: marked, styles } = await page.getTextContent();
  const items = marked.filter((item) => "str" in item);
  await learnFonts(page, items, fonts);
  /** In quarter turns, anticlockwise from left to right. A slanted watermark has a fraction. */
  const directionOf = ({ transform: [a, b], fontName }: Item) => {
    const turns = Math.atan2(b, a) / (Math.PI / 2) - (styles[fontName]?.vertical ? 1 : 0);
    return (Math.round(turns * 4) / 4 + 4) % 4;
  };
  const direction =
    items.length > 0 ? directionOf(commonest(items, directionOf, ({ str }) => str.length)) : 0;
  const {
    width,
    height,
    transform: [a, b, c, d, e, f],
  } = page.getViewport({ scale: 1, rotation: 90 * Math.round(direction) });
  const runs = items
    .filter((item) => directionOf(item) === direction)
    .map(({ str, transform, fontName, hasEOL, ...extent }) => {
      const left = a * transform[4] + c * transform[5] + e;
      return {
        text: str,
        left,
        right: left + (styles[fontName]?.vertical ? extent.height : extent.width),
        y: b * transform[4] + d * transform[5] + f,
        size: Math.hypot(transform[2], transform[3]),
        font: fonts.get(fontName) ?? { id: fontName, bold: false, monospace: false },
        endsLine: hasEOL,
      };
    });
  return { runs, width, height };
}
