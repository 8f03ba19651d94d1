// A race as a table, as rows for a CSV file, and as plots.
import { escapeLine } from "../../report/escape.js";
import { counted } from "../../report/wording.js";
import { groupBy } from "../../task/group-by.js";
import { bootstrap } from "../eval/bootstrap.js";
import { align, duration, scientific } from "../format.js";
import { type Panel, type Plot, plot } from "../plot.js";
import { nameOf, type RaceSettings, type Run, type Timing, winnerOf } from "./runs.js";

interface Sized {
  problem: string;
  sentences: number;
  previousCount: number;
}

export interface RaceReport extends RaceSettings {
  machine: string;
  runs: (Sized & Run)[];
  /** The time that each method takes for a whole summary. */
  summaries?: (Sized & { method: string; milliseconds: number })[];
}

/** The runs that solve one and the same thing as this one, and itself. */
const rivalsOf = ({ method, problem }: Sized & Run, { runs }: RaceReport) =>
  runs.filter((run) => run.method === method && run.problem === problem);

/** What every file records. */
function conditionsOf({ runs, tolerance, parameters, machine }: RaceReport): string[] {
  const sizes = [...new Map(runs.map((run) => [run.problem, run.sentences])).values()];
  const span = [...new Set([Math.min(...sizes), Math.max(...sizes)])].join(" to ");
  return [
    `Problems: ${sizes.length}, of ${span} sentences. Tolerance: ${scientific(tolerance)}.`,
    `Machine: ${machine}.`,
    ...Object.entries(parameters).map(
      ([method, options]) =>
        `${method}: ${Object.entries(options)
          .map((pair) => pair.join("="))
          .join(" ")}`,
    ),
  ];
}

/** In milliseconds. */
export function timeWithInterval(timing: Timing | null): string {
  if (!timing || Number.isNaN(timing.milliseconds)) return "-";
  const [median, low, high] = [timing.milliseconds, timing.low, timing.high].map((time) =>
    Number(time.toPrecision(2)),
  );
  return `${median} (${low}–${high})`;
}

export function renderRace(report: RaceReport): string {
  const winners = report.runs.filter((run) => {
    const rivals = rivalsOf(run, report);
    return rivals.length > 1 && winnerOf(rivals) === run;
  });
  const row = (run: Sized & Run) => [
    escapeLine(nameOf(run)),
    ...[run.setUp, run, run.warm].map(timeWithInterval),
    run.failure ? "-" : scientific(run.error),
    winners.includes(run) ? "fastest" : run.solved ? "solved" : "unsolved",
  ];
  const tables = Array.from(
    groupBy(report.runs, ({ problem }) => problem),
    ([problem, runs]) => [
      escapeLine(
        `${problem}: ${counted(runs[0].sentences, "sentence")}, ${runs[0].previousCount} of them read`,
      ),
      ...align([["Solver", "Set-up", "Cold solve", "Warm solve", "Error", "Result"], ...runs.map(row)]),
      ...runs.filter(({ failure }) => failure).map((run) => escapeLine(`${nameOf(run)}: ${run.failure}`)),
    ],
  );
  const totals = Array.from(groupBy(report.runs, nameOf), ([name, runs]) => [
    escapeLine(name),
    ...[runs.filter((run) => run.solved), runs.filter((run) => winners.includes(run))].map(({ length }) =>
      String(length),
    ),
  ]);
  if (tables.length > 1) tables.push(align([["All problems", "Solved", "Fastest"], ...totals]));
  const legend =
    "Median milliseconds, with 95% intervals. A solver is fastest if its cold interval is below its rivals'.";
  return `${[...tables, [legend, ...conditionsOf(report)]].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

export function raceRows({ runs, tolerance, parameters, machine }: RaceReport): object[] {
  const columns = (phase: string, timing: Timing | null) =>
    Object.fromEntries(
      (["milliseconds", "low", "high"] as const).map((part) => [`${phase}_${part}`, timing?.[part]]),
    );
  return runs.map(({ setUp, warm, curve, milliseconds, low, high, ...run }) => ({
    ...run,
    ...columns("setup", setUp),
    ...columns("cold", { milliseconds, low, high }),
    ...columns("warm", warm),
    tolerance,
    parameters: JSON.stringify(parameters[run.method]),
    machine,
  }));
}

/** A log scale has no place for an error of zero, so that and all rounding noise are drawn here. */
const FLOOR = 1e-16;

const TIME_AXIS = { title: "Time of a cold solve", log: true, format: duration };

/** Of the largest problem. */
export function errorPlot(report: RaceReport): Plot {
  const { problem } = report.runs.reduce((a, b) => (b.sentences > a.sentences ? b : a));
  const runs = report.runs.filter((run) => run.problem === problem);
  const lines = runs.map(({ curve }) =>
    curve.map(({ milliseconds, error }) => ({ x: milliseconds, y: Math.max(error, FLOOR) })),
  );
  const y = { title: "Error", log: true, format: scientific, rule: report.tolerance };
  return {
    title: "Error against time",
    legend: runs.map(nameOf),
    panels: [{ title: problem, x: TIME_AXIS, y, lines }],
  };
}

/** Dolan and Moré (2002): the share of the problems that a solver solves within a factor of the best time. */
function profilePlot(report: RaceReport): Plot {
  const timeOf = (run: Run) => (run.solved ? run.milliseconds : Infinity);
  const ratiosOf = (runs: RaceReport["runs"]) =>
    runs.flatMap((run) => (run.solved ? timeOf(run) / Math.min(...rivalsOf(run, report).map(timeOf)) : []));
  const end = 2 * Math.max(1, ...ratiosOf(report.runs));
  const solvers = groupBy(report.runs, nameOf);
  const lines = Array.from(solvers.values(), (own) => {
    const ratios = ratiosOf(own).sort((a, b) => a - b);
    const factors = [...new Set([1, ...ratios, end])];
    return factors.map((x) => ({ x, y: ratios.filter((ratio) => ratio <= x).length / own.length }));
  });
  const panel: Panel = {
    title: "Each solver against the best of its method",
    x: { title: "Factor of the best cold time", log: true },
    y: { title: "Share of the problems solved", rule: 0 },
    lines,
    join: "steps",
  };
  return { title: "Performance profile", legend: [...solvers.keys()], panels: [panel] };
}

function growthPlot({ runs }: RaceReport): Plot {
  const solvers = groupBy(
    runs.toSorted((a, b) => a.sentences - b.sentences),
    nameOf,
  );
  const lines = Array.from(solvers.values(), (own) =>
    own.filter(({ solved }) => solved).map((run) => ({ ...run, x: run.sentences, y: run.milliseconds })),
  );
  const panels = [{ title: "With 95% intervals", x: { title: "Sentences", log: true }, y: TIME_AXIS, lines }];
  return { title: "Time against size", legend: [...solvers.keys()], panels };
}

/** Figure 4 of Li, Du and Shen. */
function runningTimePlot({ summaries = [] }: RaceReport): Plot {
  const methods = groupBy(summaries, ({ method }) => method);
  const line = Array.from(methods.values(), (times, x) => {
    const estimate = bootstrap(times.map(({ milliseconds }) => [milliseconds]));
    return { x, y: estimate.mean, ...estimate };
  });
  const panel: Panel = {
    title: "A whole summary of one collection, the mean over the problems",
    x: { title: "Method", steps: [...methods.keys()] },
    y: { title: "Milliseconds", rule: 0 },
    lines: [line],
    join: "bars",
  };
  return { title: "Running time", legend: [], panels: [panel] };
}

const PLOTS = { error: errorPlot, profile: profilePlot, growth: growthPlot, "running-time": runningTimePlot };

export const PLOT_NAMES = Object.keys(PLOTS) as (keyof typeof PLOTS)[];

/** As a file of SVG. */
export const racePlot = (report: RaceReport, name: keyof typeof PLOTS) =>
  plot({ ...PLOTS[name](report), notes: conditionsOf(report) });
