// A saved memory has a document a line. Taking it apart by lines is several times quicker than decoding it as one
// string, and the lines of unchanged documents can then be written back as they are.

export const HEAD_END = ',"documents":[\n';
export const TAIL = "\n]}\n";

const NEWLINE = 0x0a;
const COMMA = 0x2c;

export interface ParsedLines {
  /** What `JSON.parse` gives for the whole file. */
  file: unknown;
  /** The JSON of each document. */
  lines: Uint8Array[];
}

/** Undefined if the file is damaged or is laid out in another way, as after a pass through an editor. */
export function parseLines(saved: Uint8Array): ParsedLines | undefined {
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  const [bodyStart, bodyEnd] = [saved.indexOf(NEWLINE) + 1, saved.length - TAIL.length];
  try {
    const head = decoder.decode(saved.subarray(0, bodyStart));
    if (!head.endsWith(HEAD_END) || decoder.decode(saved.subarray(bodyEnd)) !== TAIL) return undefined;
    const lines: Uint8Array[] = [];
    for (let start = bodyStart; start < bodyEnd; ) {
      const end = saved.indexOf(NEWLINE, start);
      const isLast = end === bodyEnd;
      if (!isLast && saved[end - 1] !== COMMA) return undefined;
      // A copy, as the caller may use its bytes again.
      lines.push(new Uint8Array(saved.subarray(start, isLast ? end : end - 1)));
      start = end + 1;
    }
    const documents = lines.map((line) => JSON.parse(decoder.decode(line)));
    return { file: { ...JSON.parse(head + TAIL), documents }, lines };
  } catch {
    return undefined;
  }
}
