import type { FigureChange } from "../../task/types.js";
import { escapeLine, escapeLines } from "../escape.js";
import type { Credit } from "../sources.js";
import type { Statement } from "../statements.js";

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

/** A source on one line. */
export function creditLine({ name, details, url, href }: Credit): string {
  const rest = url && !href ? [...details, url] : details;
  return [isolated(name, href), ...rest.map((detail) => isolated(detail))].join(" · ");
}

export function figureHtml({ before, after }: FigureChange): string {
  return `<del>${escapeHtml(before)}</del> → <ins>${escapeHtml(after)}</ins>`;
}

/** A statement with its changed words marked. */
export function markedHtml({ pieces, role }: Statement): string {
  const tag = role === "was" ? "del" : "ins";
  return pieces
    .map(({ text, changed }) => (changed ? `<${tag}>${escapeHtml(text)}</${tag}>` : escapeHtml(text)))
    .join("");
}
