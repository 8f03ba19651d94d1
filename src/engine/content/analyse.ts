import type { Analysis } from "../../wasm/exports.js";
import type { TextInput } from "../methods/method.js";

const NO_CUES: string[] = [];

/** Has the core gather the signals of the models of `auto`. */
export function analyse({ corpus, outline, topicMatch, aspectPrior }: TextInput): Analysis {
  const { workspace } = corpus;
  return workspace.core.newAnalysis(
    outline,
    topicMatch,
    corpus.vocabulary.stemBits(corpus.language.pack.cues?.kinds ?? NO_CUES),
    aspectPrior ? workspace.putVector(aspectPrior.subarray(corpus.readCount)) : null,
  );
}
