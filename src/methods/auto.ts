import { analyse } from "../content/analyse.js";
import { Shortlist } from "../content/shortlist.js";
import { BIGRAM_SIGNALS, SENTENCE_SIGNALS, type Signal } from "../content/signals.js";
import { WEIGHTS } from "../content/weights.js";
import type { TextMethod } from "./method.js";

/**
 * An unread bigram is worth this many times its probability, so that news beats background. The model, fitted
 * on ten read documents, takes having been read as a sign of importance; with fewer, that needs more offsetting.
 */
const unreadWorthAfter = (readDocuments: number) => Math.max(2.5, 14 / Math.max(readDocuments, 1));
/** An update has few unread bigrams. It is scored as if all were, and then favoured by this much. */
const UPDATE_FAVOUR = 1.2;
/** A sentence's gain is divided by this power of its length. */
const LENGTH_POWER = 0.85;
/** Where a topic or aspects leave few sentences to choose from, a fuller one is the better pick. */
const FOCUSED_LENGTH_POWER = 0.6;
/** What is left of the score of a sentence that has nothing of them. */
const OFF_FOCUS = 0.25;

/** The default: expected coverage of a fitted content model. It takes no options, so that it stays free to improve. */
export const auto: TextMethod<Record<never, never>> = {
  parameters: {},
  start(input) {
    const { model, genre, focus, report } = analyse(input);
    const weightOf = (signal: Signal) => WEIGHTS[signal][genre === "news" ? 0 : 1];
    const weights = { bigram: BIGRAM_SIGNALS.map(weightOf), sentence: SENTENCE_SIGNALS.map(weightOf) };
    const unreadWorth = unreadWorthAfter(input.corpus.readDocuments);
    const cover = model.cover(
      {
        ...weights,
        unreadWorth,
        lengthPower: focus ? FOCUSED_LENGTH_POWER : LENGTH_POWER,
      },
      input.corpus.words.slice(input.corpus.readCount),
    );
    const shortlist = new Shortlist(input, cover.readShares, UPDATE_FAVOUR * unreadWorth);
    let rankings = 0;
    return (picks) => {
      const scores = cover.rates(picks.picked);
      focus?.forEach((share, i) => {
        scores[i] *= OFF_FOCUS + (1 - OFF_FOCUS) * Math.sqrt(share);
      });
      return { ...shortlist.rank(scores, picks), report: rankings++ === 0 ? report : undefined };
    };
  },
};
