import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import { summarize } from "../dist/index.js";

/** wink-nlp has no notion of what was read, so it gets `current` only. */
function rankWithWink(pipe) {
  const nlp = winkNLP(model, pipe);
  return (task) => {
    const documents = [task.current].flat();
    const text = documents.map((document) => document.text ?? document).join("\n\n");
    return () => nlp.readDoc(text).out(nlp.its.sentenceWiseImportance);
  };
}

/** `prepare` is not timed. It gives the call that is, which starts from raw text. tidings comes first. */
export const contenders = [
  { name: "tidings summarize", prepare: (task) => () => summarize(task) },
  { name: "wink-nlp sentenceWiseImportance, default pipeline", prepare: rankWithWink() },
  // Sentence boundaries and parts of speech are all that its ranking reads.
  { name: "wink-nlp sentenceWiseImportance, sbd and pos only", prepare: rankWithWink(["sbd", "pos"]) },
];
