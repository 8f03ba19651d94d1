import { selectAll } from "css-select";
import { type AnyNode, type Element, isComment, isTag, isText } from "domhandler";
import { hasName, remeasure, sizeOf } from "./elements.js";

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
    Object.assign(slot, { name: "div", children: content.children });
    for (const child of slot.children) child.parent = slot;
    content.children = [];
  }
}

/** With fewer letters than this, what is visible is a placeholder. */
const LONGEST_PLACEHOLDER = 200;

/** Other frameworks hide an article too, until a script shows it. It is read if nothing else is there to read. */
export function revealContent(body: Element): void {
  if (sizeOf(body).letters - sizeOf(body).linked > LONGEST_PLACEHOLDER) return;
  const content = selectAll<AnyNode, Element>("article, main", body);
  const [longest] = content.slice(0, 10).sort((a, b) => sizeOf(b).letters - sizeOf(a).letters);
  if (!longest || sizeOf(longest).letters <= sizeOf(body).letters) return;
  for (let node = longest; node !== body; node = node.parent as Element) {
    delete node.attribs.hidden;
    delete node.attribs.style;
    remeasure(node.parent as Element);
  }
}
