const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u303f\u30fc\uff01-\uff60]`;
const UNSPACED_WRAP = new RegExp(String.raw`(?<=${UNSPACED})[ \t]*\r?\n\s*(?=${UNSPACED})`, "gu");

/** Joins the lines of a paragraph, with no space in the scripts that have none. */
export function unwrap(text: string): string {
  return text.replace(UNSPACED_WRAP, "").replace(/\s{2,}|[^\S ]/g, " ");
}

/** Collapses spaces, keeps line breaks, and drops soft hyphens. */
export function tidySpaces(text: string): string {
  return text
    .replace(/[\0\u00ad\u200b\ufeff]/g, "")
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, " ")
    .replace(/ ?\n\s*/g, "\n")
    .trim();
}

/** A term of a fraction, a power or a root, in brackets unless it is one word or number. */
export function bracketed(term: string): string {
  return /^[\p{L}\d.]*$/u.test(term) ? term : `(${term})`;
}

const PLAIN = "0123456789+-−–";
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻";

/**
 * Writes raised text on the line, so that 10⁻³ does not become 10-3, nor 2ⁿ 2n. `before` is the end of the text that
 * it follows. The mark of a note gives nothing, and the "nd" of "2nd" stays as it is.
 */
export function superscript(written: string, before: string): string {
  const raised = written.trim();
  const isNumber = /^[-+−–]?\d+[-+−]?$|^[-+−]$/.test(raised);
  const isMark = /^(?:\[[^\]]{1,20}\]|\(\w{1,2}\)|[*∗†‡§]+|\d+(?:, ?\d+)+)$/.test(raised);
  if (isMark || (isNumber && /[.,;:!?”"]$/.test(before))) return "";
  if (isNumber) return raised.replace(/./g, (character) => RAISED[PLAIN.indexOf(character)]);
  if (!/[\p{L}\d)]$/u.test(before) || !/^[^\s]{1,12}$/.test(raised)) return written;
  if (/^[i-nptxyN]$/.test(raised)) return `^${raised}`;
  return /[-+−/=]|\d[.a-z]/.test(raised) ? `^(${raised})` : written;
}

export function checkbox(isTicked: boolean): string {
  return isTicked ? "☑" : "☐";
}

// DOCX and PDF store a symbol by its place in a font. Without these tables, 5 μg would be 5 g, and a tick would be ü.

/** Runs of each font's encoding, by their first code. Of the pictorial fonts, only the ticks, crosses and boxes. */
const RUNS: Record<string, [number, string][]> = {
  Symbol: [
    [0x21, "!∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ"],
    [0x61, "αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"],
    [0xa2, "′≤⁄∞"],
    [0xab, "↔←↑→↓°±″≥×∝∂•÷≠≡≈…"],
  ],
  Wingdings: [
    [0x6f, "☐☐☐☐"],
    [0x78, "☒"],
    [0xa8, "☐"],
    [0xfb, "✗✓☒☑"],
  ],
  "Wingdings 2": [
    [0x4f, "✗✓☒☑☒☒"],
    [0xa3, "☐"],
  ],
};

/** The character at a code, which may have 0xF000 added. */
export function symbol(font: string, code: number): string {
  const runs = Object.hasOwn(RUNS, font) ? RUNS[font] : [];
  const [first = 0, characters = ""] = runs.findLast(([start]) => start <= (code & 0xff)) ?? [];
  return characters[(code & 0xff) - first] ?? "";
}
