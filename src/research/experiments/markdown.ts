import type { Estimate } from "../eval/bootstrap.js";
import { ENOUGH_GROUPS, type Estimates } from "../eval/compare.js";
import { figurePath, MEASURE_NAMES } from "./figure.js";
import type { Findings, Result } from "./results.js";

interface Column {
  title: string;
  of(estimates: Estimates): Estimate;
}

const NOVEL: Column = { title: "Novel-2", of: ({ novelRouge2 }) => novelRouge2 };

const BASIC_ELEMENTS: Column = { title: "BE", of: ({ basicElements }) => basicElements?.recall as Estimate };

const PROTOCOLS = {
  product: "No guards; each summary keeps within its task's budget.",
  paper: "The papers' protocol: no guards, and each text cut at 100 words.",
};

const LEGEND =
  "Scores are means over tasks; each is recall unless marked F. Δ is the paired difference from the row " +
  "marked *baseline* for that method or table, with its 95% interval by group, in bold where that excludes 0. " +
  "Intervals are not corrected for the number of comparisons.";

function rouge(measure: keyof typeof MEASURE_NAMES, part: "recall" | "f"): Column {
  return {
    title: MEASURE_NAMES[measure] + (part === "f" ? " F" : ""),
    of: (scores) => scores[measure][part],
  };
}

function columnsOf({ sweep, guided, series }: Result): Column[] {
  const more = series[0][0].scores.basicElements ? [BASIC_ELEMENTS, NOVEL] : [NOVEL];
  if (sweep) return [rouge(sweep.measure, "f"), NOVEL];
  // A guided summary may stop short of its budget, which recall alone would count against it.
  if (guided) return [rouge("rouge2", "recall"), rouge("rouge2", "f"), ...more];
  return [rouge("rouge1", "recall"), rouge("rouge2", "recall"), ...more];
}

function signed(value: number): string {
  return `${value > 0 ? "+" : ""}${value.toFixed(4)}`;
}

function renderDifference({ mean, low, high }: Estimate): string {
  if (low === null || high === null) return signed(mean);
  return `${low > 0 || high < 0 ? `**${signed(mean)}**` : signed(mean)} [${signed(low)}, ${signed(high)}]`;
}

function renderTable(result: Result): string {
  const columns = columnsOf(result);
  const titles = columns.map(({ title }) => title);
  const header = ["Run", ...titles, "Repeated", "Words", ...titles.map((title) => `Δ ${title}`)];
  const rows = result.series
    .flat()
    .map(({ name, scores, difference }) => [
      name,
      ...columns.map(({ of }) => of(scores).mean.toFixed(4)),
      scores.repeated.mean.toFixed(3),
      scores.words.mean.toFixed(0),
      ...columns.map(({ of }) => (difference ? renderDifference(of(difference)) : "*baseline*")),
    ]);
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function renderResult(result: Result): string[] {
  const { title, tasks, groups, sweep } = result;
  const figure = sweep ? [`![${title}](${figurePath(result)})`] : [];
  return [`### ${title}`, `Tasks: ${tasks}. Groups: ${groups}.`, ...figure, renderTable(result)];
}

/** It holds no timings and no text from the tasks, so the same tasks give the same file. */
export function renderMarkdown({ protocol, results, skipped }: Findings): string {
  const blocks = ["# The papers' experiments", PROTOCOLS[protocol], LEGEND];
  if (results.some(({ fewGroups }) => fewGroups)) {
    blocks.push(`With under ${ENOUGH_GROUPS} groups the intervals are too narrow, and one group gives none.`);
  }
  if (skipped.length > 0)
    blocks.push(`Tasks left out of every run: ${skipped.length}. report.json names them.`);
  return `${[...blocks, "## Results", ...results.flatMap(renderResult)].join("\n\n")}\n`;
}
