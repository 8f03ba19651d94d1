// Shows `npm run fit` the signals that the two models are given, for a task of one current sentence.
import { newVector, Vector } from "../slice";
import { Judge } from "./judge";
import { hasFigure, NO_LINK } from "./linker";
import { READ } from "./search";
import { QUANTITY } from "./statement";

/** Empty where the model does not decide. */
export function knownSignals(judge: Judge): Vector {
  const sentence = judge.corpus.readCount;
  judge.search.findClosest(sentence, READ);
  if (!judge.evidence.isPromising(sentence)) return newVector(0);
  judge.evidence.weigh(sentence);
  return judge.evidence.isNews ? newVector(0) : judge.evidence.model.signals;
}

/** One row after another, for each pair of figures that the last read sentence and the current one could link. */
export function linkSignals(judge: Judge): Vector {
  const linker = judge.links.linker;
  const later = judge.reader.later(judge.corpus.readCount);
  const earlier = judge.reader.earlier(judge.corpus.readCount - 1);
  const width = linker.signals.length;
  const rows = newVector(width * later.quantityCount * earlier.quantityCount);
  let length = 0;
  for (let i = 0; i < later.count; i++) {
    if (later[i].kind !== QUANTITY || hasFigure(earlier, later[i])) continue;
    for (let j = 0; j < earlier.count; j++) {
      if (linker.odds(earlier, j, later, i) === NO_LINK) continue;
      for (let k = 0; k < width; k++) rows[length++] = linker.signals[k];
    }
  }
  return rows.truncate(length);
}
