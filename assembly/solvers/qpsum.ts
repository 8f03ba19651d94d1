import { mark, release } from "../arena";
import { UpdateGraph } from "../graph/update-graph";
import { Vector } from "../slice";
import { dual } from "./dual";
import { newton } from "./newton";
import { Objective, Weights } from "./objective";
import { Progress } from "./progress";

/** Solves QPSum (equations 36 and 37) into f, starting from the scores that f holds. */
export function qpsum(
  graph: UpdateGraph,
  prior: Vector,
  weights: Weights,
  byDual: bool,
  f: Vector,
  progress: Progress,
): void {
  const scratch = mark();
  const objective = new Objective(graph, prior, weights);
  progress.edgesPruned = objective.edgesPruned;
  if (byDual) dual(objective, f, progress);
  else newton(objective, f, progress);
  release(scratch);
}
