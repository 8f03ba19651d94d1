import { reportSets, type ScoredTask } from "../eval/report.js";
import type { System } from "../eval/score-task.js";
import { EXPERIMENTS, type Run } from "./design.js";

/** One experiment on one set of tasks. In each series, `difference` is from the run whose own is `null`. */
export type Result = ReturnType<typeof resultsOf>[number];

const settingsOf = ({ method, options }: Run) => ({ method, options, guards: false });

/** Runs that do the same have one name, and so are made once. */
const systemName = ({ method, options, guided }: Run) =>
  `${guided ? "guided " : ""}${method} ${JSON.stringify(options)}`;

/** The named experiments, or all. */
const chosen = (only?: string[]) =>
  Object.entries(EXPERIMENTS).filter(([name]) => only?.includes(name) ?? true);

/** The runs that apply to a task. Only a guided one sees its aspects. */
export function experimentSystems({ category, aspects }: Record<string, unknown>, only?: string[]): System[] {
  const runs = chosen(only)
    .filter(([, { guided }]) => !guided || (category ?? aspects))
    .flatMap(([, { series }]) => series.flatMap(({ runs }) => runs));
  return Array.from(new Map(runs.map((run) => [systemName(run), run])), ([name, run]) => ({
    name,
    settings: { ...settingsOf(run), category: run.guided && category, aspects: run.guided && aspects },
  }));
}

/** An experiment that applied to no task has no result. */
export function resultsOf(tasks: ScoredTask[], only?: string[]) {
  return chosen(only).flatMap(([name, experiment]) => {
    const reports = experiment.series.map(({ runs, baseline }) => {
      const scored = tasks.map((task) => ({
        ...task,
        scores: runs.flatMap((run) => task.scores.filter(({ system }) => system === systemName(run))),
      }));
      return reportSets(
        scored.filter(({ scores }) => scores.length === runs.length),
        runs.map((run) => ({ name: run.name, settings: settingsOf(run) })),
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
