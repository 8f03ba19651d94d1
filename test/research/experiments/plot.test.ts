import fc from "fast-check";
import { expect, test } from "vitest";
import { plotIntervals, ticksOver } from "../../../src/research/experiments/plot.js";

const plot = (line, text = "t") =>
  plotIntervals({
    title: text,
    legend: [text],
    steps: line.map(() => text),
    axis: text,
    panels: [{ title: text, lines: [line] }],
  });

test("a few distinctly labelled ticks span any scores", () => {
  const scores = fc.array(
    fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 1e6),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(scores, (values) => {
      const { ticks, digits } = ticksOver(values);
      expect(ticks[0]).toBeLessThanOrEqual(Math.min(...values) + 1e-12);
      expect(ticks.at(-1)).toBeGreaterThanOrEqual(Math.max(...values) - 1e-12);
      expect(new Set(ticks.map((tick) => tick.toFixed(digits))).size).toBe(ticks.length);
      expect(ticks.length).toBeGreaterThan(1);
      expect(ticks.length).toBeLessThan(9);
    }),
    { seed: 1 },
  );
});

test("an interval is a bar between the grid lines of its ends", () => {
  const svg = plot([{ mean: 0.3, low: 0.1, high: 0.6 }]);
  const grid = Array.from(svg.matchAll(/class="grid".*? y1="([\d.]+)"/g), (match) => Number(match[1]));
  const [, low, high] = svg.match(/<line x1.*? y1="([\d.]+)" y2="([\d.]+)"/).map(Number);
  expect([low, high]).toEqual([grid[0], grid.at(-1)]);
  expect(high).toBeLessThan(low);
});

test("equal means without intervals still make a plot", () => {
  const svg = plot(Array(2).fill({ mean: 0, low: null, high: null }));
  expect(svg).toContain("<polyline");
  expect(svg).not.toMatch(/NaN|Infinity|<line x1/);
});

test("text stays text", () => {
  const svg = plot([{ mean: 1, low: 0, high: 2 }], '<b>"&\0');
  expect(svg).toContain("&#60;b&#62;&#34;&#38;\ufffd");
  expect(svg).not.toContain("<b>");
});
