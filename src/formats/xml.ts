// XML to a tree, for feeds, OPML and DOCX.
import sax from "sax";

/** Far more than tables within tables come to. The parser's time for a stray end tag grows with the depth. */
const MAX_DEPTH = 1000;

/** Names are without their namespace's prefix, which can vary. */
export interface XmlElement {
  name: string;
  prefix: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  /** Its own text, without its children's. */
  text: string;
  /** Its content as it is written. Absent if the source ends before the element does. */
  markup?: string;
}

const localName = (name: string) => name.slice(name.indexOf(":") + 1);

/** CDATA and comments may hold anything. */
export const SECTION = /<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<!--[\s\S]*?(?:-->|$)/g;
/** Or a `<` that opens no tag, as in "p < 0.05". */
const SECTION_OR_STRAY = new RegExp(String.raw`${SECTION.source}|<(?![\p{L}_/!?])`, "gu");

/** For what templates make: a raw `&` or `<` is text, HTML's entities are known, and names are put in lower case. */
export function parseLooseXml(source: string): XmlElement | undefined {
  const mended = source
    .replace(SECTION_OR_STRAY, (found) => (found === "<" ? "&lt;" : found))
    .replaceAll("<br>", "<br/>");
  return parseXml(mended, sax.parser(false, { lowercase: true, noscript: true }));
}

/** The root element, if there is one. */
export function parseXml(source: string, parser = sax.parser(true)): XmlElement | undefined {
  const document: XmlElement = { name: "", prefix: "", attributes: {}, children: [], text: "" };
  const open = [{ element: document, start: 0 }];
  const current = () => open[open.length - 1].element;
  parser.ondoctype = (doctype) => {
    // Only short ones, which are not expanded further, so that a small file stays small.
    for (const [, name, value] of doctype.matchAll(/<!ENTITY\s+(\w+)\s+(?:["']([^"']{0,100})["'])?/g)) {
      if (value === undefined) throw new Error(`its entity ${name} is external or too long`);
      parser.ENTITIES[name] = value;
    }
  };
  parser.onopentag = (tag) => {
    if (open.length > MAX_DEPTH) throw new Error("its XML is nested too deeply");
    const name = localName(tag.name);
    const element: XmlElement = {
      name,
      prefix: tag.name.slice(0, -name.length),
      attributes: {},
      children: [],
      text: "",
    };
    for (const [key, value] of Object.entries(tag.attributes)) element.attributes[localName(key)] = value;
    current().children.push(element);
    open.push({ element, start: parser.position });
  };
  parser.onclosetag = () => {
    const { element, start } = open.pop() as (typeof open)[number];
    element.markup = source.slice(start, parser.startTagPosition - 1);
  };
  parser.ontext = parser.oncdata = (text) => {
    current().text += text;
  };
  parser.write(source);
  return document.children[0];
}

export function children(element: XmlElement | undefined, name?: string): XmlElement[] {
  return element?.children.filter((child) => !name || child.name === name) ?? [];
}

/** The first element down a path of names. */
export function child(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((parent, name) => parent?.children.find((each) => each.name === name), element);
}

/** The outermost elements of these names under `parent`, but none within an element that `isSkipped`. */
export function find(
  parent: XmlElement,
  names: string[],
  isSkipped?: (element: XmlElement) => boolean,
): XmlElement[] {
  return parent.children.flatMap((element) => {
    if (names.includes(element.name)) return element;
    return isSkipped?.(element) ? [] : find(element, names, isSkipped);
  });
}
