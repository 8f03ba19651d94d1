import type { Ref } from "preact";
import { duration, scientific } from "../format.js";
import { type Lane, type Point, SOLVERS } from "./solvers.js";

const MARGIN = { top: 14, right: 26, bottom: 46, left: 66 };
const LEGEND = { width: 200, height: 22 };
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

function Marker({ solver, x, y, title }: { solver: number; x: number; y: number; title?: string }) {
  return (
    <path d={SOLVERS[solver].marker} transform={`translate(${x} ${y})`}>
      {title && <title>{title}</title>}
    </path>
  );
}

/** A solver's line and marker, for the table. */
export function Swatch({ solver }: { solver: number }) {
  return (
    <svg class="lane" data-solver={solver} width="30" height="12" aria-hidden="true">
      <polyline points="0,6 30,6" />
      <Marker solver={solver} x={15} y={6} />
    </svg>
  );
}

interface Props {
  /** By solver. */
  lanes: [number, Lane][];
  tolerance: number;
  width: number;
  svg: Ref<SVGSVGElement>;
}

/** Drawn at its real size, so that the labels are as legible on a phone as anywhere. The legend is part of it. */
export function Plot({ lanes, tolerance, width, svg }: Props) {
  const height = Math.round(Math.max(320, Math.min(460, width * 0.58)));
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
  const points = lanes.flatMap(([, lane]) => lane.points);
  const level = ({ residual }: Point) => Math.max(residual, FLOOR);
  const times = points.length > 0 ? points.map(({ milliseconds }) => milliseconds) : [0.01, 1];
  const x = logAxis(times, left, right, 60);
  const y = logAxis([1, tolerance / 10, ...points.map(level)], bottom, top, 44);
  const columns = Math.max(1, Math.floor(width / LEGEND.width));
  const fullHeight = height + LEGEND.height * (1 + Math.ceil(lanes.length / columns));

  const line = ([solver, lane]: [number, Lane], index: number) => {
    const { name } = SOLVERS[solver];
    const places = lane.points.map((point) => ({ x: x.at(point.milliseconds), y: y.at(level(point)) }));
    const key = {
      x: 4 + LEGEND.width * (index % columns),
      y: height + LEGEND.height * (1 + Math.floor(index / columns)),
    };
    return (
      <g key={solver} class="lane" data-solver={solver}>
        <polyline points={places.map((place) => `${place.x},${place.y}`).join(" ")} />
        {lane.points.map(({ iterations, residual, milliseconds }, i) => (
          <Marker
            solver={solver}
            {...places[i]}
            title={`${name}: ${scientific(residual)} at iteration ${iterations}, ${duration(milliseconds)}`}
          />
        ))}
        <polyline points={`${key.x},${key.y} ${key.x + 30},${key.y}`} />
        <Marker solver={solver} x={key.x + 15} y={key.y} />
        <text x={key.x + 38} y={key.y + 4}>
          {name}
        </text>
      </g>
    );
  };
  return (
    <svg
      ref={svg}
      viewBox={`0 0 ${width} ${fullHeight}`}
      role="img"
      aria-label="Residual against time for each solver, on log scales. The table gives where each ended."
    >
      {x.ticks.map((tick) => (
        <g key={tick}>
          <path class="grid" d={`M${x.at(tick)} ${top}V${bottom}`} />
          <text x={x.at(tick)} y={bottom + 18} text-anchor="middle">
            {duration(tick)}
          </text>
        </g>
      ))}
      {y.ticks.map((tick) => (
        <g key={`y${tick}`}>
          <path class="grid" d={`M${left} ${y.at(tick)}H${right}`} />
          <text x={left - 6} y={y.at(tick) + 4} text-anchor="end">
            {tick === 1 ? "1" : scientific(tick, 0)}
          </text>
        </g>
      ))}
      <path class="axes" d={`M${left} ${top}V${bottom}H${right}`} />
      <path class="finish" d={`M${left} ${y.at(tolerance)}H${right}`} />
      <text x={left + 6} y={y.at(tolerance) - 6}>
        tolerance
      </text>
      <text x={(left + right) / 2} y={height - 6} text-anchor="middle">
        Time to solve (log scale)
      </text>
      <text x={-(top + bottom) / 2} y={12} text-anchor="middle" transform="rotate(-90)">
        Residual (log scale)
      </text>
      {lanes.map(line)}
    </svg>
  );
}

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "font-size", "font-family"];

/** The plot as a file, which has to carry the styles that the page's sheet gives it. */
export function plotAsSvg(svg: SVGSVGElement): string {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  for (const [index, element] of svg.querySelectorAll("*").entries()) {
    const style = getComputedStyle(element);
    for (const name of PAINT) copies[index].setAttribute(name, style.getPropertyValue(name));
  }
  const background = document.createElementNS(svg.namespaceURI, "rect");
  const fill = getComputedStyle(svg).backgroundColor;
  for (const [name, value] of Object.entries({ width: "100%", height: "100%", fill }))
    background.setAttribute(name, value);
  copy.prepend(background);
  return new XMLSerializer().serializeToString(copy);
}
