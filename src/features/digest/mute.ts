import type { SourceDocument } from "../../task/document.js";
import type { Mute } from "../../task/inputs.js";
import type { CheckedTask } from "../../task/task.js";
import { termOf } from "../../text/tokens.js";
import { scan, sentencesOf, tokensOf } from "../scan.js";
import { isFrom } from "./sources.js";

function hasPhrase(tokens: ArrayLike<number>, phrase: number[]): boolean {
  for (let start = 0; start + phrase.length <= tokens.length; start++) {
    if (phrase.every((token, k) => termOf(tokens[start + k]) === termOf(token))) return true;
  }
  return false;
}

/** The documents of `current` that the user does not want to hear of. */
export function findMuted(task: CheckedTask, { words = [], sources = [] }: Mute): SourceDocument[] {
  const text = scan(task.current, task, words);
  const phrases = text.phrases.filter(({ length }) => length > 0);
  const isMuted = (tokens: ArrayLike<number>) => phrases.some((phrase) => hasPhrase(tokens, phrase));
  return task.current.filter(
    (document, index) =>
      sources.some((source) => isFrom(document, source)) ||
      isMuted(text.titles[index]) ||
      sentencesOf(text, index).some((sentence) => isMuted(tokensOf(text, sentence))),
  );
}
