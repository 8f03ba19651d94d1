import { combine, PhraseTable } from "./phrase-table.js";

/** Where a sentence may end, in any script. */
const STOPS = /[.!?…。！？؟।\n]/g;
/** A fingerprint is of this many characters before a stop, and of no fewer than `SHORTEST`. */
const LENGTH = 24;
const SHORTEST = 8;
/** A fingerprint leads to this many documents at most, the newest. */
const DEPTH = 2;
const CHARACTERS_PER_FINGERPRINT = 100;

/** Sites differ in white space, quotes and dashes, so only letters and digits count. All other scripts pass as letters. */
function counts(unit: number): boolean {
  const lower = unit | 0x20;
  return (
    (lower >= 0x61 && lower <= 0x7a) || (unit >= 0x30 && unit <= 0x39) || (unit >= 0xc0 && unit >> 7 !== 0x40)
  );
}

function forEachFingerprint(text: string, visit: (fingerprint: number) => void): void {
  let start = 0;
  STOPS.lastIndex = 0;
  for (let end = 0; end < text.length; ) {
    end = STOPS.test(text) ? STOPS.lastIndex - 1 : text.length;
    let hash = 0;
    let length = 0;
    const floor = Math.max(start, end - 4 * LENGTH);
    for (let at = end - 1; at >= floor && length < LENGTH; at--) {
      const unit = text.charCodeAt(at);
      if (!counts(unit)) continue;
      hash = combine(hash, unit);
      length++;
    }
    if (length >= SHORTEST) visit(combine(hash, 0));
    // A line break may be in the middle of a sentence.
    if (text[end] !== "\n") start = end + 1;
  }
}

/**
 * Finds the documents that may share a whole sentence with a text, by how their sentences end. It looks at a fifth of
 * the characters and splits no words, so it is several times quicker to build than a `StoryIndex`.
 */
export class CopySieve {
  private readonly table = new PhraseTable();
  private readonly found = new Int32Array(DEPTH);
  /** How many documents it has. */
  size = 0;

  add(documents: readonly { text: string }[]): void {
    const characters = documents.reduce((sum, { text }) => sum + text.length, 0);
    this.table.reserve(Math.ceil(characters / CHARACTERS_PER_FINGERPRINT));
    for (const { text } of documents) {
      const order = this.size++;
      forEachFingerprint(text, (fingerprint) => this.table.add(fingerprint, order));
    }
  }

  /** The suspects' places in the order of adding, ascending. */
  search(documents: readonly { text: string }[]): number[] {
    const suspects = new Set<number>();
    for (const { text } of documents) {
      forEachFingerprint(text, (fingerprint) => {
        const count = this.table.find(fingerprint, this.found);
        for (let k = 0; k < count; k++) suspects.add(this.found[k]);
      });
    }
    return [...suspects].sort((a, b) => a - b);
  }
}
