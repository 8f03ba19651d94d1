// Text that a page hides until a script or a click shows it.
import { type ChildNode, type Element, isComment, isTag, isText } from "domhandler";
import { getChildren, prevElementSibling } from "domutils";
import {
  all,
  BLOCK_TAGS,
  forgetSizes,
  hasName,
  isUnwanted,
  lineage,
  nameOf,
  sizeOf,
  word,
} from "./elements.js";

/** With fewer letters than this, what is visible is a placeholder. */
const LONGEST_PLACEHOLDER = 200;
const PANEL_NAME = word("accordion|collapse|collapsible|tab-?(?:pane|panel|content)|panel|faq|answer");

function adopt(parent: Element, children: ChildNode[]): void {
  Object.assign(parent, { name: "div", children });
  for (const child of children) child.parent = parent;
}

function show({ attribs }: Element): void {
  for (const name of ["hidden", "style", "aria-hidden"]) delete attribs[name];
}

/**
 * A server that streams with React sends a placeholder first, and the content later, for a script to move:
 *
 *     <!--$?--><template id="B:0"></template>Loading…<!--/$-->  …  <div hidden id="S:0">The article</div>
 */
function placeStreamedContent(body: Element): void {
  const slots = new Map(all('[id*=":"]', body).map((slot) => [slot.attribs.id, slot]));
  for (const content of all('[hidden][id*="S:"]', body)) {
    const { id } = content.attribs;
    const boundary = slots.get(id.replace("S:", "B:"));
    const slot = boundary ?? slots.get(id.replace("S:", "P:"));
    if (!slot || lineage(slot).includes(content)) continue;
    slots.delete(slot.attribs.id);
    let node = hasName(boundary, "template") ? slot.next : null;
    for (; node && !(isComment(node) && node.data === "/$") && !hasName(node, "template"); node = node.next) {
      if (isTag(node)) node.attribs.hidden = "";
      else if (isText(node)) node.data = "";
    }
    adopt(slot, content.children.splice(0));
  }
}

/** Opens the panels of accordions and tabs: what a control names, what it or a heading stands over, and what says that it is one. */
function openPanels(body: Element): void {
  const controlled = new Set(
    all('[aria-controls], a[href^="#"]', body).flatMap(({ attribs }) =>
      (attribs["aria-controls"] ?? attribs.href).match(/[^\s#]+/g),
    ),
  );
  const toggles = new Set(all("[aria-expanded]", body).flatMap((toggle) => [toggle, toggle.parent]));
  for (const element of all("[hidden], [style*=none i], [aria-hidden=true]", body)) {
    const above = prevElementSibling(element);
    const isNamed =
      controlled.has(element.attribs.id) || PANEL_NAME.test(`${nameOf(element)} ${element.attribs.role}`);
    const isHeaded =
      above && (toggles.has(above) || (/^(?:h[2-6]|dt|button)$/.test(above.name) && !isUnwanted(above)));
    if (BLOCK_TAGS.has(element.name) && (isNamed || isHeaded)) show(element);
  }
}

/** Some frameworks hide the article, or keep it in a `template`. It is read if nothing else is there to read. */
function showArticle(body: Element): void {
  const visible = sizeOf(body);
  if (visible.letters - visible.linked > LONGEST_PLACEHOLDER) return;
  for (const template of all("template", body)) {
    // The parser puts a template's content in a fragment of its own.
    adopt(template, template.children.flatMap(getChildren));
    template.attribs.hidden = "";
  }
  const wrappersOf = (element: Element) => lineage(element).filter(isUnwanted);
  const hasHeadline = all("h1", body).some((heading) => wrappersOf(heading).length === 0);
  const [longest] = all(hasHeadline ? "article, main" : "article, main, h1", body)
    .map((element) => (element.name === "h1" && wrappersOf(element).at(-1)) || element)
    .sort((a, b) => sizeOf(b).letters - sizeOf(a).letters);
  if (longest && sizeOf(longest).letters > visible.letters) wrappersOf(longest).forEach(show);
  forgetSizes();
}

export function showHiddenText(body: Element): void {
  placeStreamedContent(body);
  openPanels(body);
  showArticle(body);
}
