// TAC's files are SGML rather than XML: tags come in any case, may go unclosed, and stand beside a bare & or <.
import { decodeXML } from "entities/decode";

export interface Element {
  /** The start tag's text after its name. */
  attributes: string;
  content: string;
}

const TAG = /<\/?[a-z][^<>]*>/gi;

/** Each element of this name. It ends at its end tag, or else at the next of its name or the end of the text. */
export function elements(markup: string, name: string): Element[] {
  const [, ...pieces] = markup.split(new RegExp(String.raw`<${name}(?=[\s/>])([^<>]*)>`, "i"));
  const endTag = new RegExp(String.raw`</${name}\s*>`, "i");
  return Array.from({ length: pieces.length / 2 }, (_, index) => ({
    attributes: pieces[2 * index],
    content: pieces[2 * index + 1].split(endTag, 1)[0],
  }));
}

export function attribute({ attributes }: Element, name: string): string | undefined {
  const pattern = new RegExp(String.raw`\s${name}\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s/"']+))`, "i");
  return pattern.exec(attributes)?.slice(1).join("").trim() || undefined;
}

/** The text without its tags, on one line. */
export function plainText(markup: string): string {
  // Newswire has entities in upper case too.
  const text = markup
    .replace(TAG, " ")
    .replace(/&(amp|lt|gt|quot|apos);/gi, (entity) => entity.toLowerCase());
  return decodeXML(text).replace(/\s+/g, " ").trim();
}

/** The text of the first element of a name that holds no others, so that any tag ends it. */
export function textOf(markup: string, name: string): string {
  return plainText(elements(markup, name)[0]?.content.split(TAG, 1)[0] ?? "");
}
