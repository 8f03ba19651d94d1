import { SentenceGraph } from "../graph/sentence-graph";
import { Random } from "../random";
import { newVector, Vector } from "../slice";
import { sum } from "../vectors";
import { Progress } from "./progress";

/** The share of a topic's words that stays with its anchors. Unanchored, a topic drifts to any cluster. */
const ANCHOR_SHARE: f64 = 0.8;
/** Every sentence is given this many background words, so that a short one cannot be all aspect. */
const BACKGROUND_WORDS: f64 = 2;
/** A count that decays past this is zero, before it turns subnormal and slow. */
const NEGLIGIBLE: f64 = 1e-30;

/**
 * pLSA by EM, with sentences for documents, a topic for each aspect, and a background topic fixed at the
 * terms' frequencies. Tables hold a row for each term or sentence and a column for each aspect.
 *
 * `anchors` weighs the terms that define each aspect, and `cues` credits a sentence with extra words of it.
 * P(aspect | sentence) is left in `mixture`. An iteration is one EM step; the residual is Σ |Δ mixture| / Σ mixture.
 */
export function plsa(
  graph: SentenceGraph,
  aspects: i32,
  anchors: Vector,
  cues: Vector,
  mixture: Vector,
  progress: Progress,
): void {
  const sentences = graph.sentences;
  const terms = sentences.items;
  const background = newVector(graph.termCount);
  for (let k = 0; k < terms.length; k++) background[terms[k]] += 1 / f64(terms.length);

  const anchored = newVector(anchors.length);
  for (let cell = 0; cell < anchors.length; cell++)
    if (background[cell / aspects] > 0) anchored[cell] = anchors[cell];
  scaleColumns(anchored, aspects, ANCHOR_SHARE);
  const topics = anchored.clone();
  // EM never revives a zero, so a topic that has anchors starts with some of every term.
  const free = newVector(aspects);
  for (let cell = 0; cell < topics.length; cell++)
    if (anchored[cell] > 0) free[cell % aspects] = 1 - ANCHOR_SHARE;
  for (let cell = 0; cell < topics.length; cell++)
    topics[cell] += free[cell % aspects] * background[cell / aspects];
  const random = new Random(1);
  for (let cell = 0; cell < mixture.length; cell++) mixture[cell] = (0.45 + 0.1 * random.next()) / aspects;

  const termCounts = newVector(anchors.length);
  const counts = newVector(aspects);
  let change: f64;
  do {
    change = 0;
    termCounts.clear();
    for (let i = 0; i < graph.count; i++) {
      const row = i * aspects;
      let rest = 1.0;
      let total = f64(sentences.size(i)) + BACKGROUND_WORDS;
      for (let a = 0; a < aspects; a++) {
        rest -= mixture[row + a];
        counts[a] = cues[row + a];
        total += cues[row + a];
      }
      // E: share each word among the topics.
      for (let k = sentences.start(i); k < sentences.end(i); k++) {
        const column = terms[k] * aspects;
        let likelihood = rest * background[terms[k]];
        for (let a = 0; a < aspects; a++) likelihood += mixture[row + a] * topics[column + a];
        const inverse = 1 / likelihood;
        for (let a = 0; a < aspects; a++) {
          const share = mixture[row + a] * topics[column + a] * inverse;
          counts[a] += share;
          termCounts[column + a] += share;
        }
      }
      // M: the sentence's mixture, then the topics.
      for (let a = 0; a < aspects; a++) {
        const next = counts[a] > NEGLIGIBLE ? counts[a] / total : 0;
        change += abs(next - mixture[row + a]);
        mixture[row + a] = next;
      }
    }
    scaleColumns(termCounts, aspects, 1 - ANCHOR_SHARE);
    for (let cell = 0; cell < topics.length; cell++) topics[cell] = anchored[cell] + termCounts[cell];
    progress.iterations++;
  } while (!progress.done(change / max(sum(mixture), 1)));
}

/** Makes each column that is not all zero add up to `total`. */
function scaleColumns(table: Vector, columns: i32, total: f64): void {
  for (let c = 0; c < columns; c++) {
    let held = 0.0;
    for (let cell = c; cell < table.length; cell += columns) held += table[cell];
    const factor = held > 0 ? total / held : 0;
    for (let cell = c; cell < table.length; cell += columns) table[cell] *= factor;
  }
}
