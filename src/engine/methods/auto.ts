import { analyse } from "../content/analyse.js";
import { BIGRAM_SIGNALS, SENTENCE_SIGNALS, type Signal } from "../content/signals.js";
import { WEIGHTS } from "../content/weights.js";
import type { TextMethod } from "./method.js";

/** An unread bigram is worth this many times its probability, so that news beats background. */
const UNREAD_WORTH = 2.5;
/**
 * These signals take having been read as a sign of importance. That holds of what many documents keep saying,
 * so they are scaled down when fewer than `WELL_READ` were read.
 */
const FAMILIARITY: Signal[] = ["readDocuments", "unread", "freshWords"];
const WELL_READ = 8;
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
    const trust = Math.min(1, input.corpus.readDocuments / WELL_READ);
    const weightOf = (signal: Signal) =>
      WEIGHTS[signal][genre === "news" ? 0 : 1] * (FAMILIARITY.includes(signal) ? trust : 1);
    const weights = { bigram: BIGRAM_SIGNALS.map(weightOf), sentence: SENTENCE_SIGNALS.map(weightOf) };
    const cover = model.cover(
      {
        ...weights,
        unreadWorth: UNREAD_WORTH,
        lengthPower: focus ? FOCUSED_LENGTH_POWER : LENGTH_POWER,
      },
      input.corpus.words.slice(input.corpus.readCount),
      focus?.map((share) => OFF_FOCUS + (1 - OFF_FOCUS) * Math.sqrt(share)) ??
        new Float64Array(input.corpus.currentCount).fill(1),
    );
    return { cover, report };
  },
};
