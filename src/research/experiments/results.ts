import { type Report, reportSets, type ScoredTask, type SetReport } from "../eval/report.js";
import { type Protocol, type Scores, scoreTask } from "../eval/score-task.js";
import type { Settings } from "../eval/systems.js";
import type { Experiment, Run, Series, Sweep } from "./design.js";
import { EXPERIMENTS } from "./design.js";

export type Design = Record<string, Experiment>;

/** One experiment on one set of tasks. */
export interface Result extends Omit<SetReport, "name" | "systems"> {
  experiment: string;
  title: string;
  set: string | null;
  guided?: true;
  sweep?: Sweep;
  /** In each series, `difference` is from the run whose own is `null`. */
  series: SetReport["systems"][];
}

export interface Findings extends Omit<Report, "sets"> {
  results: Result[];
}

/** A task's scores by the settings that gave them, so that a run shared by several experiments is made once. */
export type Trial = Omit<ScoredTask, "scores"> & { scores: Map<string, Scores> };

function settingsOf({ method, options }: Run): Settings {
  return { method, options, guards: false };
}

function keyOf({ method, options, guided }: Run, experiment: Experiment): string {
  return JSON.stringify([method, options, guided, experiment.guided]);
}

/** Scores every run that applies to the task, or throws. */
export function tryTask(task: Record<string, unknown>, design: Design, protocol: Protocol): Trial["scores"] {
  const { category, aspects, ...plain } = task;
  const isGuided = category !== undefined || aspects !== undefined;
  const systems = new Map(
    Object.values(design)
      .filter(({ guided }) => isGuided || !guided)
      .flatMap((experiment) =>
        experiment.series.flatMap(({ runs }) =>
          runs.map((run) => {
            const settings = { ...settingsOf(run), ...(run.guided && { category, aspects }) };
            return [keyOf(run, experiment), { name: run.name, settings }] as const;
          }),
        ),
      ),
  );
  const scores = scoreTask(plain, [...systems.values()], protocol);
  return new Map(Array.from(systems.keys(), (key, index) => [key, scores[index]]));
}

function compare({ runs, baseline }: Series, experiment: Experiment, trials: Trial[]): SetReport[] {
  // A report compares with its first system, so the baseline goes to the front and then back to its place.
  const ordered = [runs[baseline], ...runs.filter((_, index) => index !== baseline)];
  const keys = ordered.map((run) => keyOf(run, experiment));
  const scored = trials
    .filter(({ scores }) => scores.has(keys[0]))
    .map((trial) => ({ ...trial, scores: keys.map((key) => trial.scores.get(key) as Scores) }));
  const systems = ordered.map((run) => ({ name: run.name, settings: settingsOf(run) }));
  return reportSets(scored, systems).map((set) => ({
    ...set,
    systems: runs.map((run) => set.systems[ordered.indexOf(run)]),
  }));
}

/** An experiment that applied to no task has no result. */
export function resultsOf(trials: Trial[], design: Design): Result[] {
  return Object.entries(design).flatMap(([name, experiment]) => {
    const reports = experiment.series.map((series) => compare(series, experiment, trials));
    return reports[0].map(({ name: set, tasks, groups, fewGroups }, index) => ({
      experiment: name,
      title: set === null ? experiment.title : `${experiment.title}: set ${set}`,
      set,
      tasks,
      groups,
      fewGroups,
      guided: experiment.guided,
      sweep: experiment.sweep,
      series: reports.map((sets) => sets[index].systems),
    }));
  });
}

/** The named experiments, or all. */
export function designOf(only?: readonly string[]): Design {
  return Object.fromEntries(Object.entries(EXPERIMENTS).filter(([name]) => only?.includes(name) ?? true));
}
