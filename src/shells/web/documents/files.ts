import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { dateInName } from "../../../formats/date-in-name.js";
import { type Draft, MOST_CHARACTERS, TOO_MUCH } from "./source.js";

/** No character takes more than three bytes for each of its UTF-16 units. */
const MOST_BYTES = 3 * MOST_CHARACTERS;
const NOT_TEXT = "is not a text file. Paste its text, or use the tidings command, which reads PDF and DOCX.";

function decode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A file as a document, or why it is refused. A garbled quotation would be worse than none. */
export async function readFile(file: File): Promise<Draft | string> {
  const { name, size } = file;
  if (size > MOST_BYTES) return `${name} is too large: ${TOO_MUCH}`;
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return `${name} could not be read. If it is a folder, add the files in it.`;
  const bytes = new Uint8Array(buffer);
  const text = decode(bytes);
  if (file.type === "application/pdf" || (text?.includes("\0") ?? bytes.includes(0)))
    return `${name} ${NOT_TEXT}`;
  if (text === undefined)
    return `${name} is binary or not in UTF-8. Save it as UTF-8 text, or paste its text.`;
  if (text.trim() === "") return `${name} is empty.`;
  return { name, text, date: dateInName(name) };
}
