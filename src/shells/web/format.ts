const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

/** The library numbers the versions of a document as `terms.txt~2`. */
export function withVersion(id: string): string {
  return id.replace(/~(\d+)$/, ", version $1");
}

export function languageName(code: string): string {
  return code === "und" ? "Another language" : (LANGUAGES.of(code) ?? code);
}
