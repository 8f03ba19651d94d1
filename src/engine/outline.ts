import type { Corpus } from "../text/corpus.js";
import { CAPITAL, contentTerms, STOP, termOf } from "../text/tokens.js";
import type { Outline, Topic } from "../wasm/exports.js";

const QUESTION_MARKS = ["?", "？", "؟"];
const NO_CUES: string[] = [];

/** Has the core work out what each current sentence is in its document. */
export function outlineOf(corpus: Corpus): Outline {
  const cueWords = corpus.vocabulary.stemBits(corpus.language.pack.cues?.kinds ?? NO_CUES);
  return corpus.workspace.core.newOutline(corpus.pointer, cueWords);
}

/** Has the core find where the current sentences meet a topic. `tokens` are the topic's. */
export function matchTopic(
  corpus: Corpus,
  outline: Outline,
  topic: string,
  tokens: readonly number[],
): Topic {
  const { workspace, vocabulary } = corpus;
  const asking = topic === "" ? [] : vocabulary.find(corpus.language.pack.cues?.requests ?? "");
  const subject = [...new Set(contentTerms(tokens))].filter((term) => !asking.includes(term));
  const capitals = subject.map((term) =>
    Number(tokens.some((token) => termOf(token) === term && token & CAPITAL)),
  );
  const asks = topic !== "" && isQuestion(corpus, topic, tokens);
  return workspace.core.newTopic(outline, workspace.putInts(subject), workspace.putInts(capitals), asks);
}

function isQuestion({ vocabulary, language }: Corpus, topic: string, tokens: readonly number[]): boolean {
  if (QUESTION_MARKS.some((mark) => topic.includes(mark))) return true;
  const openers = vocabulary.find(language.pack.cues?.questions ?? "");
  // "WHO" is a name, which the scanner shows by not making it a stop word.
  if (tokens[0] & STOP && openers.includes(termOf(tokens[0]))) return true;
  const anywhere = vocabulary.find(language.pack.questionWords ?? "");
  return tokens.some((token) => anywhere.includes(termOf(token)));
}
