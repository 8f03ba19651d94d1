import { MAX_BYTES, refuse, tooLarge } from "../../../formats/input.js";
import { readSource } from "../../../formats/read.js";
import type { Document } from "../../../task/types.js";
import type { Arrival } from "../state/arrivals.js";

/** How every memory file begins. */
const MEMORY = /^\s*\{\s*"format":\s*"tidings-memory"/;

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_BYTES) throw tooLarge(file.name);
  const buffer = await file.arrayBuffer().catch(() => {
    throw refuse(file.name, "could not be read; if it is a folder, add the files in it");
  });
  return new Uint8Array(buffer);
}

/** The readers' advice names the command's flags, which the page has as a setting or not at all. */
function forThePage(message: string): string {
  return message
    .replace(
      /name its encoding, as in --encoding.*/,
      "choose its encoding under “More settings” and add it again",
    )
    .replace(/[;,][^;,]* --[a-z].*/, "");
}

/** The documents in some files. One that cannot be read costs none of the others. */
export async function readFiles({ files, encoding }: { files: File[]; encoding?: string }) {
  const found: Arrival[] = [];
  let remembered: Arrival[] = [];
  const problems: string[] = [];
  const onWarning = (message: string) => problems.push(`Skipped ${forThePage(message)}.`);
  // Without the extension, so that terms.txt comes before terms-v2.txt.
  const stem = ({ name }: File) => name.replace(/\.\w+$/, "");
  for (const file of files.sort((a, b) => stem(a).localeCompare(stem(b), "en", { numeric: true }))) {
    try {
      const bytes = await bytesOf(file);
      if (MEMORY.test(await file.slice(0, 100).text())) {
        remembered = remembered.concat(await (await import("./memory.js")).openMemory(file));
        continue;
      }
      const documents = await readSource({ bytes, name: file.name }, { encoding, onWarning });
      const withText = documents.filter(({ text }) => text.trim());
      if (withText.length === 0) throw refuse(file.name, "has no text");
      for (const document of withText) found.push({ document, modified: file.lastModified });
    } catch (error) {
      problems.push(forThePage((error as Error).message));
    }
  }
  return { found, remembered, problems };
}

/** Pasted rich text. What was selected is what is wanted, so where the reader would drop much, the plain text is kept. */
export async function readPaste({ text, html }: { text: string; html: string }): Promise<Document> {
  const source = { bytes: new TextEncoder().encode(html), name: "", encoding: "utf-8" };
  const [document] = await readSource(source, { format: "html" }).catch(() => []);
  const size = (some = "") => some.replace(/\s/g, "").length;
  return size(document?.text) >= size(text) / 2 ? document : { text };
}
