import type { FileDocument } from "../io/documents.js";

/** A longer text under several titles is one report with several headlines. */
const LONGEST_STUB = 300;

/**
 * Some feeds give every entry the same text, such as "Comments", and the news in its title. Such an entry's text
 * gets the title in front, or all but the first would count as read.
 */
export function withHeadlines(documents: FileDocument[]): FileDocument[] {
  const titles = new Map<string, Set<string>>();
  for (const { format, text, title } of documents) {
    if (format === "feed" && title && text.length <= LONGEST_STUB) {
      titles.set(text, (titles.get(text) ?? new Set<string>()).add(title));
    }
  }
  return documents.map((document) => {
    const { format, text, title } = document;
    const isStub = format === "feed" && title && (titles.get(text)?.size ?? 0) > 1;
    return isStub ? { ...document, text: `${title}\n\n${text}` } : document;
  });
}
