// DUCView's files: a pyramid (.pyr), and a summary annotated against one (.pan), which usually holds its pyramid too.
import { TidingsError } from "../../task/errors.js";
import { type PyramidScores, pyramid } from "../eval/pyramid.js";
import { attribute, type Element, elements, plainText } from "./markup.js";

const contributors = ({ content }: Element) => elements(content, "contributor").length;
const linesOf = (markup: string) => elements(markup, "line").map(({ content }) => content);

export function annotatedText(pan: string): string {
  return linesOf(elements(pan, "annotation")[0]?.content ?? "")
    .map(plainText)
    .join("\n");
}

/** `references` is the number of models, for a pyramid that does not mark where each starts. */
export function scoreAnnotation(pan: string, pyr: string, references: number, file: string): PyramidScores {
  const [own] = [pan, pyr].filter((markup) => elements(markup, "scu").length > 0);
  if (!own)
    throw new TidingsError("unreadable-input", `${file} holds no pyramid, and there is no .pyr for its task`);
  const units = elements(own, "scu").filter(contributors);
  const ids = units.map((unit) => attribute(unit, "uid"));
  const heading = elements(own, "startDocumentRegEx")[0]?.content.replace(/^\s*<!\[CDATA\[|\]\]>\s*$/g, "");
  const models =
    (heading &&
      linesOf(elements(own, "text")[0]?.content ?? "")
        .join("\n")
        .match(new RegExp(heading, "g"))?.length) ||
    references;
  const found = elements(pan, "peerscu")
    .filter(contributors)
    .flatMap((unit) => {
      const id = attribute(unit, "uid");
      if (ids.includes(id)) return [ids.indexOf(id)];
      // Unit 0 collects what matches nothing.
      if (id === "0") return [];
      throw new TidingsError("unreadable-input", `${file} has unit ${id}, which its pyramid lacks`);
    });
  return pyramid({ weights: units.map(contributors), models }, found);
}
