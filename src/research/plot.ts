// The one way that plots are drawn: for the experiments, the command's races and the page's.
import { escapeHtml } from "../report/html/markup.js";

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

const [LEFT, RIGHT, TOP, BOTTOM] = [76, 22, 64, 300];
const LEGEND = { top: 372, width: 170, height: 20 };
/** The least distance between two ticks. */
const GAP = { x: 62, y: 38 };
/** Series stand this far apart at a step, so that their intervals do not hide each other. */
const DODGE = 8;
export const COLOURS = ["#0b62c4", "#b84a00", "#1a7f37", "#8250df", "#bf3989", "#59636e"];
/** Series differ in shape as well as in colour. Each path starts at the shape's centre. */
const MARKERS = ["m-3-3h6v6h-6z", "m0-4l4 4l-4 4l-4-4z", "m0-4l4 7h-8z", "m0 4l4-7h-8z"];

export const label = (x: number, y: number, text: string, anchor = "middle") =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${escapeHtml(text)}</text>`;

/** A whole file. It brings its own paper, and has no style sheet, which the page's policy would refuse. */
export function svgDocument(title: string, width: number, height: number, content: string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="sans-serif" font-size="13">
<title>${escapeHtml(title)}</title>
<rect width="100%" height="100%" fill="#fff"/>
<g font-weight="bold">${label(LEFT, 26, title, "start")}</g>
${content.join("\n")}
</svg>
`;
}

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

/** Where a value is drawn between two pixels, and the ticks' places and labels. */
function scaleOf(axis: Axis, values: number[], from: number, to: number, gap: number) {
  const { log, steps, format = String, rule = [] } = axis;
  const count = Math.max(2, Math.abs(to - from) / gap - 1);
  const ticks = steps ? [...steps.keys()] : ticksOver(values.concat(rule), count, log);
  const warp = log ? Math.log : Number;
  const [low, high] = steps ? [-0.5, steps.length - 0.5] : [ticks[0], ticks[ticks.length - 1]].map(warp);
  const at = (value: number) => Math.round(from + ((warp(value) - low) * (to - from)) / (high - low));
  return { at, ticks: ticks.map((tick) => [at(tick), steps?.[tick] ?? format(tick)] as const) };
}

const marker = (series: number, x: number, y: number) =>
  `<path d="M${x} ${y}${MARKERS[series % MARKERS.length]}" fill="${COLOURS[series % COLOURS.length]}"/>`;

function drawPanel({ title, lines, join, ...axes }: Panel, left: number, right: number): string[] {
  const xs = lines.flat().map(({ x }) => x);
  const ys = lines.flat().flatMap(({ y, low, high }) => [y, low ?? y, high ?? y]);
  const x = scaleOf(axes.x, xs, left, right, GAP.x);
  const y = scaleOf(axes.y, ys, BOTTOM, TOP, GAP.y);
  const across = (at: number, colour: string) => `<path d="M${left} ${at}H${right}" stroke="${colour}"/>`;

  function drawLine(line: Point[], series: number): string[] {
    const dodge = axes.x.steps ? DODGE * (series - (lines.length - 1) / 2) : 0;
    const places = line.map((point) => ({ ...point, x: x.at(point.x) + dodge, y: y.at(point.y) }));
    const course = places.map(({ x, y }, index) => {
      if (join === "bars") return `M${x} ${BOTTOM}V${y}`;
      return index === 0 ? `M${x} ${y}` : join === "steps" ? `H${x}V${y}` : `L${x} ${y}`;
    });
    const intervals = places.map(({ x, low, high }) =>
      low == null || high == null ? "" : `<path class="interval" d="M${x} ${y.at(low)}V${y.at(high)}"/>`,
    );
    const pen = join === "bars" ? 'stroke-width="28" opacity=".45"' : 'stroke-width="2"';
    return [
      `<g fill="none" stroke="${COLOURS[series % COLOURS.length]}"><path d="${course.join("")}" ${pen}/>${intervals.join("")}</g>`,
      ...places.map(({ x, y }) => marker(series, x, y)),
    ];
  }
  return [
    label(left, TOP - 14, title, "start"),
    ...y.ticks.map(([at, text]) => across(at, "#ddd") + label(left - 8, at + 4, text, "end")),
    ...x.ticks.map(
      ([at, text]) => `<path d="M${at} ${BOTTOM}v5" stroke="#666"/>${label(at, BOTTOM + 20, text)}`,
    ),
    axes.y.rule === undefined ? "" : across(y.at(axes.y.rule), "#666"),
    label((left + right) / 2, BOTTOM + 44, axes.x.title),
    `<g transform="rotate(-90)">${label(-(TOP + BOTTOM) / 2, left - 60, axes.y.title)}</g>`,
    ...lines.flatMap(drawLine),
  ];
}

/** Panels side by side, over their legend. */
export function plot(
  { title, legend, panels, notes = [] }: Plot,
  width = Math.max(800, 460 * panels.length),
): string {
  const share = width / panels.length;
  const columns = Math.max(1, Math.floor(width / LEGEND.width));
  const rowAt = (row: number) => LEGEND.top + LEGEND.height * row;
  const rows = Math.ceil(legend.length / columns);
  return svgDocument(title, width, rowAt(rows + notes.length), [
    ...panels.flatMap((panel, index) => drawPanel(panel, index * share + LEFT, (index + 1) * share - RIGHT)),
    ...legend.map((name, series) => {
      const [x, y] = [16 + LEGEND.width * (series % columns), rowAt(Math.floor(series / columns))];
      return marker(series, x, y - 4) + label(x + 10, y, name, "start");
    }),
    ...notes.map((note, row) => `<g font-size="10">${label(12, rowAt(rows + row), note, "start")}</g>`),
  ]);
}
