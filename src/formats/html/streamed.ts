import { selectAll } from "css-select";
import { type AnyNode, type Element, isComment } from "domhandler";
import { removeElement, replaceElement } from "domutils";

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
    while (boundary?.next && !(isComment(boundary.next) && boundary.next.data === "/$"))
      removeElement(boundary.next);
    delete content.attribs.hidden;
    replaceElement(slot, content);
  }
}
