/** Finished markup. Any plain string is text, and is escaped. */
export interface Markup {
  readonly markup: string;
}

type Attributes = Record<string, string | number>;

/** The figure brings its own background, so it is readable on a page of either colour, whichever scheme applies. */
const STYLE = `
svg { font: 13px system-ui, sans-serif }
.page { fill: #fff } text { fill: #1f2328 } .grid { stroke: #d8dee4 } .rule { stroke: #656d76 }
.series0 { color: #0b62c4 } .series1 { color: #b84a00 } .series2 { color: #1a7f37 }
.series3 { color: #8250df } .series4 { color: #bf3989 } .series5 { color: #59636e }
@media (prefers-color-scheme: dark) {
  .page { fill: #0d1117 } text { fill: #e6edf3 } .grid { stroke: #30363d } .rule { stroke: #9198a1 }
  .series0 { color: #6cb6ff } .series1 { color: #ffa657 } .series2 { color: #56d364 }
  .series3 { color: #d2a8ff } .series4 { color: #f778ba } .series5 { color: #b1bac4 }
}
`;

/** The number of colours above. */
export const SERIES = 6;

function escapeXml(text: string): string {
  // XML forbids most controls, even as references.
  return text
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function element(name: string, attributes: Attributes, ...children: (Markup | string)[]): Markup {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Number(value.toFixed(1)) : escapeXml(value)}"`,
  );
  const content = children.map((child) =>
    typeof child === "string" ? escapeXml(child) : `\n${child.markup}`,
  );
  return {
    markup: `<${name}${written.join("")}${content.length > 0 ? `>${content.join("")}</${name}>` : "/>"}`,
  };
}

export function label(
  x: number,
  y: number,
  text: string,
  anchor: "start" | "middle" | "end" = "middle",
): Markup {
  return element("text", { x, y, "text-anchor": anchor }, text);
}

/** A whole file. The classes `grid`, `rule`, `series0`, `series1`, … give its content colours, or `inPage` the page's sheet does. */
export function svgDocument(
  title: string,
  size: { width: number; height: number },
  content: Markup[],
  inPage = false,
): string {
  const { markup } = element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      role: "img",
    },
    element("title", {}, title),
    ...(inPage ? [] : [element("style", {}, STYLE), element("rect", { class: "page", ...size })]),
    ...content,
  );
  return `${markup}\n`;
}
