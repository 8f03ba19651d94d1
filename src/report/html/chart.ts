import type { FigureChange, Quote } from "../../task/types.js";
import { creditOf, type Locate, readableDay } from "../sources.js";
import { clipped } from "../wording.js";
import { escapeHtml } from "./markup.js";

/** Gives the attributes of a link to a quote. */
export type Cite = (quote: Quote, outdated: boolean) => string;

// In pixels. A point has a column of its own, wide enough for its labels and for a finger.
const HEIGHT = 76;
const TOP = 24;
const BASELINE = 56;
const LEAST_COLUMN = 64;
const CHARACTER_WIDTH = 8;
/** In characters, of the name that stands in for a missing date. */
const LONGEST_NAME = 12;

/** A quantity's values in the order of their reports, each a link to the sentence that gave it. Empty without a history. */
export function chartHtml(
  { after, value = 0, history }: FigureChange,
  quote: Quote,
  locate: Locate,
  cite: Cite,
): string {
  if (!history?.length) return "";
  const points = [...history, { figure: after, value, quote }];
  const sources = points.map((point) => locate(point.quote));
  const days = sources.map(({ document: { date } }) => date && readableDay(date));
  const isOneYear = new Set(days.flatMap((day) => day?.slice(-4) ?? [])).size === 1;
  const labels = days.map((day, i) =>
    day ? day.slice(0, isOneYear ? -5 : undefined) : clipped(creditOf(sources[i]).name, LONGEST_NAME),
  );
  const longest = Math.max(...[...labels, ...points.map(({ figure }) => figure)].map(({ length }) => length));
  const column = Math.max(LEAST_COLUMN, CHARACTER_WIDTH * (longest + 1));
  // The scale includes zero, so that a small change looks small.
  const values = [0, ...points.map((point) => point.value)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const places = points.map((point, i) => [
    (i + 0.5) * column,
    Math.round(BASELINE - ((BASELINE - TOP) * (point.value - low)) / (high - low || 1)),
  ]);
  const links = points.map((point, i) => {
    const [x, y] = places[i];
    return `<a ${cite(point.quote, i < history.length)}><title>${escapeHtml(point.quote.text)}</title>
<rect x="${i * column}" width="${column}" height="${HEIGHT}"/><circle cx="${x}" cy="${y}" r="4"/>
<text x="${x}" y="${y - 9}">${escapeHtml(point.figure)}</text><text x="${x}" y="${HEIGHT - 3}">${escapeHtml(labels[i])}</text></a>`;
  });
  return `<div class="chart"><svg width="${points.length * column}" height="${HEIGHT}"><polyline points="${places.join(" ")}"/>${links.join("")}</svg></div>`;
}
