// DUCView's files: a pyramid (.pyr), and a summary annotated against one (.pan), which usually holds its pyramid too.
import { decodeXML } from "entities/decode";
import { TidingsError } from "../../task/errors.js";
import { type PyramidScores, pyramid } from "../eval/pyramid.js";
import { attribute, type Element, elements } from "./markup.js";

const contributors = ({ content }: Element) => elements(content, "contributor").length;
/** The first text in the markup, as DUCView shows it. */
const textIn = (markup: string) =>
  elements(elements(markup, "text")[0]?.content ?? "", "line")
    .map(({ content }) => decodeXML(content))
    .join("\n");

export const annotatedText = (pan: string) => textIn(elements(pan, "annotation")[0]?.content ?? "");

/** A pyramid that does not mark where each model starts has as many as the task has `references`, or as its heaviest unit needs. */
export function scoreAnnotation(pan: string, pyr: string, references: number, file: string): PyramidScores {
  const [own] = [pan, pyr].filter((markup) => elements(markup, "scu").length > 0);
  if (!own)
    throw new TidingsError("unreadable-input", `${file} holds no pyramid, and there is no .pyr for its task`);
  const units = elements(own, "scu").filter(contributors);
  const ids = units.map((unit) => attribute(unit, "uid"));
  const heading = elements(own, "startDocumentRegEx")[0]?.content.replace(/^\s*<!\[CDATA\[|\]\]>\s*$/g, "");
  const weights = units.map(contributors);
  const models =
    (heading && textIn(own).match(new RegExp(heading, "g"))?.length) || Math.max(references, ...weights);
  const found = elements(pan, "peerscu")
    .filter(contributors)
    .flatMap((unit) => {
      const id = attribute(unit, "uid");
      if (ids.includes(id)) return [ids.indexOf(id)];
      // Unit 0 collects what matches nothing.
      if (id === "0") return [];
      throw new TidingsError("unreadable-input", `${file} has unit ${id}, which its pyramid lacks`);
    });
  return pyramid({ weights, models }, found);
}
