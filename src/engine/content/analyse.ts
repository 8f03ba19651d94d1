import type { Analysis } from "../../wasm/exports.js";
import type { TextInput } from "../methods/method.js";

/** In the order of their bits in assembly/content/cues.ts, which follow one for each weekday. */
const CUES = ["today", "past", "personal", "speech", "events"] as const;

const cueLists = new WeakMap<object, string[]>();

/** Has the core gather the signals of the models of `auto`. */
export function analyse({ corpus, outline, topicMatch, aspectPrior }: TextInput): Analysis {
  const { workspace } = corpus;
  const { pack } = corpus.language;
  const { cues } = pack;
  const lists =
    cueLists.get(pack) ??
    (cues ? [...cues.weekdays.split(" "), ...CUES.map((name) => cues[name] ?? "")] : []);
  cueLists.set(pack, lists);
  return workspace.core.newAnalysis(
    outline,
    topicMatch,
    corpus.vocabulary.stemBits(lists),
    aspectPrior ? workspace.putVector(aspectPrior.subarray(corpus.readCount)) : null,
  );
}
