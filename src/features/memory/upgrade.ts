// Release 0.1 remembered a file's text without its structure: no title or captions, and tables as loose cells. The same
// file now gives another text, and the difference must not pass for an edit.

import type { BlockKind } from "../../task/blocks.js";
import type { SourceDocument } from "../../task/document.js";
import { termOf } from "../../text/tokens.js";
import { type ScannedSentence, type ScanSettings, scan, textOf } from "../scan.js";

/** What was always read as it is now. */
const PROSE: BlockKind[] = ["heading", "paragraph", "list-item", "quotation"];

function hasStructure({ blocks, source }: SourceDocument): boolean {
  return blocks !== undefined || source !== undefined;
}

/** The document without the sentences that may differ from its `last` version only because that had no structure. */
export function comparableWith(
  last: SourceDocument,
  document: SourceDocument,
  settings: ScanSettings,
): SourceDocument {
  if (hasStructure(last) || !hasStructure(document)) return document;
  const { sentences, titles } = scan([last, document], settings);
  const [olds, freshes] = sentences;
  const oldTerms = new Set([...olds.flatMap(({ tokens }) => tokens), ...titles[0]].map(termOf));
  const oldSentences = new Set(olds.map(textOf));
  // A PDF has the time at which it was made, and its lines and accents are now joined in other ways.
  const isSamePdf = document.blocks?.[0]?.page && document.date !== undefined && document.date === last.date;

  const isComparable = (sentence: ScannedSentence) => {
    const wording = textOf(sentence);
    // Copies stay for the judge, or the document would count as empty rather than as read.
    if (oldSentences.has(wording)) return true;
    if (isSamePdf || last.text.includes(wording) || last.title?.includes(wording)) return false;
    const kind = document.blocks ? sentence.kind : "paragraph";
    if (kind === "table-row") return sentence.tokens.some((token) => !oldTerms.has(termOf(token)));
    return PROSE.includes(kind);
  };
  return { ...document, spans: freshes.filter(isComparable).map(({ span }) => span) };
}
