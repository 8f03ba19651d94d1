import type { Estimate } from "../eval/bootstrap.js";
import { plot } from "../plot.js";
import type { Sweep } from "./design.js";
import type { Result } from "./results.js";

const NO_DIFFERENCE = { mean: 0, low: null, high: null };

export const MEASURE_NAMES = { rouge1: "ROUGE-1", rouge2: "ROUGE-2" };

/** Relative to the report. */
export function figurePath({ experiment, set }: Result): string {
  return `figures/${experiment}${set === null ? "" : `-${set}`}.svg`;
}

/** The paper's plot, and beside it the paired differences, which are what shows whether a step matters. */
export function renderFigure({ title, series }: Result, { parameter, values, measure }: Sweep): string {
  const steps = values.map((value) => (value > 0 && value < 1e-3 ? value.toExponential() : String(value)));
  const baseline = steps[series[0].findIndex(({ difference }) => difference === null)];
  const name = `${MEASURE_NAMES[measure]} F`;
  const panel = (title: string, of: (run: Result["series"][0][0]) => Estimate, rule?: number) => ({
    title,
    x: { title: parameter, steps },
    y: { title: name, rule },
    lines: series.map((runs) => runs.map(of).map(({ mean, low, high }, x) => ({ x, y: mean, low, high }))),
  });
  return plot({
    title,
    legend: series.map(([{ settings }]) => String(settings?.method)),
    panels: [
      panel(`${name}, with 95% intervals`, ({ scores }) => scores[measure].f),
      panel(
        `Paired difference from the run at ${baseline}`,
        ({ difference }) => difference?.[measure].f ?? NO_DIFFERENCE,
        0,
      ),
    ],
  });
}
