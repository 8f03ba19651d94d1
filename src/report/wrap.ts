import { eastAsianWidth } from "get-east-asian-width";

const ASCII = /^[ -~]*$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with the escape character
const NO_WIDTH = /\x1b\[\d+m|[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/gu;
const IDEOGRAPH = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
/**
 * Chinese and Japanese break before any character but closing punctuation, and never after an opening mark.
 * They also break before the mark of a change, which starts with a bracket or with its colour.
 */
const IDEOGRAPH_BREAK = new RegExp(
  String.raw`(?<![\p{Ps}\p{Pi}+-])(?=[${IDEOGRAPH}「『（《])|(?<=[${IDEOGRAPH}、。，])(?=[[{\p{Cc}])`,
  "u",
);
/** These break between words, which takes a dictionary. Runs are capped, as the segmenter is quadratic. */
const DICTIONARY_RUN = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{1,500}/gu;

let segmenter: Intl.Segmenter | undefined;

/** The columns that text takes up. An emoji made of several is overrated, which only ends a line early. */
function widthOf(text: string): number {
  if (ASCII.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(NO_WIDTH, "")) {
    width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}

/** Cuts a stretch without spaces wherever a line may end. */
function unbreakable(stretch: string): string[] {
  if (ASCII.test(stretch)) return [stretch];
  const cut = stretch.replace(DICTIONARY_RUN, (run) => {
    segmenter ??= new Intl.Segmenter("th", { granularity: "word" });
    return Array.from(segmenter.segment(run), ({ segment }) => segment).join(" ");
  });
  return cut.split(" ").flatMap((part) => part.split(IDEOGRAPH_BREAK));
}

/** Wraps one line, which may have colours. A word that is wider than the window, such as a URL, stays whole. */
export function wrap(text: string, columns: number, indent = ""): string {
  const lines: string[] = [];
  let room = 0;
  for (const stretch of text.split(" ")) {
    for (const [index, part] of unbreakable(stretch).entries()) {
      const gap = index === 0 ? " " : "";
      const width = widthOf(part);
      if (lines.length > 0 && gap.length + width <= room) {
        lines[lines.length - 1] += gap + part;
        room -= gap.length + width;
      } else {
        lines.push(indent + part);
        room = columns - indent.length - width;
      }
    }
  }
  return lines.join("\n");
}
