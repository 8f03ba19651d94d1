import { reportSets, type ScoredTask } from "../eval/report.js";
import { type Protocol, type Scores, scoreTask } from "../eval/score-task.js";
import { EXPERIMENTS, type Experiment, type Run } from "./design.js";

/** A task's scores by the settings that gave them, so that a run shared by several experiments is made once. */
export type Trial = Omit<ScoredTask, "scores"> & { scores: Map<string, Scores> };

/** One experiment on one set of tasks. In each series, `difference` is from the run whose own is `null`. */
export type Result = ReturnType<typeof resultsOf>[number];

const systemOf = ({ name, method, options }: Run) => ({ name, settings: { method, options, guards: false } });

const keyOf = ({ method, options, guided }: Run, experiment: Experiment) =>
  JSON.stringify([method, options, guided, experiment.guided]);

/** The named experiments, or all. */
const chosen = (only?: string[]) =>
  Object.entries(EXPERIMENTS).filter(([name]) => only?.includes(name) ?? true);

/** Scores every run that applies to the task, or throws. */
export function tryTask(
  { category, aspects, ...plain }: Record<string, unknown>,
  only: string[] | undefined,
  protocol: Protocol,
) {
  const systems = new Map();
  for (const [, experiment] of chosen(only)) {
    if (experiment.guided && category === undefined && aspects === undefined) continue;
    for (const run of experiment.series.flatMap(({ runs }) => runs)) {
      const system = systemOf(run);
      if (run.guided) Object.assign(system.settings, { category, aspects });
      systems.set(keyOf(run, experiment), system);
    }
  }
  const scores = scoreTask(plain, [...systems.values()], protocol);
  return new Map(Array.from(systems.keys(), (key, index) => [key, scores[index]]));
}

/** An experiment that applied to no task has no result. */
export function resultsOf(trials: Trial[], only?: string[]) {
  return chosen(only).flatMap(([name, experiment]) => {
    const reports = experiment.series.map(({ runs, baseline }) => {
      const scored = trials.map((trial) => ({
        ...trial,
        scores: runs.flatMap((run) => trial.scores.get(keyOf(run, experiment)) ?? []),
      }));
      return reportSets(
        scored.filter(({ scores }) => scores.length > 0),
        runs.map(systemOf),
        baseline,
      );
    });
    return reports[0].map(({ name: set, systems, ...counts }, index) => ({
      experiment: name,
      ...experiment,
      title: set === null ? experiment.title : `${experiment.title}: set ${set}`,
      set,
      ...counts,
      series: reports.map((sets) => sets[index].systems),
    }));
  });
}
