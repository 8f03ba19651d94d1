import { damped, fixed, graphMethod } from "./method.js";

/** Continuous LexRank (Erkan and Radev, 2004): a plain walk over the current sentences. It has no topic. */
export const lexrank = graphMethod(damped(0.85), {
  start({ graph, prior, aspectPrior }, options) {
    const { workspace, pointer, count } = graph;
    const r = workspace.putVector(prior ?? aspectPrior ?? new Float64Array(count).fill(1));
    const exponent = workspace.core.newVector(count);
    return fixed(
      graph.solve(options, (f, progress) =>
        workspace.core.walk(pointer, false, r, exponent, options.damping, 1, f, progress),
      ),
    );
  },
});
