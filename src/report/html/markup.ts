import { escapeLine, escapeLines } from "../escape.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function withEntities(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

/** One escaped line, for an element or a quoted attribute. */
export function escapeHtml(text: string): string {
  return withEntities(escapeLine(text));
}

/** The same for a document's text, which keeps its lines and tabs. */
export function escapeHtmlLines(text: string): string {
  const lines = text.replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n");
  return withEntities(lines.split("\t").map(escapeLines).join("\t"));
}

/** Text whose direction does not disturb its neighbours, as a link if it has an address. */
export function isolated(text: string, href?: string): string {
  const html = `<bdi>${escapeHtml(text)}</bdi>`;
  return href ? `<a href="${escapeHtml(href)}" rel="noreferrer">${html}</a>` : html;
}
