import type { Estimate } from "../eval/bootstrap.js";
import { element, label, type Markup, svgDocument } from "./svg.js";

export interface Panel {
  title: string;
  /** For each series, an estimate at each step. */
  lines: Estimate[][];
}

export interface Plot {
  title: string;
  /** The names of the one or two series. */
  legend: string[];
  /** The steps are spaced evenly, whatever their values. */
  steps: string[];
  axis: string;
  panels: Panel[];
}

const PANEL_WIDTH = 460;
const HEIGHT = 340;
const AREA = { left: 62, right: PANEL_WIDTH - 14, top: 72, bottom: HEIGHT - 58 };
/** Series stand this far apart at a step, so that their intervals do not hide each other. */
const DODGE = 8;

/** About five round numbers that span the values, and the decimals that they need. */
export function ticksOver(values: number[]): { ticks: number[]; digits: number } {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = most - least < 1e-6 ? 0.001 : 0;
  const rough = (most - least + 2 * margin) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [first, last] = [Math.floor((least - margin) / step), Math.ceil((most + margin) / step)];
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step),
    digits: Math.max(0, Math.ceil(-Math.log10(step) - 1e-9)),
  };
}

/** Series differ in shape as well as in colour. */
function marker(series: number, x: number, y: number): Markup {
  const box = { x: x - 3.5, y: y - 3.5, width: 7, height: 7, rx: series === 0 ? 3.5 : 0 };
  return element("rect", { ...box, class: `series${series}`, fill: "currentColor" });
}

function drawLine(
  series: number,
  line: Estimate[],
  x: (step: number) => number,
  y: (value: number) => number,
) {
  const points = line.map(({ mean }, step) => `${x(step).toFixed(1)},${y(mean).toFixed(1)}`);
  const intervals = line.flatMap(({ low, high }, step) =>
    low === null || high === null
      ? []
      : [element("line", { x1: x(step), x2: x(step), y1: y(low), y2: y(high) })],
  );
  return element(
    "g",
    { class: `series${series}`, stroke: "currentColor" },
    ...intervals,
    element("polyline", { points: points.join(" "), fill: "none", "stroke-width": 2 }),
    ...line.map(({ mean }, step) => marker(series, x(step), y(mean))),
  );
}

function drawPanel({ title, lines }: Panel, { steps, axis }: Plot): Markup[] {
  const { left, right, top, bottom } = AREA;
  const { ticks, digits } = ticksOver(
    lines.flat().flatMap(({ mean, low, high }) => [mean, low ?? mean, high ?? mean]),
  );
  const x = (step: number) => left + ((step + 0.5) * (right - left)) / steps.length;
  const y = (value: number) =>
    bottom - ((value - ticks[0]) * (bottom - top)) / (ticks[ticks.length - 1] - ticks[0]);
  return [
    label(left, top - 14, title, "start"),
    ...ticks.flatMap((tick) => [
      element("line", { class: tick === 0 ? "rule" : "grid", x1: left, x2: right, y1: y(tick), y2: y(tick) }),
      label(left - 8, y(tick) + 4, tick.toFixed(digits), "end"),
    ]),
    ...steps.map((text, step) => label(x(step), bottom + 20, text)),
    label((left + right) / 2, bottom + 44, axis),
    ...lines.map((line, series) =>
      drawLine(series, line, (step) => x(step) + DODGE * (series - (lines.length - 1) / 2), y),
    ),
  ];
}

/** Panels side by side, each of means joined by lines, with their intervals as bars. */
export function plotIntervals(plot: Plot): string {
  const width = PANEL_WIDTH * plot.panels.length;
  const legend = plot.legend.flatMap((name, series) => {
    const x = width - 100 * (plot.legend.length - series);
    return [marker(series, x, 22), label(x + 10, 26, name, "start")];
  });
  const panels = plot.panels.map((panel, index) =>
    element("g", { transform: `translate(${index * PANEL_WIDTH})` }, ...drawPanel(panel, plot)),
  );
  const title = element("text", { x: AREA.left, y: 26, "font-weight": "bold" }, plot.title);
  return svgDocument(plot.title, { width, height: HEIGHT }, [title, ...legend, ...panels]);
}
