const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u303f\u30fc\uff01-\uff60]`;
const UNSPACED_WRAP = new RegExp(String.raw`(?<=${UNSPACED})[ \t]*\r?\n\s*(?=${UNSPACED})`, "gu");

/** Joins the lines of a paragraph, with no space in the scripts that have none. */
export function unwrap(text: string): string {
  return text.replace(UNSPACED_WRAP, "").replace(/\s+/g, " ");
}

/** Keeps 10⁶ from becoming 106. */
export function superscript(digits: string): string {
  return digits.replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
}
