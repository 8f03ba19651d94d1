import { damped, graphMethod } from "./method.js";
import { leadBoost, priorOf } from "./prior.js";

/** Manifold ranking with sink points (Du et al., 2010): what was read or picked absorbs score. */
export const mrsp = graphMethod(
  { ...damped(0.85), leadBoost },
  {
    start(input, options) {
      const { workspace, pointer, count, readCount } = input.graph;
      const p = workspace.putVector(priorOf(input, options.leadBoost));
      const scores = workspace.core.newVector(count);
      return ({ picked }) => {
        const sinks = workspace.putInts(picked.map((candidate) => readCount + candidate));
        return input.graph.solve(
          options,
          (f, progress) => workspace.core.mrsp(pointer, p, sinks, options.damping, f, progress),
          scores,
        );
      };
    },
  },
);
