import type { Graph } from "./graph.js";
import { checkLimit } from "./limit.js";

const MAX_TOPIC_TERMS = 500;

/** How well each sentence matches a topic that is not empty, by term counts and by spelling. 0 for a read one. */
export function topicMatches(
  { workspace, pointer }: Graph,
  topic: readonly number[],
  stems: readonly string[],
): { cosines: Float64Array; spellings: Float64Array } {
  const { core } = workspace;
  const distinct = [...new Set(topic)];
  checkLimit("smmr", distinct.length, MAX_TOPIC_TERMS, "distinct topic terms", "mmr");
  const letters: number[] = [];
  const offsets = [0];
  for (const stem of stems) {
    for (const letter of stem) letters.push(letter.codePointAt(0) as number);
    offsets.push(letters.length);
  }
  const rows = core.newRows(workspace.putInts(offsets), workspace.putInts(letters));
  return {
    cosines: workspace.getVector(core.frequencyCosines(pointer, workspace.putInts(topic))),
    spellings: workspace.getVector(core.spellingMatches(pointer, workspace.putInts(distinct), rows)),
  };
}

/** Each current sentence's longest run of content words that a read one has too, as a share of its own. */
export function commonRuns({ workspace, pointer, readCount }: Graph): Float64Array {
  return workspace.getVector(workspace.core.commonRuns(pointer), readCount);
}
