// Numbers and tables for people.

/** To two significant digits, which is as much as a timing can tell. */
export function duration(milliseconds: number): string {
  const rounded = Number(milliseconds.toPrecision(2));
  if (rounded >= 1000) return `${rounded / 1000}\u00a0s`;
  return rounded >= 0.1 ? `${rounded}\u00a0ms` : `${Number((rounded * 1000).toPrecision(2))}\u00a0µs`;
}

export function scientific(value: number): string {
  return value === 0 ? "0" : Number(value.toPrecision(2)).toExponential().replace("e+", "e");
}

/** The first column is set left, and the rest right. */
export function align(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column])))
      .join("  "),
  );
}
