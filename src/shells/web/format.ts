const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });
const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

export function day(time: number): string {
  return DAY.format(time);
}

export function languageName(code: string): string {
  return code === "und" ? "Another language" : (LANGUAGES.of(code) ?? code);
}
