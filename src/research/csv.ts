import Papa from "papaparse";

/** A missing number is an empty cell, and no text becomes a formula. */
export function renderCsv(rows: object[]): string {
  const cells = JSON.parse(JSON.stringify(rows, (_, value) => value ?? null));
  const columns = [...new Set(rows.flatMap(Object.keys))];
  return `${Papa.unparse(cells, { columns, newline: "\n", escapeFormulae: true })}\n`;
}
