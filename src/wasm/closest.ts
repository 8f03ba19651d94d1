import type { Graph } from "./graph.js";
import { checkLimit } from "./limit.js";

const MAX_PAIRS = 1e9;

/** Each current sentence's highest cosine with a read or picked one, as picks are added. */
export function closestCosines(graph: Graph, method: string): (picked: readonly number[]) => Float64Array {
  const { workspace, pointer, readCount } = graph;
  const { core } = workspace;
  const what = "pairs of a read and a new sentence that share a term";
  checkLimit(method, core.crossPairs(pointer), MAX_PAIRS, what, "qpsum");
  const closest = core.newVector(graph.count);
  core.raiseClosest(pointer, 0, readCount, closest);
  let applied = 0;
  return (picked) => {
    while (applied < picked.length) {
      const sentence = readCount + picked[applied++];
      core.raiseClosest(pointer, sentence, sentence + 1, closest);
    }
    return workspace.getVector(closest, readCount);
  };
}
