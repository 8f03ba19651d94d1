import type { SourceDocument } from "../../task/document.js";
import { TidingsError } from "../../task/errors.js";
import type { CheckedTask } from "../../task/task.js";
import type { Limits } from "../../task/types.js";
import { Archive } from "./archive.js";
import type { Memory } from "./memory.js";

/** About 55,000 articles. The saved form must fit in one string, which JavaScript limits to twice this. */
const CAPACITY = { characters: 250_000_000, documents: 500_000 };

function checkRoom(name: keyof Limits, size: number, most: number): void {
  if (size <= most) return;
  throw new TidingsError(
    "limit-exceeded",
    `The memory is full: it holds at most ${most} ${name}. Forget old documents, with --keep or forget().`,
    { field: `limits.${name}` },
  );
}

/** Refuses documents that would take a memory past its capacity, or past the `limits` that a caller set. */
export function checkCapacity(
  memory: Memory,
  documents: readonly SourceDocument[],
  splitting: Pick<CheckedTask, "language" | "abbreviations">,
  limits: Limits = {},
): void {
  const changed = documents.filter(({ id, text }) => memory.get(id)?.text !== text);
  const replaced = changed.flatMap(({ id }) => memory.get(id) ?? []);
  const [added, removed] = [new Archive(changed), new Archive(replaced)];
  const sizeAfter = (sizeOf: (archive: Archive) => number) =>
    sizeOf(memory.archive) + sizeOf(added) - sizeOf(removed);
  checkRoom(
    "documents",
    memory.size + changed.length - replaced.length,
    limits.documents ?? CAPACITY.documents,
  );
  checkRoom(
    "characters",
    sizeAfter(({ characters }) => characters),
    limits.characters ?? CAPACITY.characters,
  );
  if (limits.sentences)
    checkRoom(
      "sentences",
      sizeAfter((archive) => archive.sentenceCount(splitting)),
      limits.sentences,
    );
}
