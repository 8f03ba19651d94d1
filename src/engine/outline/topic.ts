import type { Corpus } from "../../text/corpus.js";
import { STOP, termOf } from "../../text/tokens.js";
import type { Outline, Topic } from "../../wasm/exports.js";

const QUESTION_MARKS = ["?", "？", "؟"];

/** Has the core find where the current sentences meet a topic. `tokens` are the topic's. */
export function matchTopic(
  corpus: Corpus,
  outline: Outline,
  topic: string,
  tokens: readonly number[],
): Topic {
  const { workspace, vocabulary } = corpus;
  const { requests = "", questions = "" } = topic === "" ? {} : (corpus.language.pack.cues ?? {});
  // "WHO" is a name, which the scanner shows by not making it a stop word.
  const opensWithQuestion =
    (tokens[0] & STOP) !== 0 && vocabulary.find(questions).includes(termOf(tokens[0]));
  const anywhere = vocabulary.find(topic === "" ? "" : (corpus.language.pack.questionWords ?? ""));
  const isQuestion =
    opensWithQuestion ||
    tokens.some((token) => anywhere.includes(termOf(token))) ||
    QUESTION_MARKS.some((mark) => topic.includes(mark));
  const asking = vocabulary.find(requests);
  const subject = tokens.filter((token) => !(token & STOP) && !asking.includes(termOf(token))).map(termOf);
  return workspace.core.newTopic(outline, workspace.putInts([...new Set(subject)]), isQuestion);
}
