// Text that a page hides until a script or a click shows it.
import { type ChildNode, type Element, isComment, isDocument, isTag, isText } from "domhandler";
import { prevElementSibling, textContent } from "domutils";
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
const PANEL_NAME = word("accordion|collaps\\w+|tab(?:pane|panel|content)?|panel|faq|answer|region");
/** A line without a full stop, such as a heading or a question. */
const LABEL = /^\s*\S.{0,120}(?<![.!\s])\s*$/;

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
  for (const content of all('[id*="S:"]', body)) {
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

/** Whether it could open a panel below it. With several controls it is a form, over a hidden word of thanks. */
function isToggle(element: Element | null): unknown {
  return (
    element &&
    !/^(?:h1|label|a)$/.test(element.name) &&
    !isUnwanted(element) &&
    LABEL.test(textContent(element)) &&
    all("button, input, a", element).length < 2
  );
}

/** Opens the panels of accordions and tabs: what a control names, what a label stands over, and what says that it is one. */
function openPanels(body: Element): void {
  const controlled = new Set(
    all('[aria-controls], a[href^="#"]', body).flatMap(({ attribs }) =>
      (attribs["aria-controls"] ?? attribs.href).match(/[^\s#]+/g),
    ),
  );
  for (const element of all("[hidden], [style*=none i], [style*=hidden i], [aria-hidden=true]", body)) {
    const { id, role } = element.attribs;
    const isPanel =
      BLOCK_TAGS.has(element.name) &&
      (PANEL_NAME.test(`${nameOf(element)} ${role}`) || isToggle(prevElementSibling(element)));
    // A form that is closed holds no news.
    if ((isPanel || controlled.has(id)) && all("input", element).length === 0) show(element);
  }
}

/** Some frameworks hide the article, or keep it in a `template` or a `noscript`. It is read if nothing else is there to read. */
function showArticle(body: Element): void {
  const wrappersOf = (element: Element) => lineage(element).filter(isUnwanted);
  const visible = sizeOf(body);
  const links = all("a", body).filter((link) => wrappersOf(link).length === 0);
  if (links.reduce((rest, link) => rest - sizeOf(link), visible) > LONGEST_PLACEHOLDER) return;
  for (const template of all("template, noscript", body)) {
    // The parser puts a template's content in a fragment of its own.
    adopt(
      template,
      template.children.flatMap((child) => (isDocument(child) ? child.children : child)),
    );
    template.attribs.hidden = "";
  }
  const hasHeadline = all("h1", body).some((heading) => wrappersOf(heading).length === 0);
  const [longest] = all(hasHeadline ? "article, main" : "article, main, h1", body)
    .map((element) => (element.name === "h1" && wrappersOf(element).at(-1)) || element)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  if (longest && sizeOf(longest) > visible) wrappersOf(longest).forEach(show);
  forgetSizes();
}

export function showHiddenText(body: Element): void {
  placeStreamedContent(body);
  openPanels(body);
  showArticle(body);
}
