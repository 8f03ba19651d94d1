import type { Analysis } from "../../wasm/exports.js";
import { readReport } from "../../wasm/graph.js";
import type { CoreRanking, CorpusInput, Method, Picks } from "./method.js";

/** The one that assembly/content/analysis.ts solves to. */
const SALIENCE_TOLERANCE = 1e-2;

/** Has the core gather the signals of the models of `auto`. @internal */
export function analyse({ corpus, outline, topicMatch, aspectPrior }: CorpusInput): Analysis {
  const { workspace } = corpus;
  return workspace.core.newAnalysis(
    outline,
    topicMatch,
    aspectPrior ? workspace.putVector(aspectPrior.subarray(corpus.readCount)) : null,
  );
}

/** The default: see assembly/content/auto.ts. It takes no options, so that it stays free to improve. */
export const auto: Method<Record<never, never>, CorpusInput, Picks, CoreRanking> = {
  parameters: {},
  start(input) {
    const { workspace } = input.corpus;
    const { core } = workspace;
    const analysis = analyse(input);
    return {
      auto: core.newAutoRanking(analysis),
      report: readReport(workspace.getVector(core.salienceReport(analysis)), SALIENCE_TOLERANCE),
    };
  },
};
