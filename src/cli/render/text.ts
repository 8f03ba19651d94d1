import type { FileDocument } from "../../io/documents.js";
import type { Explanation, Quote, Summary } from "../../types.js";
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

function renderSentences(sentences: Quote[], locate: Locate, terminal?: Terminal): string {
  if (terminal) return sentences.map((quote) => paragraph(quote, locate(quote), terminal)).join("\n");
  const rows = sentences.map((quote) => {
    const source = locate(quote);
    return row(quote.text, place(source), source.date ?? "");
  });
  return rows.join("");
}

function renderExplanation({ method, sentences, solves }: Explanation, locate: Locate): string {
  const sentenceRows = sentences.map((sentence) => {
    const { selected, score, verdict, text } = sentence;
    return row(selected ? "*" : "", score.toFixed(4), verdict, place(locate(sentence)), text);
  });
  const solveRows = solves.map(({ status, iterations, residual }, index) =>
    row(String(index + 1), status, String(iterations), residual.toExponential(1)),
  );
  const blocks = [row(`Method: ${method}`)];
  if (sentences.length > 0)
    blocks.push(row("picked", "score", "verdict", "source", "sentence") + sentenceRows.join(""));
  if (solves.length > 0) blocks.push(row("solve", "status", "steps", "residual") + solveRows.join(""));
  return blocks.join("\n");
}

/** Wrapped paragraphs for a terminal; for anything else, a line of tab-separated fields a sentence. */
export function renderText(summary: Summary, documents: FileDocument[], terminal?: Terminal): string {
  const locate = locator(documents);
  const sentences = renderSentences(summary.sentences, locate, terminal);
  const explanation = summary.explanation ? renderExplanation(summary.explanation, locate) : "";
  return [sentences, explanation].filter(Boolean).join("\n");
}
