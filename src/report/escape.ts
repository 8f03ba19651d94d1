/** What could drive a terminal, break a line or reorder it: controls, separators, bidi overrides and isolates. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Makes text one harmless line, by spelling unsafe characters as JSON does. */
export function escapeLine(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The same for text whose line breaks are our own. */
export function escapeLines(text: string): string {
  return text.split("\n").map(escapeLine).join("\n");
}

/** `JSON.stringify` leaves DEL, C1 and bidi controls raw. Escaped, they parse back to the same value. */
export function renderJson(value: unknown, indent?: number): string {
  return `${escapeLines(JSON.stringify(value, null, indent))}\n`;
}
