import type { SourceDocument } from "../../task/document.js";
import type { Mute } from "../../task/inputs.js";
import type { CheckedTask } from "../../task/task.js";
import { type Corpus, withCorpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import { termOf } from "../../text/tokens.js";
import { isFrom } from "./sources.js";

function holds(tokens: ArrayLike<number>, phrase: number[]): boolean {
  for (let start = 0; start + phrase.length <= tokens.length; start++) {
    if (termOf(tokens[start]) !== phrase[0]) continue;
    if (phrase.every((term, k) => termOf(tokens[start + k]) === term)) return true;
  }
  return false;
}

/** The documents of `current` that the user does not want to hear of. */
export function findMuted(task: CheckedTask, mute: Mute): SourceDocument[] {
  const language = resolveLanguage(task.language, task.abbreviations);
  return withCorpus({ ...task, previous: [] }, language, (corpus) => mutedIn(corpus, mute));
}

function mutedIn(corpus: Corpus, { words = [], sources = [] }: Mute): SourceDocument[] {
  const { tokens, offsets, documentStarts } = corpus;
  const phrases = words
    .map((phrase) => corpus.tokensOf(phrase).map(termOf))
    .filter(({ length }) => length > 0);
  return corpus.documents.filter((document, index) => {
    const title = corpus.tokensOf(document.title ?? "");
    const text = tokens.subarray(offsets[documentStarts[index]], offsets[documentStarts[index + 1]]);
    return (
      sources.some((source) => isFrom(document, source)) ||
      phrases.some((phrase) => holds(title, phrase) || holds(text, phrase))
    );
  });
}
