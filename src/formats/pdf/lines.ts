import { superscript } from "../typography.js";

/** A line of a page, in points from the top left corner. */
export interface Line {
  text: string;
  left: number;
  right: number;
  /** Of the baseline. */
  y: number;
  /** Of the type in its longest run. */
  size: number;
  /** Whether it is in the top or bottom tenth of the page. */
  marginal: boolean;
}

/** A piece of text as PDF.js gives it. */
interface Run {
  str: string;
  width: number;
  transform: number[];
}

interface Viewport {
  height: number;
  transform: number[];
}

/** TeX sets an accent as a character of its own, before its letter. */
const ACCENTS: Record<string, string> = { "´": "\u0301", "¨": "\u0308", ˆ: "\u0302", "˜": "\u0303" };

function tidy(text: string): string {
  return text
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/([´¨ˆ˜])([aeiou])/gi, (_, accent, letter) => (letter + ACCENTS[accent]).normalize())
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** Gathers runs into lines in the order in which they are drawn, which keeps columns apart. */
export function toLines(runs: Run[], { height, transform: [a, b, c, d, e, f] }: Viewport): Line[] {
  const lines: Line[] = [];
  let longest = 0;
  for (const { str, width, transform } of runs) {
    const line = lines.at(-1);
    if (!str.trim()) {
      if (line) line.text += str;
      continue;
    }
    const left = a * transform[4] + c * transform[5] + e;
    const y = b * transform[4] + d * transform[5] + f;
    const size = Math.hypot(transform[2], transform[3]);
    if (!line || Math.abs(y - line.y) > 0.6 * Math.max(size, line.size)) {
      lines.push({
        text: str,
        left,
        right: left + width,
        y,
        size,
        marginal: Math.abs(y / height - 0.5) > 0.4,
      });
      longest = str.length;
      continue;
    }
    const raised = size < 0.85 * line.size && line.y - y > 0.2 * line.size && /^\d+$/.test(str);
    // After punctuation a raised number marks a footnote. Elsewhere it may be a power.
    if (raised) line.text += superscript(str, line.text.slice(-1));
    else line.text += left - line.right > 0.2 * size ? ` ${str}` : str;
    line.left = Math.min(line.left, left);
    line.right = Math.max(line.right, left + width);
    if (!raised && str.length > longest) {
      longest = str.length;
      Object.assign(line, { y, size });
    }
  }
  return lines.map((line) => ({ ...line, text: tidy(line.text) })).filter(({ text }) => text);
}
