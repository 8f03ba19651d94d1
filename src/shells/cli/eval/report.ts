import { ENOUGH_GROUPS, type Standing, standingOf } from "../../../research/eval/compare.js";
import type { Protocol, Scores } from "../../../research/eval/score-task.js";
import { groupBy } from "../../../task/group-by.js";
import type { Failure } from "../../node/failure.js";
import type { Settings } from "../flags.js";
import type { Origin } from "./tasks.js";

export interface NamedSystem {
  name: string;
  /** `null` for a file of summaries. */
  settings: Settings | null;
}

export interface SetReport {
  name: string | null;
  tasks: number;
  groups: number;
  fewGroups: boolean;
  systems: (NamedSystem & Standing)[];
}

export interface Report {
  protocol: Protocol;
  sets: SetReport[];
  skipped: (Origin & { error: Failure })[];
}

/** All that is kept of a task. */
export interface ScoredTask {
  set?: string;
  group: unknown;
  scores: Scores[];
}

/** A task without a group is a group of its own. */
function groupKey(task: ScoredTask): unknown {
  return task.group === undefined || task.group === null ? task : JSON.stringify(task.group);
}

export function reportSets(scored: ScoredTask[], systems: NamedSystem[]): SetReport[] {
  return Array.from(
    groupBy(scored, ({ set }) => set ?? null),
    ([name, tasks]) => {
      const groups = Array.from(groupBy(tasks, groupKey).values(), (group) =>
        group.map(({ scores }) => scores),
      );
      return {
        name,
        tasks: tasks.length,
        groups: groups.length,
        fewGroups: groups.length < ENOUGH_GROUPS,
        systems: systems.map((system, index) => ({ ...system, ...standingOf(index, groups) })),
      };
    },
  );
}
