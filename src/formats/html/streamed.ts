import { selectAll } from "css-select";
import { type AnyNode, type Element, isComment, isTag, isText } from "domhandler";
import { hasName } from "./elements.js";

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
