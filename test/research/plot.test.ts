import fc from "fast-check";
import { expect, test } from "vitest";
import { plot, ticksOver } from "../../src/research/plot.js";

const draw = (line, text = "t", y = {}) =>
  plot({
    title: text,
    legend: [text],
    notes: [text],
    panels: [
      {
        title: text,
        x: { title: text, steps: line.map(() => text) },
        y: { title: text, ...y },
        lines: [line.map((point, x) => ({ x, ...point }))],
      },
    ],
  });

test.each([false, true])("a few distinct ticks span any values, with log %s", (log) => {
  const value = fc.integer({ min: -1e6, max: 1e6 }).map((n) => (log ? 10 ** (n / 1e5) : n / 1e6));
  const property = fc.property(fc.array(value, { minLength: 1 }), (values) => {
    const ticks = ticksOver(values, 5, log);
    expect(ticks[0]).toBeLessThanOrEqual(Math.min(...values) + 1e-12);
    expect(ticks.at(-1)).toBeGreaterThanOrEqual(Math.max(...values) - 1e-12);
    expect(new Set(ticks).size).toBe(ticks.length);
    expect(ticks.length).toBeGreaterThan(1);
    expect(ticks.length).toBeLessThan(9);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [{ y: 0.3, low: 0.1, high: 0.5 }, false],
  [{ y: 3, low: 0.1, high: 100 }, true],
])("an interval is a bar between the grid lines of its ends", (point, log) => {
  const svg = draw([point], "t", { log });
  const grid = Array.from(svg.matchAll(/ (\d+)H\d+" stroke="#ddd"/g), (match) => Number(match[1]));
  const [, low, high] = svg.match(/class="interval" d="\S+ (\d+)V(\d+)/).map(Number);
  expect([low, high]).toEqual([grid[0], grid.at(-1)]);
  expect(high).toBeLessThan(low);
});

test("equal means without intervals, or no points at all, still make a plot", () => {
  for (const svg of [draw(Array(2).fill({ y: 0, low: null, high: null })), draw([], "t", { log: true })]) {
    expect(svg).toContain('stroke="#ddd"');
    expect(svg).not.toMatch(/NaN|Infinity|interval/);
  }
});

test("text stays text", () => {
  const svg = draw([{ y: 1 }], '<b>"&\0');
  expect(svg).toContain("&lt;b&gt;&quot;&amp;\\u0000");
  expect(svg).not.toContain("<b>");
});
