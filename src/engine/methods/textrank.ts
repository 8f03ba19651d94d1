import { checkLimit, damped, fixed, graphMethod } from "./method.js";

const MAX_PAIRS = 5e7;

/** TextRank (Mihalcea and Tarau, 2004) over the current sentences. */
export const textrank = graphMethod(damped(0.85), {
  start({ graph }, options) {
    const { core } = graph.workspace;
    const w = core.newTextRankGraph(graph.pointer);
    checkLimit(
      "textrank",
      core.textRankPairs(w),
      MAX_PAIRS,
      "pairs of sentence lengths that share a term",
      "lexrank",
    );
    return fixed(graph.solve(options, (f, progress) => core.textRank(w, options.damping, f, progress)));
  },
});
