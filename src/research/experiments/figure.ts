import type { Sweep } from "./design.js";
import { plotIntervals } from "./plot.js";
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
  return plotIntervals({
    title,
    legend: series.map(([{ settings }]) => String(settings?.method)),
    steps,
    axis: parameter,
    panels: [
      {
        title: `${MEASURE_NAMES[measure]} F, with 95% intervals`,
        lines: series.map((runs) => runs.map(({ scores }) => scores[measure].f)),
      },
      {
        title: `Paired difference from the run at ${baseline}`,
        lines: series.map((runs) => runs.map(({ difference }) => difference?.[measure].f ?? NO_DIFFERENCE)),
      },
    ],
  });
}
