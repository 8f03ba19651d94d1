import { isAscii, isUtf8 } from "node:buffer";
import { getBOMEncoding, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { decodeText } from "../shells/node/bytes.js";
import { type Input, refuse } from "./extracted.js";

const ADVICE = "save it as UTF-8 text, or name its encoding, as in --encoding windows-1252 or utf-16le";

/**
 * A byte order mark decides, then the user, the server, and last what the document `declared`. But UTF-8 stays
 * UTF-8: one `--encoding` serves a whole folder, and a single-byte decoder would garble it without complaint.
 */
export async function decode({ bytes, name, encoding }: Input, declared?: string): Promise<string> {
  // ASCII alone proves nothing, as ISO-2022-JP and much UTF-16 pass for it.
  const named = isUtf8(bytes) && !isAscii(bytes) ? undefined : (encoding ?? declared);
  const label = getBOMEncoding(bytes) ?? named ?? "utf-8";
  const known = normalizeEncoding(label);
  if (!known || known === "replacement") throw refuse(name, `is in the unknown encoding ${label}; ${ADVICE}`);
  if (known === "utf-8") return decodeText(bytes, name, { advice: ADVICE });
  // The tables of the East Asian encodings are too large to load on every run.
  const { TextDecoder } = await import("@exodus/bytes/encoding.js");
  return decodeText(bytes, name, { advice: ADVICE, decoder: new TextDecoder(known, { fatal: true }) });
}

/** The encoding in an XML declaration. One that can be read as ASCII is not in UTF-16, whatever it says. */
export function xmlEncoding(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 256));
  return /^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf-16)([\w.:-]+)/i.exec(head)?.[1];
}
