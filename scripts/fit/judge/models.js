// Fits the two models. Hiding news is worse than showing a repeat, so after the fit each bias is lowered until the
// share of wrong verdicts on the training examples is as small as allowed here.
import { KNOWN_SIGNALS } from "../../../src/engine/judge/signals.js";
import { fitLogistic } from "../logistic.js";

export const SETS = ["documents", "facts", "paraphrases", "headlines"];
/** The share of the sentences that add something which may be taken for known, as a mean of the sets. */
const HIDDEN_NEWS = 0.073;

const dot = (x, weights) => weights.reduce((sum, weight, k) => sum + weight * x[k], 0);
const count = (examples, set, y) => examples.filter((one) => one.set === set && one.y === y).length;

function named(signals, weights, shift) {
  const rounded = (value) => Number(value.toFixed(2));
  return Object.fromEntries(signals.map((name, k) => [name, rounded(weights[k] - (k === 0 ? shift : 0))]));
}

/** The log odds above which the wrong examples, each `{ odds, share }`, have no more than this share. */
function cutFor(wrong, allowed) {
  let total = 0;
  for (const { odds, share } of wrong.sort((a, b) => b.odds - a.odds)) {
    total += share;
    if (total > allowed) return odds + 0.01;
  }
  return 0;
}

export function fitKnown(examples) {
  // Each set, and within it each label, counts the same, but for the few documents.
  const sizes = Object.fromEntries(SETS.map((set) => [set, [0, 1].map((y) => count(examples, set, y))]));
  const weightOf = ({ set, y }) =>
    set === "revisions" ? 0.7 : (set === "documents" ? 300 : 1000) / sizes[set][y];
  const decided = examples.filter(({ x }) => x.length > 0).map((one) => ({ ...one, weight: weightOf(one) }));
  const weights = fitLogistic(decided, [...KNOWN_SIGNALS.keys()], 0.5);
  const wrong = examples
    .filter(({ set, y, x, isRepeat }) => set !== "revisions" && y === 0 && (isRepeat || x.length > 0))
    .map(({ set, x, isRepeat }) => ({
      odds: isRepeat ? Number.MAX_VALUE : dot(x, weights),
      share: 1 / (SETS.length * sizes[set][0]),
    }));
  return named(KNOWN_SIGNALS, weights, cutFor(wrong, HIDDEN_NEWS));
}
