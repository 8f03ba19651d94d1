import { REFERENCES } from "../../text/structure/conventions.js";
import type { Paragraph } from "./paragraphs.js";

/** "3", "3.1.", "A.2" or "IV." before a heading. */
export const NUMBER = /^(?:(?:\d{1,2}|[A-Z])(?:\.\d{1,2})*\.?|[IVX]{1,5}\.) (?=[^\p{Ll}])/u;
export const ABSTRACT =
  /^(?:A ?b ?s ?t ?r ?a ?c ?t|A ?B ?S ?T ?R ?A ?C ?T|摘 ?要)(?:$| ?[.:：—–-]+ ?|(?<=T) (?=\p{Lu}))/u;

const DEEPEST = 6;

/** A heading's number gives its level. One without takes that of numbered headings in its type, or its type's rank. */
export function setLevels(headings: Paragraph[]): void {
  const styleOf = ({ size, bold }: Paragraph) => Math.round(2 * size) + (bold ? 0.5 : 0);
  // Under "IV." come "A." and "B.", but after "7" they are appendices.
  const hasRoman = headings.some(({ text }) => text.startsWith("II. "));
  const numberedLevel = ({ text }: Paragraph) =>
    hasRoman && /^[A-H]\. /.test(text) ? 2 : NUMBER.exec(text)?.[0].match(/\w+/g)?.length;
  const styles = [...new Set(headings.map(styleOf))].sort((a, b) => b - a).slice(0, DEEPEST);
  const levels = styles.map((style, rank) => {
    const alike = headings.flatMap((heading) => (styleOf(heading) <= style && numberedLevel(heading)) || []);
    return alike.sort()[0] ?? rank + 1;
  });
  for (const heading of headings) {
    const isTop = REFERENCES.test(heading.text) || ABSTRACT.test(heading.text);
    heading.level = isTop
      ? 1
      : (numberedLevel(heading) ?? levels[styles.indexOf(styleOf(heading))] ?? DEEPEST);
  }
}
