import { commonRuns, topicMatches } from "../../wasm/smmr.js";
import type { TextInput, TextMethod } from "./method.js";
import { type PriorOptions, priorOf, priorParameters } from "./prior.js";

/** Scalable MMR (Boudin, El-Bèze and Torres-Moreno, 2008). */
export const smmr: TextMethod<PriorOptions> = {
  parameters: priorParameters,
  start(input, { leadBoost }) {
    const { graph } = input;
    const p = priorOf({ ...input, prior: input.prior ?? topicRelevance(input) }, leadBoost);
    const scores = commonRuns(graph).map((share, i) => p[graph.readCount + i] * Math.sqrt(1 - share));
    return () => ({ scores });
  },
};

/** The method's own measure of relevance, unless there is no topic that a current sentence matches. */
function topicRelevance({ graph, topic, corpus }: TextInput): Float64Array | undefined {
  if (topic.length === 0) return undefined;
  const { cosines, spellings } = topicMatches(graph, topic, corpus.vocabulary.stems());
  if (!cosines.some((cosine) => cosine > 0)) return undefined;
  return cosines.map((cosine, i) => 0.7 * cosine + 0.3 * spellings[i]);
}
