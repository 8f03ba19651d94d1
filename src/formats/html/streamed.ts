import { selectAll } from "css-select";
import {
  type AnyNode,
  type ChildNode,
  type Element,
  isComment,
  isDocument,
  isTag,
  isText,
  type ParentNode,
} from "domhandler";
import { findAll } from "domutils";
import { hasName, isUnwanted, remeasure, sizeOf } from "./elements.js";
import { partsOf } from "./parts.js";

function adopt(parent: Element, children: ChildNode[]): void {
  parent.children = children;
  for (const child of children) child.parent = parent;
}

/**
 * A server that streams with React sends a placeholder first, and the content later, for a script to move:
 *
 *     <!--$?--><template id="B:0"></template>Loading…<!--/$-->  …  <div hidden id="S:0">The article</div>
 *
 * This does the script's work.
 */
export function placeStreamedContent(page: Element): void {
  const slots = new Map(
    selectAll<AnyNode, Element>("template[id]", page).map((slot) => [slot.attribs.id, slot]),
  );
  for (const content of selectAll<AnyNode, Element>('[hidden][id*="S:"]', page)) {
    const { id } = content.attribs;
    const boundary = slots.get(id.replace("S:", "B:"));
    const slot = boundary ?? slots.get(id.replace("S:", "P:"));
    if (!slot) continue;
    slots.delete(slot.attribs.id);
    for (
      let node = boundary?.next;
      node && !(isComment(node) && node.data === "/$") && !hasName(node, "template");
      node = node.next
    ) {
      if (isTag(node)) node.attribs.hidden = "";
      else if (isText(node)) node.data = "";
    }
    // The slot takes the content where it stands, which is quicker than moving nodes among their siblings.
    slot.name = "div";
    adopt(slot, content.children);
    content.children = [];
  }
}

/** With fewer letters than this, what is visible is a placeholder. */
const LONGEST_PLACEHOLDER = 200;

/** How many of a page's articles and headlines are looked at. */
const MOST_CANDIDATES = 10;

/** The element that hides another, or else that one. */
function wrapperOf(element: Element, body: Element): Element {
  let wrapper = element;
  for (let node: ParentNode | null = element; node && node !== body; node = node.parent)
    if (isTag(node) && isUnwanted(node)) wrapper = node;
  return wrapper;
}

/**
 * Other frameworks hide an article too, or keep it in a `template`, until a script shows it. It is read if nothing
 * else is there to read.
 */
export function revealContent(body: Element): void {
  const visible = sizeOf(body);
  if (visible.letters - visible.linked > LONGEST_PLACEHOLDER) return;
  for (const template of findAll(({ name }) => name === "template", body.children)) {
    // The parser puts a template's content in a fragment of its own.
    const [content] = template.children;
    if (content && isDocument(content)) adopt(template, content.children);
  }
  const hasHeadline = partsOf(body).some(({ level }) => level === 1);
  const [longest] = findAll(
    ({ name }) => name === "article" || name === "main" || (name === "h1" && !hasHeadline),
    body.children,
  )
    .slice(0, MOST_CANDIDATES)
    .map((element) => (element.name === "h1" ? wrapperOf(element, body) : element))
    .sort((a, b) => sizeOf(b).letters - sizeOf(a).letters);
  if (!longest || sizeOf(longest).letters <= visible.letters) return;
  for (let node = longest; node !== body; node = node.parent as Element) {
    if (node.name === "template") node.name = "div";
    delete node.attribs.hidden;
    delete node.attribs.style;
    remeasure(node.parent as Element);
  }
}
