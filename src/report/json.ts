import { escapeLines } from "./escape.js";

/** `JSON.stringify` leaves DEL, C1 and bidi controls raw. Escaped, they parse back to the same value. */
export function renderJson(value: unknown, indent?: number): string {
  return `${escapeLines(JSON.stringify(value, null, indent))}\n`;
}
