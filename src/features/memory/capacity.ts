import { lengthOf, type SourceDocument } from "../../task/document.js";
import { TidingsError } from "../../task/errors.js";
import { NO_LIMITS } from "../../task/limits.js";
import type { CheckedTask } from "../../task/task.js";
import type { Limits } from "../../task/types.js";
import { withCorpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import type { Memory } from "./memory.js";

/** About 55,000 articles. The saved form must fit in one string, which JavaScript limits to twice this. */
const CAPACITY = { ...NO_LIMITS, characters: 250_000_000, documents: 500_000 };

/** Refuses documents that would take a memory past its capacity, or past the `limits` that a caller set. */
export function checkCapacity(
  memory: Memory,
  documents: readonly SourceDocument[],
  { language, abbreviations, stopWords }: CheckedTask,
  limits: Limits = {},
): void {
  const changed = documents.filter(({ id, text }) => memory.get(id)?.text !== text);
  const replaced = changed.flatMap(({ id }) => memory.get(id) ?? []);
  const { history } = memory;
  const check = (name: keyof typeof CAPACITY, size: number) => {
    const most = limits[name] ?? CAPACITY[name];
    const message = `The memory is full: it holds at most ${most} ${name}. Forget old documents, with --keep or forget().`;
    if (size > most) throw new TidingsError("limit-exceeded", message, { field: `limits.${name}` });
  };
  check("documents", memory.size + changed.length - replaced.length);
  check("characters", history.characters + lengthOf(changed) - lengthOf(replaced));
  if (!limits.sentences) return;
  const source = {
    remembered: { history },
    previous: changed,
    current: replaced,
    stopWords,
    limits: NO_LIMITS,
  };
  withCorpus(source, resolveLanguage(language, abbreviations), (corpus) =>
    check("sentences", corpus.readCount - corpus.currentCount),
  );
}
