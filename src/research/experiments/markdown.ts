// The experiments' report, and its figures.
import type { Estimate } from "../eval/bootstrap.js";
import { ENOUGH_GROUPS, estimateOf, MEASURE_NAMES, PAPER_PROTOCOL, type Report } from "../eval/report.js";
import { plot } from "../plot.js";
import type { Sweep } from "./design.js";
import type { Result } from "./results.js";

const LEGEND =
  "Scores are means over tasks; each is recall unless marked F. Δ is the paired difference from the row " +
  "marked *baseline* for that method or table, with its 95% interval by group, in bold where that excludes 0. " +
  "Intervals are not corrected for the number of comparisons.";

/** Relative to the report. */
export const figurePath = ({ experiment, set }: Result) =>
  `figures/${experiment}${set === null ? "" : `-${set}`}.svg`;

/** The paper's plot, and beside it the paired differences, which are what shows whether a step matters. */
export function renderFigure({ title, series }: Result, { parameter, values, measure }: Sweep): string {
  const steps = values.map((value) => (value > 0 && value < 1e-3 ? value.toExponential() : String(value)));
  const baseline = steps[series[0].findIndex(({ difference }) => difference === null)];
  const name = `${MEASURE_NAMES[measure]} F`;
  const panel = (title: string, kind: "scores" | "difference", rule?: number) => ({
    title,
    x: { title: parameter, steps },
    y: { title: name, rule },
    lines: series.map((runs) =>
      runs.map((run, x) => {
        const estimate = run[kind] && estimateOf(run[kind], measure, "f");
        return { x, y: estimate?.mean ?? 0, ...estimate };
      }),
    ),
  });
  return plot({
    title,
    legend: series.map(([{ settings }]) => String(settings?.method)),
    panels: [
      panel(`${name}, with 95% intervals`, "scores"),
      panel(`Paired difference from the run at ${baseline}`, "difference", 0),
    ],
  });
}

function columnsOf({ sweep, guided, series }: Result): [measure: string, part?: "f"][] {
  if (sweep) return [[sweep.measure, "f"], ["novelRouge2"]];
  const more: [string][] = series[0][0].scores.basicElements
    ? [["basicElements"], ["novelRouge2"]]
    : [["novelRouge2"]];
  // A guided summary may stop short of its budget, which recall alone would count against it.
  return guided ? [["rouge2"], ["rouge2", "f"], ...more] : [["rouge1"], ["rouge2"], ...more];
}

const signed = (value: number) => `${value > 0 ? "+" : ""}${value.toFixed(4)}`;

function renderDifference({ mean, low, high }: Estimate): string {
  if (low === null || high === null) return signed(mean);
  return `${low > 0 || high < 0 ? `**${signed(mean)}**` : signed(mean)} [${signed(low)}, ${signed(high)}]`;
}

function renderResult(result: Result): string[] {
  const { title, tasks, groups, sweep, series } = result;
  const columns = columnsOf(result);
  const titles = columns.map(([measure, part]) => MEASURE_NAMES[measure] + (part ? " F" : ""));
  const header = ["Run", ...titles, "Repeated", "Words", ...titles.map((title) => `Δ ${title}`)];
  const rows = series
    .flat()
    .map(({ name, scores, difference }) => [
      name,
      ...columns.map((column) => estimateOf(scores, ...column).mean.toFixed(4)),
      estimateOf(scores, "repeated").mean.toFixed(3),
      estimateOf(scores, "words").mean.toFixed(0),
      ...columns.map((column) =>
        difference ? renderDifference(estimateOf(difference, ...column)) : "*baseline*",
      ),
    ]);
  return [
    `### ${title}`,
    `Tasks: ${tasks}. Groups: ${groups}.`,
    ...(sweep ? [`![${title}](${figurePath(result)})`] : []),
    [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
  ];
}

/** It holds no timings and no text from the tasks, so the same tasks give the same file. */
export function renderMarkdown({
  protocol,
  results,
  skipped,
}: Omit<Report, "sets"> & { results: Result[] }): string {
  const conditions =
    protocol === "paper" ? PAPER_PROTOCOL : "No guards; each summary keeps within its task's budget.";
  const blocks = ["# The papers' experiments", conditions, LEGEND];
  if (results.some(({ fewGroups }) => fewGroups))
    blocks.push(`With under ${ENOUGH_GROUPS} groups the intervals are too narrow, and one group gives none.`);
  if (skipped.length > 0)
    blocks.push(`Tasks left out of every run: ${skipped.length}. report.json names them.`);
  return `${[...blocks, "## Results", ...results.flatMap(renderResult)].join("\n\n")}\n`;
}
