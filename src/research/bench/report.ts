// A race as a table, as rows for a CSV file, and as plots.
import { escapeLine } from "../../report/escape.js";
import { groupBy } from "../../task/group-by.js";
import { bootstrap } from "../eval/bootstrap.js";
import { align, duration, scientific } from "../format.js";
import { type Plot, plot } from "../plot.js";
import { nameOf, type RaceSettings, type Run, type Timing, winnerOf } from "./runs.js";

export interface Sized {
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

/** The groups of runs that solve one and the same thing. */
const contestsOf = (runs: RaceReport["runs"]) => [
  ...groupBy(runs, (run) => `${run.method} ${run.problem}`).values(),
];

/** What every file records. */
function conditionsOf({ runs, tolerance, parameters, machine }: RaceReport): string[] {
  const sizes = [...groupBy(runs, ({ problem }) => problem).values()].map(([{ sentences }]) => sentences);
  const span = [...new Set([Math.min(...sizes), Math.max(...sizes)])].join(" to ");
  return [
    `Problems: ${sizes.length}, of ${span} sentences. Tolerance: ${scientific(tolerance)}. Machine: ${machine}.`,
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
  const winners = contestsOf(report.runs)
    .filter((rivals) => rivals.length > 1)
    .map(winnerOf);
  const row = (run: Run) => [
    escapeLine(nameOf(run)),
    ...[run.setUp, run, run.warm].map(timeWithInterval),
    run.failure ? "-" : scientific(run.error),
    winners.includes(run) ? "fastest" : run.solved ? "solved" : "unsolved",
  ];
  const tables = Array.from(
    groupBy(report.runs, ({ problem }) => problem),
    ([problem, runs]) => [
      escapeLine(`${problem}: ${runs[0].sentences} sentences, ${runs[0].previousCount} of them read`),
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
  return runs.map(({ setUp, warm, curve, milliseconds, low, high, iterations, failure, ...run }) => ({
    ...run,
    iterations,
    ...columns("setup", setUp),
    ...columns("cold", { milliseconds, low, high }),
    ...columns("warm", warm),
    failure,
    tolerance,
    parameters: JSON.stringify(parameters[run.method]),
    machine,
  }));
}

/** A log scale has no place for an error of zero, so that and all rounding noise are drawn here. */
const FLOOR = 1e-16;

const timeAxis = (title: string) => ({ title, log: true, format: duration });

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
    panels: [{ title: problem, x: timeAxis("Time of a cold solve"), y, lines }],
    notes: conditionsOf(report),
  };
}

/** Dolan and Moré (2002): the share of the problems that a solver solves within a factor of the best time. */
function profilePlot(report: RaceReport): Plot {
  const ratios = contestsOf(report.runs).flatMap((rivals) => {
    const best = Math.min(...rivals.map((run) => (run.solved ? run.milliseconds : Infinity)));
    return rivals.map((run) => ({ ...run, ratio: run.solved ? run.milliseconds / best : Infinity }));
  });
  const solvers = groupBy(ratios, nameOf);
  const panels = Array.from(
    groupBy(ratios, ({ method }) => method),
    ([method, rivals]) => {
      const end = 2 * Math.max(1, ...rivals.map(({ ratio }) => ratio).filter(Number.isFinite));
      const lines = Array.from(solvers.values(), (runs) => {
        if (runs[0].method !== method) return [];
        const factors = [
          ...new Set([1, ...runs.map(({ ratio }) => ratio).filter(Number.isFinite), end]),
        ].sort((a, b) => a - b);
        return factors.map((x) => ({ x, y: runs.filter(({ ratio }) => ratio <= x).length / runs.length }));
      });
      const x = {
        title: "Factor of the best cold time",
        log: true,
        format: (factor: number) => `${factor}×`,
      };
      return {
        title: method,
        x,
        y: { title: "Share of the problems solved", rule: 0 },
        lines,
        join: "steps" as const,
      };
    },
  );
  return { title: "Performance profile", legend: [...solvers.keys()], panels, notes: conditionsOf(report) };
}

function growthPlot(report: RaceReport): Plot {
  const solvers = groupBy(
    report.runs.toSorted((a, b) => a.sentences - b.sentences),
    nameOf,
  );
  const lines = Array.from(solvers.values(), (runs) =>
    runs
      .filter((run) => run.solved)
      .map(({ sentences, milliseconds, low, high }) => ({ x: sentences, y: milliseconds, low, high })),
  );
  const panel = {
    title: "With 95% intervals",
    x: { title: "Sentences", log: true },
    y: timeAxis("Time of a cold solve"),
    lines,
  };
  return {
    title: "Time against size",
    legend: [...solvers.keys()],
    panels: [panel],
    notes: conditionsOf(report),
  };
}

/** Figure 4 of Li, Du and Shen. */
function runningTimePlot(report: RaceReport): Plot {
  const methods = groupBy(report.summaries ?? [], ({ method }) => method);
  const line = Array.from(methods.values(), (times, x) => {
    const { mean, low, high } = bootstrap(times.map(({ milliseconds }) => [milliseconds]));
    return { x, y: mean, low, high };
  });
  const [x, y] = [
    { title: "Method", steps: [...methods.keys()] },
    { title: "Milliseconds", rule: 0 },
  ];
  const panel = {
    title: "A whole summary of one collection, the mean over the problems",
    x,
    y,
    lines: [line],
    join: "bars" as const,
  };
  return { title: "Running time", legend: [], panels: [panel], notes: conditionsOf(report) };
}

/** SVG by file name. */
export function racePlots(report: RaceReport): [string, string][] {
  const plots = {
    error: errorPlot,
    profile: profilePlot,
    growth: growthPlot,
    "running-time": runningTimePlot,
  };
  return Object.entries(plots).map(([name, design]) => [`${name}.svg`, plot(design(report))]);
}
