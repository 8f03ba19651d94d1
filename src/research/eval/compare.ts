import { bootstrap, type Estimate } from "./bootstrap.js";
import type { PyramidScores } from "./pyramid.js";
import type { RougeScores, Score } from "./references.js";
import type { Scores } from "./score-task.js";

/** With fewer groups than this, a percentile bootstrap's intervals are much too narrow. */
export const ENOUGH_GROUPS = 10;

export interface Estimates extends Record<keyof RougeScores, Record<keyof Score, Estimate>> {
  /** Absent unless every task has the measure. */
  basicElements?: Record<keyof Score, Estimate>;
  pyramid?: Record<keyof PyramidScores, Estimate>;
  novelRouge2: Estimate;
  repeated: Estimate;
  words: Estimate;
  milliseconds: Estimate | null;
}

export interface Standing {
  scores: Estimates;
  /** This system less the first, task by task; `null` for the first itself. */
  difference: Estimates | null;
}

/** Scores by group, then task, then system. */
export type GroupedScores = readonly (readonly (readonly Scores[])[])[];

type Measure = (scores: Scores) => number;

function estimateAll(estimate: (measure: Measure) => Estimate): Estimates {
  const parts = (name: keyof RougeScores | "basicElements") => ({
    recall: estimate((scores) => scores[name]?.recall ?? NaN),
    precision: estimate((scores) => scores[name]?.precision ?? NaN),
    f: estimate((scores) => scores[name]?.f ?? NaN),
  });
  const basicElements = parts("basicElements");
  const [original, modified] = (["original", "modified"] as const).map((part) =>
    estimate(({ pyramid }) => pyramid?.[part] ?? NaN),
  );
  const time = estimate((scores) => scores.milliseconds ?? NaN);
  return {
    rouge1: parts("rouge1"),
    rouge2: parts("rouge2"),
    rougeSU4: parts("rougeSU4"),
    rougeL: parts("rougeL"),
    ...(!Number.isNaN(basicElements.f.mean) && { basicElements }),
    ...(!Number.isNaN(modified.mean) && { pyramid: { original, modified } }),
    novelRouge2: estimate((scores) => scores.novelRouge2),
    repeated: estimate((scores) => scores.repeated),
    words: estimate((scores) => scores.words),
    milliseconds: Number.isNaN(time.mean) ? null : time,
  };
}

/** How the system at this index did, alone and against the first. */
export function standingOf(system: number, groups: GroupedScores): Standing {
  const over = (value: (task: readonly Scores[]) => number) =>
    bootstrap(groups.map((tasks) => tasks.map(value)));
  const alone = (measure: Measure) => over((task) => measure(task[system]));
  const paired = (measure: Measure) => over((task) => measure(task[system]) - measure(task[0]));
  return { scores: estimateAll(alone), difference: system === 0 ? null : estimateAll(paired) };
}
