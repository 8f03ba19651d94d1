import { groupBy } from "../../task/group-by.js";
import { ENOUGH_GROUPS, type Standing, standingOf } from "./compare.js";
import type { Protocol, Scores } from "./score-task.js";
import type { Settings } from "./systems.js";

/** Where a task came from. */
export interface Origin {
  id?: string;
  line?: number;
  /** Sets are reported apart. Only TAC has them. */
  set?: string;
}

export type Skipped = Origin & { error: { code: string; message: string; field?: string } };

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
  skipped: Skipped[];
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
