import { svg } from "../dom.js";
import { duration } from "../format.js";
import type { Lane, Point } from "../messages.js";
import { SOLVERS } from "./solvers.js";

const MARGIN = { top: 14, right: 26, bottom: 46, left: 58 };
/** A log scale has no place for a residual of zero, so that and all rounding noise are drawn here. */
const FLOOR = 1e-16;

interface Axis {
  at(value: number): number;
  ticks: number[];
}

/** A log scale over the values, with round ticks at least `gap` pixels apart. */
function logAxis(values: number[], from: number, to: number, gap: number): Axis {
  const low = Math.log10(Math.min(...values)) - 0.08;
  const high = Math.max(Math.log10(Math.max(...values)) + 0.08, low + 1);
  const perDecade = (to - from) / (high - low);
  const stride = Math.ceil(gap / Math.abs(perDecade));
  // The nearest two of 1, 2 and 5 are 0.3 of a decade apart, and of 1 and 3, 0.48.
  const room = Math.abs(perDecade) / gap;
  const multiples = room * 0.3 >= 1 ? [1, 2, 5] : room * 0.48 >= 1 ? [1, 3] : [1];
  const ticks: number[] = [];
  for (let power = Math.floor(low); power <= high; power++) {
    if (power % stride === 0) ticks.push(...multiples.map((multiple) => Number(`${multiple}e${power}`)));
  }
  return {
    at: (value) => from + (Math.log10(value) - low) * perDecade,
    ticks: ticks.filter((tick) => tick >= 10 ** low && tick <= 10 ** high),
  };
}

export function scientific(value: number, digits = 1): string {
  return value === 0 ? "0" : value.toExponential(digits).replace("e+", "e").replace("-", "−");
}

function marker(solver: number, x: number, y: number, title?: string): SVGElement {
  const attributes = { class: "marker", d: SOLVERS[solver].marker, transform: `translate(${x} ${y})` };
  return svg("path", attributes, title && svg("title", {}, title));
}

/** A solver's line and marker, for the legend and the table. */
export function swatch(solver: number): SVGElement {
  const attributes = { class: "lane", "data-solver": solver, width: 30, height: 12, "aria-hidden": "true" };
  return svg("svg", attributes, svg("polyline", { points: "0,6 30,6" }), marker(solver, 15, 6));
}

/** Drawn at its real size, so that the labels are as legible on a phone as anywhere. */
export function plot(lanes: Map<number, Lane>, tolerance: number, width: number): SVGElement {
  const height = Math.round(Math.max(320, Math.min(500, width * 0.58)));
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
  const points = [...lanes.values()].flatMap((lane) => lane.points);
  const level = ({ residual }: Point) => Math.max(residual, FLOOR);
  const times = points.length > 0 ? points.map(({ milliseconds }) => milliseconds) : [0.01, 1];
  const x = logAxis(times, left, right, 52);
  const y = logAxis([1, tolerance / 10, ...points.map(level)], bottom, top, 44);

  const across = (value: number, kind: string) =>
    svg("line", { class: kind, x1: left, x2: right, y1: y.at(value), y2: y.at(value) });
  const label = (text: string, x: number, y: number, anchor: string, more = {}) =>
    svg("text", { x, y, "text-anchor": anchor, ...more }, text);
  const frame = [
    ...x.ticks.flatMap((tick) => [
      svg("line", { class: "grid", x1: x.at(tick), x2: x.at(tick), y1: top, y2: bottom }),
      label(duration(tick), x.at(tick), bottom + 18, "middle"),
    ]),
    ...y.ticks.flatMap((tick) => [
      across(tick, "grid"),
      label(tick === 1 ? "1" : scientific(tick, 0), left - 6, y.at(tick) + 4, "end"),
    ]),
    svg("path", { class: "axes", d: `M${left} ${top}V${bottom}H${right}` }),
    across(tolerance, "finish"),
    label("tolerance", left + 6, y.at(tolerance) - 6, "start"),
    label("Time to solve (log scale)", (left + right) / 2, height - 6, "middle", { class: "title" }),
    label("Residual (log scale)", -(top + bottom) / 2, 11, "middle", {
      class: "title",
      transform: "rotate(-90)",
    }),
  ];
  const lines = Array.from(lanes, ([solver, { points }]) => {
    const places = points.map((point) => [x.at(point.milliseconds), y.at(level(point))]);
    const markers = points.map(({ iterations, residual, milliseconds }, i) => {
      const facts = `${scientific(residual)} at iteration ${iterations}, ${duration(milliseconds)}`;
      return marker(solver, places[i][0], places[i][1], `${SOLVERS[solver].name}: ${facts}`);
    });
    return svg(
      "g",
      { class: "lane", "data-solver": solver },
      svg("polyline", { points: places.join(" ") }),
      ...markers,
    );
  });
  const description =
    "Residual against time for each solver, on log scales. The table gives where each ended.";
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description },
    ...frame,
    ...lines,
  );
}
