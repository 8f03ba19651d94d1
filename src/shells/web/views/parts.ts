/** A long document is shown and edited a part at a time, as laying out megabytes would freeze the page. */
export const PART_LENGTH = 12_000;

export interface Part {
  start: number;
  end: number;
}

/** Cuts after a line if one ends in the last quarter of a part, or else after a sentence, or a word. */
function endOfPart(text: string, start: number): number {
  const most = start + PART_LENGTH;
  if (most >= text.length) return text.length;
  const least = most - PART_LENGTH / 4;
  const tail = text.slice(least, most);
  for (const gap of ["\n", ". ", "。", " "]) {
    const at = tail.lastIndexOf(gap);
    if (at >= 0) return least + at + gap.length;
  }
  return /[\ud800-\udbff]$/.test(tail) ? most - 1 : most;
}

/** At least one, and together the whole text. */
export function partsOf(text: string): Part[] {
  const parts: Part[] = [];
  let start = 0;
  do {
    const end = endOfPart(text, start);
    parts.push({ start, end });
    start = end;
  } while (start < text.length);
  return parts;
}
