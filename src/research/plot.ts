// The one way that plots are drawn: for the experiments, the command's races and the page's.

/** Finished markup. Any plain string is text, and is escaped. */
interface Markup {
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
const SERIES = 6;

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

export interface Axis {
  title: string;
  log?: boolean;
  /** The names of the places 0, 1, …, which are spaced evenly. */
  steps?: string[];
  format?(tick: number): string;
  /** A value that is always in view, with a line across. */
  rule?: number;
}

/** `low` and `high` are an interval of y. */
export interface Point {
  x: number;
  y: number;
  low?: number | null;
  high?: number | null;
}

export interface Panel {
  title: string;
  x: Axis;
  y: Axis;
  /** One for each series. */
  lines: Point[][];
  /** By default the points are joined by straight lines. */
  join?: "steps" | "bars";
}

export interface Plot {
  title: string;
  /** The names of the series. */
  legend: string[];
  panels: Panel[];
  /** Small print, a line each. */
  notes?: string[];
}

const AREA = { left: 76, right: 22, top: 64, bottom: 300 };
const LEGEND = { top: 372, width: 170, height: 20 };
const NOTE = { height: 14, characterWidth: 5.6 };
/** The least distance between two labels of each axis. */
const GAP = { x: 62, y: 38 };
/** Series stand this far apart at a step, so that their intervals do not hide each other. */
const DODGE = 8;
/** Series differ in shape as well as in colour. */
const MARKERS = [
  "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  "M-3-3h6v6h-6z",
  "M0-4l4 4l-4 4l-4-4z",
  "M0-4l4 7h-8z",
  "M0 4l4-7h-8z",
];

/** Round numbers that span the values, in about `count` steps. */
export function ticksOver(values: number[], count: number, log = false): number[] {
  const scaled = values.length === 0 ? [0] : log ? values.map(Math.log10) : values;
  const [least, most] = [Math.min(...scaled), Math.max(...scaled)];
  const margin = most - least < 1e-6 ? 0.001 : 0;
  const rough = (most - least + 2 * margin) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = log ? Math.ceil(rough) : power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [first, last] = [Math.floor((least - margin) / step), Math.ceil((most + margin) / step)];
  const ticks = Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
  return ticks.map((tick) => Number((log ? 10 ** tick : tick).toPrecision(12)));
}

/** Where a value is drawn between two pixels, and the ticks with their labels. */
function scaleOf(
  { log, steps, format = String, rule }: Axis,
  values: number[],
  from: number,
  to: number,
  gap: number,
) {
  const count = Math.max(2, Math.abs(to - from) / gap - 1);
  const ticks = steps
    ? [...steps.keys()]
    : ticksOver(rule === undefined ? values : [...values, rule], count, log);
  const warp = (value: number) => (log ? Math.log(value) : value);
  const [low, high] = steps ? [-0.5, steps.length - 0.5] : [ticks[0], ticks[ticks.length - 1]].map(warp);
  const at = (value: number) => from + ((warp(value) - low) * (to - from)) / (high - low);
  return { at, ticks: ticks.map((tick) => ({ at: at(tick), text: steps?.[tick] ?? format(tick) })) };
}

const path = (d: (string | number)[], attributes = {}) =>
  element("path", {
    d: d.map((part) => (typeof part === "number" ? part.toFixed(1) : part)).join(" "),
    ...attributes,
  });

const marker = (series: number, x: number, y: number) =>
  path([MARKERS[series % MARKERS.length]], { transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})` });

const inColour = (series: number, ...marks: Markup[]) =>
  element("g", { class: `series${series % SERIES}`, stroke: "currentColor", fill: "currentColor" }, ...marks);

function drawPanel({ title, lines, join, ...axes }: Panel, width: number): Markup[] {
  const { left, top, bottom } = AREA;
  const right = width - AREA.right;
  const points = lines.flat();
  const x = scaleOf(
    axes.x,
    points.map((point) => point.x),
    left,
    right,
    GAP.x,
  );
  const y = scaleOf(
    axes.y,
    points.flatMap(({ y, low, high }) => [y, low ?? y, high ?? y]),
    bottom,
    top,
    GAP.y,
  );
  const across = (at: number, kind: string) => path(["M", left, at, "H", right], { class: kind });

  const drawLine = (line: Point[], series: number) => {
    const dodge = axes.x.steps ? DODGE * (series - (lines.length - 1) / 2) : 0;
    const places = line.map((point) => ({ ...point, x: x.at(point.x) + dodge, y: y.at(point.y) }));
    const stroke = places.flatMap(({ x, y }, index) => {
      if (join === "bars") return ["M", x, bottom, "V", y];
      return index > 0 && join === "steps" ? ["H", x, "V", y] : [index > 0 ? "L" : "M", x, y];
    });
    return inColour(
      series,
      path(stroke, {
        fill: "none",
        "stroke-width": join === "bars" ? 28 : 2,
        opacity: join === "bars" ? 0.45 : 1,
      }),
      ...places.flatMap(({ x, low, high }) =>
        low == null || high == null
          ? []
          : [path(["M", x, y.at(low), "V", y.at(high)], { class: "interval" })],
      ),
      ...places.map(({ x, y }) => marker(series, x, y)),
    );
  };
  return [
    label(left, top - 14, title, "start"),
    ...y.ticks.flatMap(({ at, text }) => [across(at, "grid"), label(left - 8, at + 4, text, "end")]),
    ...x.ticks.flatMap(({ at, text }) => [
      path(["M", at, bottom, "v", 5], { class: "rule" }),
      label(at, bottom + 20, text),
    ]),
    ...(axes.y.rule === undefined ? [] : [across(y.at(axes.y.rule), "rule")]),
    label((left + right) / 2, bottom + 44, axes.x.title),
    element("g", { transform: "rotate(-90)" }, label(-(top + bottom) / 2, 16, axes.y.title)),
    ...lines.map(drawLine),
  ];
}

/** Panels side by side, over their legend. One that is `inPage` has the page's colours. */
export function plot(
  { title, legend, panels, notes = [] }: Plot,
  width = Math.max(720, 460 * panels.length),
  inPage = false,
): string {
  const panelWidth = width / panels.length;
  const columns = Math.max(1, Math.floor(width / LEGEND.width));
  const keys = legend.flatMap((name, series) => {
    const [x, y] = [
      16 + LEGEND.width * (series % columns),
      LEGEND.top + LEGEND.height * Math.floor(series / columns),
    ];
    return [inColour(series, marker(series, x, y - 4)), label(x + 10, y, name, "start")];
  });
  const notesTop = LEGEND.top + LEGEND.height * Math.ceil(legend.length / columns);
  const wrap = new RegExp(`.{1,${Math.floor((width - 24) / NOTE.characterWidth)}}(?: |$)|\\S+`, "g");
  const smallPrint = notes
    .flatMap((note) => note.match(wrap) ?? [])
    .map((line, index) =>
      element("text", { x: 12, y: notesTop + NOTE.height * index, "font-size": 10 }, line),
    );
  const content = [
    element("text", { x: AREA.left, y: 26, "font-weight": "bold" }, title),
    ...panels.map((panel, index) =>
      element("g", { transform: `translate(${index * panelWidth})` }, ...drawPanel(panel, panelWidth)),
    ),
    ...keys,
    ...smallPrint,
  ];
  return svgDocument(title, { width, height: notesTop + NOTE.height * smallPrint.length }, content, inPage);
}
