import JSZip from "jszip";
import { DOMParser } from "linkedom";
import mammoth from "mammoth";
import { TidingsError } from "../task/errors.js";
import { type Extracted, type Input, MAX_BYTES, refuse } from "./input.js";
import { parseMarkup, textOf } from "./markup.js";

/** For the XML, which takes many times its size once parsed. With pictures the limit is that of a file. */
export const MAX_XML_BYTES = 32 * 2 ** 20;

/** The container of the old .doc format, in which Word also wraps an encrypted DOCX. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

const STYLES = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Caption'] => !",
  "p[style-name^='toc '] => !",
  "p[style-name='Source Code'] => !",
];

type Streamed = JSZip.JSZipObject & {
  internalStream(type: "uint8array"): JSZip.JSZipStreamHelper<Uint8Array>;
};

/** Inflates each part and counts, since the sizes that an archive states can lie. */
async function refuseIfTooLarge(zip: JSZip, name: string): Promise<void> {
  let all = 0;
  let xml = 0;
  for (const part of Object.values(zip.files)) {
    const isXml = /\.(?:xml|rels)$/i.test(part.name);
    await new Promise((resolve, reject) => {
      const stream = (part as Streamed)
        .internalStream("uint8array")
        .on("end", () => resolve(0))
        .on("error", reject)
        .resume();
      stream.on("data", ({ length }) => {
        all += length;
        if (isXml) xml += length;
        if (xml <= MAX_XML_BYTES && all <= MAX_BYTES) return;
        stream.pause();
        const limit =
          all > MAX_BYTES ? `${MAX_BYTES / 2 ** 20} MiB` : `${MAX_XML_BYTES / 2 ** 20} MiB of XML`;
        reject(new TidingsError("limit-exceeded", `${name} unpacks to over the limit of ${limit}; split it`));
      });
    });
  }
}

export async function readDocx({ bytes, name }: Input): Promise<Extracted> {
  const buffer = new Uint8Array(bytes).buffer;
  if (COMPOUND_FILE.every((byte, index) => bytes[index] === byte)) {
    throw refuse(name, "is encrypted, or in Word's old format; save it as DOCX without a password");
  }
  const zip = await JSZip.loadAsync(buffer).catch((cause) => {
    throw refuse(name, "is damaged, or is not a DOCX file", cause);
  });
  if (zip.file(/^word\//).length === 0) throw refuse(name, "is a ZIP archive but not a DOCX file");
  await refuseIfTooLarge(zip, name);

  const { value: html } = await mammoth.convertToHtml(
    // Its build for Node takes the first, and that for browsers the second.
    { buffer, arrayBuffer: buffer } as { arrayBuffer: ArrayBuffer },
    {
      styleMap: STYLES,
      includeEmbeddedStyleMap: false,
      externalFileAccess: false,
      convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
    },
  );
  const { body } = parseMarkup(html, name);
  const text = textOf(body);
  if (!text) throw refuse(name, "has no text");

  const core = (await zip.file("docProps/core.xml")?.async("string")) ?? "<none/>";
  const properties = new DOMParser().parseFromString(core, "text/xml");
  const property = (tag: string) => properties.getElementsByTagName(tag)[0]?.textContent;
  const heading = body.querySelector("h1");
  return {
    text,
    title: property("dc:title") || (heading ? textOf(heading) : undefined),
    date: property("dcterms:created") ?? property("dcterms:modified"),
  };
}
