// A DOCX file is a ZIP archive of XML files.
import JSZip from "jszip";
import { decodeText } from "../decode.js";
import { type Input, mebibytes, refuse, refuseMany, tooLarge } from "../input.js";
import { child, parseXml, type XmlElement } from "../xml.js";

/** For the XML that is read, which takes many times its size once parsed. Pictures are not unpacked. */
export const MAX_XML_BYTES = 32 * 2 ** 20;
export const MAX_PARAGRAPHS = 250_000;

/** The container of the old .doc format, in which Word also wraps an encrypted DOCX. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

/** JSZip documents this method, and leaves it out of its types. */
type Entry = JSZip.JSZipObject & {
  internalStream(type: "uint8array"): JSZip.JSZipStreamHelper<Uint8Array<ArrayBuffer>>;
};

export function value(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return child(element, ...path)?.attributes.val;
}

/** A setting is on if it is there, unless it says otherwise. */
export function isOn(setting: XmlElement | undefined): boolean {
  return setting !== undefined && !/^(?:0|false|off)$/.test(setting.attributes.val ?? "");
}

/** Counts as it unpacks, since the sizes that an archive states can lie. Gives nothing past the limit. */
function unpack(entry: Entry, limit: number): Promise<Blob | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    const stream = entry.internalStream("uint8array");
    stream.on("data", (chunk) => {
      size += chunk.length;
      chunks.push(chunk);
      if (size <= limit) return;
      stream.pause();
      resolve(undefined);
    });
    stream
      .on("end", () => resolve(new Blob(chunks)))
      .on("error", reject)
      .resume();
  });
}

/** Gives a function that parses the first file whose path matches, and returns its root element. */
export async function openArchive({
  bytes,
  name,
}: Input): Promise<(path: RegExp) => Promise<XmlElement | undefined>> {
  if (COMPOUND_FILE.every((byte, index) => bytes[index] === byte)) {
    throw refuse(name, "is encrypted, or in Word's old format; save it as DOCX without a password");
  }
  const zip = await JSZip.loadAsync(bytes).catch((cause) => {
    throw refuse(name, "is damaged, or is not a DOCX file", cause);
  });
  let room = MAX_XML_BYTES;
  return async (path) => {
    const [entry] = zip.file(path);
    if (!entry) return undefined;
    const unpacked = await unpack(entry as Entry, room);
    if (!unpacked) throw tooLarge(name, `${mebibytes(MAX_XML_BYTES)} of XML`, "unpacks to");
    room -= unpacked.size;
    const xml = decodeText(new Uint8Array(await unpacked.arrayBuffer()), name, { advice: "save it again" });
    refuseMany(xml, /<(?:\w+:)?(?:p|tr|tc)[\s/>]/g, MAX_PARAGRAPHS, "paragraphs, rows and cells", name);
    return parseXml(xml);
  };
}
