import { checkLimit, fixed, type TextInput, type TextMethod } from "./method.js";
import { leadBoost, priorOf } from "./prior.js";

const MAX_TOPIC_TERMS = 500;

/** Scalable MMR (Boudin, El-Bèze and Torres-Moreno, 2008). */
export const smmr: TextMethod<{ leadBoost: number }> = {
  parameters: { leadBoost },
  start(input, { leadBoost }) {
    const { workspace, pointer, readCount } = input.graph;
    const p = priorOf({ ...input, prior: topicRelevance(input) }, leadBoost);
    const runs = workspace.getVector(workspace.core.commonRuns(pointer), readCount);
    return fixed({ scores: runs.map((run, i) => p[readCount + i] * Math.sqrt(1 - run)) });
  },
};

/** The method's own measure, by term counts and by spelling, unless there is no topic that a current sentence matches. */
function topicRelevance({
  graph: { workspace, pointer },
  topic,
  corpus,
}: TextInput): Float64Array | undefined {
  if (topic.length === 0) return undefined;
  const { core } = workspace;
  const distinct = [...new Set(topic)];
  checkLimit("smmr", distinct.length, MAX_TOPIC_TERMS, "distinct topic terms", "mmr");
  const cosines = workspace.getVector(core.frequencyCosines(pointer, workspace.putInts(topic)));
  if (!cosines.some((cosine) => cosine > 0)) return undefined;
  const letters: number[] = [];
  const offsets = [0];
  for (const stem of corpus.vocabulary.stems()) {
    for (const letter of stem) letters.push(letter.codePointAt(0) as number);
    offsets.push(letters.length);
  }
  const stems = core.newRows(workspace.putInts(offsets), workspace.putInts(letters));
  const spellings = workspace.getVector(core.spellingMatches(pointer, workspace.putInts(distinct), stems));
  return cosines.map((cosine, i) => 0.7 * cosine + 0.3 * spellings[i]);
}
