import { stripVTControlCharacters } from "node:util";
import type { FileDocument } from "../../io/documents.js";
import { markChanges } from "../../novelty/diff.js";
import type { Explanation, Quote, Summary, SummarySentence } from "../../types.js";
import { marked } from "./changes.js";
import { escapeLine } from "./escape.js";
import { type Locate, locator, type Source } from "./sources.js";

export interface Terminal {
  columns: number;
  color: boolean;
}

/** Longer lines are hard to read, however wide the window. */
const MAX_COLUMNS = 100;

function wrap(text: string, columns: number, indent: string): string {
  const width = (part: string) => stripVTControlCharacters(part).length;
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && width(lines[last]) + 1 + width(word) <= columns) lines[last] += ` ${word}`;
    else lines.push(indent + word);
  }
  return lines.join("\n");
}

function place({ name, line }: Source): string {
  return `${name}:${line}`;
}

function row(...cells: string[]): string {
  return `${cells.map(escapeLine).join("\t")}\n`;
}

function credited(line: string, source: Source, { columns, color }: Terminal, indent = ""): string {
  const credit = escapeLine(source.date ? `${place(source)}, ${source.date}` : place(source));
  const body = wrap(line, Math.min(columns, MAX_COLUMNS), indent);
  return `${body}\n${indent}  ${color ? `\x1b[2m${credit}\x1b[22m` : credit}\n`;
}

/** A sentence above the statements that it replaces. Its own marks are those against the first of them. */
function paragraph(sentence: SummarySentence, locate: Locate, terminal: Terminal): string {
  const { text, supersedes = [] } = sentence;
  const changes = supersedes.map((old) => markChanges(old.text, text));
  const line = changes.length > 0 ? marked(changes[0].after, "added", terminal.color) : escapeLine(text);
  const replaced = supersedes.map((old, index) =>
    credited(`was: ${marked(changes[index].before, "removed", terminal.color)}`, locate(old), terminal, "  "),
  );
  return credited(line, locate(sentence), terminal) + replaced.join("");
}

/** Its first field is empty, so that the first column holds the summary alone, word for word. */
function replacedRow(old: Quote, sentence: Quote, source: Source): string {
  const { before, after } = markChanges(old.text, sentence.text);
  const added = after.filter(({ changed }) => changed).map((piece) => marked([piece], "added"));
  return row("", `was: ${marked(before, "removed")}`, place(source), source.date ?? "", added.join(" "));
}

/** The sentences under each aspect in turn, and last those that have none. */
function byAspect({ sentences, aspects = [] }: Summary): SummarySentence[][] {
  const groups = [...aspects, undefined].map((name) => sentences.filter(({ aspect }) => aspect === name));
  return groups.filter((group) => group.length > 0);
}

function heading(aspect: string | undefined, { color }: Terminal): string {
  const title = aspect === undefined ? "(no aspect)" : `${escapeLine(aspect)}:`;
  return color ? `\x1b[1m${title}\x1b[22m\n` : `${title}\n`;
}

function renderParagraphs(summary: Summary, locate: Locate, terminal: Terminal): string {
  const sections = byAspect(summary).map((group) => {
    const paragraphs = group.map((sentence) => paragraph(sentence, locate, terminal));
    return (summary.aspects ? heading(group[0].aspect, terminal) : "") + paragraphs.join("\n");
  });
  return sections.join("\n");
}

function renderRows(summary: Summary, locate: Locate): string {
  const sentences = byAspect(summary).flat();
  const rows = sentences.map((sentence) => {
    const source = locate(sentence);
    const aspect = summary.aspects ? [sentence.aspect ?? ""] : [];
    const replaced = (sentence.supersedes ?? []).map((old) => replacedRow(old, sentence, locate(old)));
    return row(sentence.text, place(source), source.date ?? "", ...aspect) + replaced.join("");
  });
  return rows.join("");
}

function renderSolves(solves: Explanation["solves"]): string {
  const certifies = solves.some(({ certified }) => certified !== undefined);
  const rows = solves.map(({ status, iterations, residual, certified }, index) => {
    const certificate = certifies ? [certified ? "yes" : "no"] : [];
    return row(String(index + 1), status, String(iterations), residual.toExponential(1), ...certificate);
  });
  return row("solve", "status", "steps", "residual", ...(certifies ? ["certified"] : [])) + rows.join("");
}

function renderExplanation({ method, sentences, solves }: Explanation, locate: Locate): string {
  const sentenceRows = sentences.map((sentence) => {
    const { selected, score, verdict, text } = sentence;
    return row(selected ? "*" : "", score.toFixed(4), verdict, place(locate(sentence)), text);
  });
  const blocks = [row(`Method: ${method}`)];
  if (sentences.length > 0)
    blocks.push(row("picked", "score", "verdict", "source", "sentence") + sentenceRows.join(""));
  if (solves.length > 0) blocks.push(renderSolves(solves));
  return blocks.join("\n");
}

/** Wrapped paragraphs for a terminal; for anything else, a line of tab-separated fields a sentence. */
export function renderText(summary: Summary, documents: FileDocument[], terminal?: Terminal): string {
  const locate = locator(documents);
  const sentences = terminal ? renderParagraphs(summary, locate, terminal) : renderRows(summary, locate);
  const explanation = summary.explanation ? renderExplanation(summary.explanation, locate) : "";
  return [sentences, explanation].filter(Boolean).join("\n");
}
