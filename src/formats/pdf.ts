import { getResolvedPDFJS } from "unpdf";
import { applyConventions } from "../text/structure/conventions.js";
import { assemble } from "../text/structure/parts.js";
import { type Extracted, type Input, refuse } from "./input.js";
import { inReadingOrder } from "./pdf/columns.js";
import { toParts } from "./pdf/flow.js";
import { withoutContents, withoutLineNumbers, withoutRunningHeads } from "./pdf/furniture.js";
import { classify } from "./pdf/kinds.js";
import { type Line, toLines } from "./pdf/lines.js";
import { groupLines } from "./pdf/paragraphs.js";
import { type Font, runsOf } from "./pdf/runs.js";
import { refuseIfTooLarge } from "./pdf/size.js";

/** What programs put in the title when the author gave none. */
const NO_TITLE =
  /^\(?(?:untitled|unknown|anonymous|unspecified)\b|^Microsoft Word - |\.(?:docx?|odt|dvi|tex|pdf|indd|html?)$/i;

/**
 * Gives PDF.js Adobe's CMaps. A Chinese, Japanese or Korean file may name one in place of saying which character
 * each code is. They are over a megabyte, so they are loaded only for such a file.
 */
class CMapFactory {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    const cMaps = kind === "cMapUrl" ? (await import("#cmaps")).default : {};
    if (!Object.hasOwn(cMaps, filename)) throw new Error(`${filename} is not in the package`);
    return Uint8Array.from(atob(cMaps[filename]), (character) => character.charCodeAt(0));
  }
}

/** From the form `D:20310703083000+02'00'`, in which everything after the day may be missing. */
function isoDate(written: unknown): string {
  return String(written)
    .replace(/^(?:D:)?(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)/, "$1-$2-$3T$4:$5:$6")
    .replace(/^D:|(?<=Z).*|'$/g, "")
    .replace("'", ":");
}

export async function readPdf({ bytes, name, warn }: Input): Promise<Extracted> {
  await refuseIfTooLarge(bytes, name);
  const { getDocument } = await getResolvedPDFJS();
  const loading = getDocument({
    // PDF.js takes over the array that it is given, and at any other verbosity writes to standard output.
    data: new Uint8Array(bytes),
    verbosity: 0,
    useSystemFonts: true,
    BinaryDataFactory: CMapFactory,
    useWorkerFetch: false,
    // Pages are drawn only to learn their fonts' names: no picture is decoded, no font installed, no code compiled.
    maxImageSize: 0,
    disableFontFace: true,
    isEvalSupported: false,
  });
  try {
    const pdf = await loading.promise;
    const pages: Line[][] = [];
    const widths: number[] = [];
    const fonts = new Map<string, Font>();
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const runs = await runsOf(page, fonts);
      pages.push(toLines(runs, number));
      widths.push(runs.width);
      page.cleanup();
    }
    const ordered = withoutLineNumbers(pages).map((lines, index) => inReadingOrder(lines, widths[index]));
    const parts = applyConventions(
      toParts(classify(groupLines(withoutRunningHeads(withoutContents(ordered))))),
    );
    const { text, blocks } = assemble(parts);
    if (!/\p{L}/u.test(text)) throw refuse(name, "has no text; if it is a scan, run OCR on it first");
    const [bare, ...more] = pages.flatMap((lines, index) => (lines.length === 0 ? index + 1 : []));
    const which = more.length > 0 ? `and ${more.length} more of ${name} have` : `of ${name} has`;
    if (bare) warn(`page ${bare} ${which} no text; if the file has scans, run OCR on it first`);

    const { Title, CreationDate } = (await pdf.getMetadata()).info as Record<string, unknown>;
    const title = typeof Title === "string" && !NO_TITLE.test(Title) ? Title.trim() : undefined;
    return {
      text,
      blocks,
      title: title || parts.find(({ kind }) => kind === "title")?.text,
      date: isoDate(CreationDate),
    };
  } catch (cause) {
    if ((cause as Error).name !== "PasswordException") throw cause;
    throw refuse(name, "is encrypted; save a copy without its password", cause);
  } finally {
    await loading.destroy();
  }
}
