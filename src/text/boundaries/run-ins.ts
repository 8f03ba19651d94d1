/** Finds where a headline, caption, byline or dateline ends that was run into a sentence with no stop between. */
import type { Language } from "../language.js";
import { is, SPACE, skip, UPPER } from "./characters.js";

const { raw } = String;
const AGENCY = raw`\(\p{Lu}[\p{L}.&/\s-]{1,30}\)`;
const DASH = raw`(?:--?|[–—])`;

/** "PLACE, Region — ", "(Agency) " or "(Update 6:58 p.m.) " as a sentence's first words. */
const OPENING = new RegExp(
  raw`^(?:\p{Lu}{3}[\p{Lu}./\s-]{0,24}(?:,\s+\p{Lu}[\p{L}\d.\s]{1,20}){0,2}(?:--|—|\s[-–](?=\s[^]{60}))|\((?:\p{Lu}|\d\d?:)[^()]{1,60}\)(?:\s*${DASH})?)\s*(?=["“']?\p{Lu}[^]{0,40}?\s\p{Ll})`,
  "u",
);
/** "Place (Agency) -- ", unless a second dash closes an aside or the brackets hold the initials of a name. */
const DATELINE = new RegExp(
  raw`\)(?<=(?:\p{Lu}\S{1,20}|\d|^)\s*${AGENCY})(?:\s*-\s?-|(?<!\1\p{Ll}+\s+\(\p{Lu}+(\p{Lu})\))\s*[-–—](?![^]{1,50}\s[-–—]\s))\s+(?=["“'\p{Lu}\d])`,
  "gu",
);
/** A live report has these throughout. */
const TIME_STAMP = /^\([^()]{0,30}\d:\d\d/;

/** A space between two long runs of Thai. */
const THAI_BREAK = / (?<=[ก-๛]{12} )(?=[ก-๛]{12})/g;

/** The offsets in `sentence`, ascending, at which another starts. Bylines are sought only in a document's opening. */
export function runInsOf(sentence: string, opening: boolean, { pack }: Language): number[] {
  const cuts: number[] = [];
  const starter = pack.style?.sentenceStart;
  for (let word = starter?.exec(sentence); word; word = starter?.exec(sentence)) cuts.push(word.index);
  addEnds(cuts, sentence, pack.breaks ?? THAI_BREAK);
  if (sentence.includes(")")) addEnds(cuts, sentence, DATELINE);
  if (opening) {
    for (const [sign, pattern] of pack.style?.runIns ?? [])
      if (sentence.includes(sign)) addEnds(cuts, sentence, pattern);
  }
  if (opening ? sentence[0] === "(" || is(sentence, 2, UPPER) : TIME_STAMP.test(sentence)) {
    const end = OPENING.exec(sentence)?.[0].length;
    if (end) cuts.push(end);
  }
  return cuts.length > 1 ? cuts.sort((a, b) => a - b) : cuts;
}

/** The next bracket that a dash follows, as in a dateline, or else the text's length. */
export function nextDateline(text: string, from: number): number {
  for (let at = text.indexOf(")", from); at >= 0; at = text.indexOf(")", at + 1)) {
    if ("-–—".includes(text[skip(text, at + 1, SPACE)])) return at;
  }
  return text.length;
}

function addEnds(cuts: number[], sentence: string, pattern: RegExp): void {
  while (pattern.test(sentence)) cuts.push(pattern.lastIndex);
}
