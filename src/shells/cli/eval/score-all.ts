import { inputName } from "../../../formats/document.js";
import type { Origin, Skipped } from "../../../research/eval/report.js";
import { show } from "../../../task/check.js";
import { TidingsError } from "../../../task/errors.js";
import { describeFailure } from "../../node/failure.js";
import { inOrder } from "../../node/in-order.js";
import type { PoolFlags } from "../flags.js";
import { EXIT_FAILED } from "../output.js";
import { clearProgress, interrupt, showProgress } from "../progress.js";
import { startWorkers } from "../workers.js";
import type { Entry } from "./tasks.js";

export interface Scored<Scores> extends Origin {
  fileName?: string;
  references: unknown;
  group: unknown;
  scores: Scores;
}

export function placeOf({ id, line }: Origin): string {
  if (line === undefined) return `task ${show(id)}`;
  return id === undefined ? `line ${line}` : `line ${line} (${show(id)})`;
}

/** A job of ../worker.ts, and its input. */
export type Job = (entry: Origin & { task: Record<string, unknown> }) => [name: string, input: unknown];

/** Runs a job for each task. A task that fails is left out for all systems, so all means cover the same tasks. */
export async function scoreAll<Scores>(
  path: string,
  entries: AsyncIterable<Entry>,
  job: Job,
  flags: PoolFlags,
) {
  const pool = startWorkers(flags);
  const results = inOrder(entries, pool.size, (entry): Promise<Scored<Scores> | Skipped> => {
    const { id, line, set, fileName } = entry;
    if ("error" in entry) return Promise.resolve({ id, line, set, error: entry.error });
    return pool.run<Scores>(...job(entry)).then(
      (scores) => ({
        id,
        line,
        set,
        fileName,
        group: entry.task.group,
        references: entry.task.references,
        scores,
      }),
      (error) => ({ id, line, set, error: describeFailure(error) }),
    );
  });

  const scored: Scored<Scores>[] = [];
  const skipped: Skipped[] = [];
  try {
    for await (const result of results) {
      if ("error" in result) {
        skipped.push(result);
        interrupt(`left out ${placeOf(result)}: ${result.error.message}`);
        process.exitCode = EXIT_FAILED;
      } else scored.push(result);
      showProgress(scored.length + skipped.length);
    }
  } finally {
    clearProgress();
  }
  if (scored.length === 0)
    throw new TidingsError("invalid-value", `${inputName(path)} has no task that could be scored`);
  return { scored, skipped };
}

/** The entries of one TAC set, or all if none is named. */
export async function* ofSet(
  entries: AsyncIterable<Entry>,
  set?: string,
  passOver?: (entry: Entry) => void,
): AsyncGenerator<Entry> {
  for await (const entry of entries) {
    if (!set || entry.set === set) yield entry;
    else passOver?.(entry);
  }
}
