// The rows and cells of what a page sets out as a table: a `table`, elements with ARIA's roles, or a `dl` of figures.
import { type Element, isTag } from "domhandler";
import { existsOne, textContent } from "domutils";
import { ENDS_SENTENCE } from "../../text/structure/parts.js";
import { LONGEST_CELL } from "../table.js";
import { hasName, isUnwanted, sizeOf } from "./elements.js";

const TAG_OF_ROLE = new Map(
  Object.entries({
    table: "table",
    grid: "table",
    row: "tr",
    cell: "td",
    gridcell: "td",
    columnheader: "th",
    rowheader: "th",
  }),
);
/** In letters. A longer definition is prose. */
const LONGEST_VALUE = 60;

const tagOf = ({ name, attribs }: Element) => TAG_OF_ROLE.get(attribs.role) ?? name;
const childrenOf = (element: Element) => element.children.filter(isTag).filter((child) => !isUnwanted(child));
const isCell = (element: Element) => /^t[dh]$/.test(tagOf(element));

/** Each term with its definitions. */
function rowsOfList(list: Element): Element[][] {
  const rows: Element[][] = [];
  for (const item of childrenOf(list).flatMap((child) =>
    child.name === "div" ? childrenOf(child) : child,
  )) {
    if (item.name === "dt" || rows.length === 0) rows.push([]);
    rows[rows.length - 1].push(item);
  }
  return rows;
}

/** The cells of each row. */
export function rowsOf(table: Element): Element[][] {
  if (table.name === "dl") return rowsOfList(table);
  return childrenOf(table).flatMap((child) => {
    if (tagOf(child) === "tr") return [childrenOf(child).filter(isCell)];
    return tagOf(child) === "table" ? [] : rowsOf(child);
  });
}

export function isHeadCell(cell: Element): boolean {
  return tagOf(cell) === "th" || cell.name === "dt" || hasName(cell.parent?.parent, "thead");
}

function isValueList(list: Element): boolean {
  const isShort = (item: Element) =>
    sizeOf(item) <= LONGEST_VALUE && !ENDS_SENTENCE.test(textContent(item).trim());
  const rows = rowsOfList(list);
  return rows.length > 0 && rows.every((row) => row.length > 1 && row.every(isShort));
}

/** Whether an element is a table of values. Old pages and mail are laid out in tables, which hold whole paragraphs. */
export function holdsData(element: Element): boolean {
  if (element.name === "dl") return isValueList(element);
  if (tagOf(element) !== "table" || /^(?:presentation|none)$/.test(element.attribs.role ?? "")) return false;
  const rows = rowsOf(element);
  const cells = rows.flat();
  if (rows.every(({ length }) => length < 2) || cells.some((cell) => sizeOf(cell) > LONGEST_CELL))
    return false;
  if (existsOne((inner) => /^(?:table|pre|h[12])$/.test(tagOf(inner)), cells)) return false;
  const isParagraph = (child: Element) =>
    /^(?:p|div)$/.test(child.name) && ENDS_SENTENCE.test(textContent(child).trim());
  const holdsProse = (cell: Element) => childrenOf(cell).filter(isParagraph).length > 1;
  return cells.some((cell) => tagOf(cell) === "th") || !cells.some(holdsProse);
}
