import {
  getBOMEncoding,
  isomorphicDecode,
  normalizeEncoding,
  TextDecoder,
} from "@exodus/bytes/encoding-lite.js";
import { type Input, refuse } from "./input.js";

const ADVICE = "save it as UTF-8 text, or name its encoding, as in --encoding windows-1252 or utf-16le";
/** The share of unreadable characters that is no stray byte, but the wrong encoding. */
const MOST_LOST = 0.1;

/** A strict decoder for the input that begins with `head`: UTF-8, unless a byte order mark says UTF-16. */
export function decoderFor(head: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(head) ?? "utf-8", { fatal: true });
}

/** Refuses what it cannot decode exactly, since a garbled quotation is worse than none. */
export function decodeText(
  bytes: Uint8Array,
  name: string,
  { decoder = decoderFor(bytes), advice = "save it as UTF-8 text" } = {},
): string {
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch (cause) {
    throw refuse(name, `is binary or not in ${decoder.encoding.toUpperCase()}; ${advice}`, cause);
  }
  if (text.includes("\0")) throw refuse(name, `is binary (it has NUL bytes); ${advice}`);
  return text;
}

/** Whether most of what is not ASCII is valid UTF-8. ASCII alone proves nothing, as ISO-2022-JP and much UTF-16 pass for it. */
function isUtf8(bytes: Uint8Array): boolean {
  const beyondAscii = new TextDecoder().decode(bytes).replace(/\p{ASCII}+/gu, "");
  return beyondAscii !== "" && 2 * beyondAscii.replaceAll("\ufffd", "").length >= beyondAscii.length;
}

/**
 * A byte order mark decides, then the user, the server, and last what the document `declared`. But UTF-8 stays
 * UTF-8: one `--encoding` serves a whole folder, and a single-byte decoder would garble it without complaint.
 */
async function decoderOf({ bytes, name, encoding }: Input, fatal: boolean, declared = xmlEncoding(bytes)) {
  const named = encoding ?? declared;
  const label = getBOMEncoding(bytes) ?? (named && !isUtf8(bytes) ? named : "utf-8");
  const known = normalizeEncoding(label);
  if (!known || known === "replacement") throw refuse(name, `is in the unknown encoding ${label}; ${ADVICE}`);
  // The tables of the East Asian encodings are too large to load on every run.
  const Decoder = known === "utf-8" ? TextDecoder : (await import("@exodus/bytes/encoding.js")).TextDecoder;
  return new Decoder(known, { fatal });
}

export async function decode(input: Input): Promise<string> {
  return decodeText(input.bytes, input.name, {
    advice: ADVICE,
    decoder: await decoderOf(input, true, "utf-8"),
  });
}

/** For a page or a feed, which its reader cannot mend: a bad byte becomes U+FFFD, with a warning, and the rest is read. */
export async function decodeLeniently(input: Input, declared?: string): Promise<string> {
  const decoder = await decoderOf(input, false, declared);
  const text = decoder.decode(input.bytes).replaceAll("\0", "\ufffd");
  const lost = text.length - text.replaceAll("\ufffd", "").length;
  const encoding = decoder.encoding.toUpperCase();
  if (lost > MOST_LOST * text.length) throw refuse(input.name, `is binary or not in ${encoding}; ${ADVICE}`);
  if (lost > 0)
    input.warn(`${lost} character${lost > 1 ? "s" : ""} of ${input.name} that cannot be read as ${encoding}`);
  return text;
}

/** The encoding in an XML declaration. One that can be read as ASCII is not in UTF-16, whatever it says. */
export function xmlEncoding(bytes: Uint8Array): string | undefined {
  const head = isomorphicDecode(bytes.subarray(0, 256));
  return /^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf-16)([\w.:-]+)/i.exec(head)?.[1];
}
