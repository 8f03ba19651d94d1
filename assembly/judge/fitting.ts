// Shows `npm run fit` the signals that the model is given, for a task of one current sentence.
import { newVector, Vector } from "../slice";
import { Judge } from "./judge";
import { READ } from "./search";

/** Empty where the model does not decide. */
export function knownSignals(judge: Judge): Vector {
  const sentence = judge.corpus.readCount;
  judge.search.findClosest(sentence, READ);
  if (!judge.evidence.isPromising(sentence)) return newVector(0);
  judge.evidence.weigh(sentence);
  return judge.evidence.isNews ? newVector(0) : judge.evidence.model.signals;
}
