const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });
const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

/** To two significant digits, which is as much as a browser's clock can tell. */
export function duration(milliseconds: number): string {
  const rounded = Number(milliseconds.toPrecision(2));
  if (rounded >= 1000) return `${rounded / 1000}\u00a0s`;
  return rounded >= 0.1 ? `${rounded}\u00a0ms` : `${Number((rounded * 1000).toPrecision(2))}\u00a0µs`;
}

export function scientific(value: number, digits = 1): string {
  return value === 0 ? "0" : value.toExponential(digits).replace("e+", "e").replace("-", "−");
}

export function day(time: number): string {
  return DAY.format(time);
}

export function languageName(code: string): string {
  return code === "und" ? "Another language" : (LANGUAGES.of(code) ?? code);
}
