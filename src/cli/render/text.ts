import type { FileDocument } from "../../io/documents.js";
import type { Explanation, Quote, Summary, SummarySentence } from "../../types.js";
import { escapeLine } from "./escape.js";
import { type Locate, locator, type Source } from "./sources.js";

export interface Terminal {
  columns: number;
  color: boolean;
}

/** Longer lines are hard to read, however wide the window. */
const MAX_COLUMNS = 100;

function wrap(text: string, columns: number): string {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length <= columns) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines.join("\n");
}

function place({ name, line }: Source): string {
  return `${name}:${line}`;
}

function row(...cells: string[]): string {
  return `${cells.map(escapeLine).join("\t")}\n`;
}

function paragraph({ text }: Quote, source: Source, { columns, color }: Terminal): string {
  const credit = escapeLine(source.date ? `${place(source)}, ${source.date}` : place(source));
  const body = wrap(escapeLine(text), Math.min(columns, MAX_COLUMNS));
  return `${body}\n  ${color ? `\x1b[2m${credit}\x1b[22m` : credit}\n`;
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
    const paragraphs = group.map((quote) => paragraph(quote, locate(quote), terminal));
    return (summary.aspects ? heading(group[0].aspect, terminal) : "") + paragraphs.join("\n");
  });
  return sections.join("\n");
}

function renderRows(summary: Summary, locate: Locate): string {
  const sentences = byAspect(summary).flat();
  const rows = sentences.map((sentence) => {
    const source = locate(sentence);
    const aspect = summary.aspects ? [sentence.aspect ?? ""] : [];
    return row(sentence.text, place(source), source.date ?? "", ...aspect);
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
