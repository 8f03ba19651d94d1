import { inputName } from "../../../formats/document.js";
import type { Protocol } from "../../../research/eval/score-task.js";
import type { Variant } from "../../../research/eval/systems.js";
import { invalid, isRecord, show } from "../../../task/check.js";
import { TidingsError } from "../../../task/errors.js";
import { describeFailure, type Failure } from "../../node/failure.js";
import { inOrder } from "../../node/in-order.js";
import { parseLine, readLines } from "../../node/json-lines.js";
import { readTac } from "../../node/tac.js";
import type { PoolFlags } from "../flags.js";
import { EXIT_FAILED, UsageError } from "../output.js";
import { clearProgress, interrupt, readTracked, showProgress } from "../progress.js";
import { startWorkers } from "../workers.js";

export interface EvalFlags
  extends PoolFlags,
    Partial<Record<"out" | "parser" | "pyramids" | "tacDocuments" | "tacReferences" | "tacSet", string>> {
  method?: Variant[];
  sweep?: Variant[][];
  summaries?: string[];
  protocol: Protocol;
  json?: boolean;
  explain?: boolean;
}

/** Where a task came from. */
export interface Origin {
  id?: string;
  line?: number;
  /** Only TAC has sets, and names for its summaries' files. */
  set?: string;
  fileName?: string;
}

type Readable = Origin & { task: Record<string, unknown> };
type Skipped = Origin & { error: Failure };
export type Entry = Readable | Skipped;

export type Scored<Scores> = Origin & { references: unknown; group: unknown; scores: Scores };

export async function* readTaskFile(path: string): AsyncGenerator<Entry> {
  for await (const line of readLines(readTracked(path))) {
    try {
      const task = parseLine(line);
      if (!isRecord(task)) throw invalid("task", 'an object with "current"', task);
      yield { id: typeof task.id === "string" ? task.id : undefined, line: line.number, task };
    } catch (error) {
      yield { line: line.number, error: describeFailure(error) };
    }
  }
}

/** The tasks of a JSON Lines file, or of the TAC corpus whose topics file it is. */
async function* readTasks(path: string, flags: EvalFlags): AsyncGenerator<Entry> {
  const { tacDocuments: documents, tacReferences: references, tacSet } = flags;
  if ((documents ?? references ?? tacSet) === undefined) return yield* readTaskFile(path);
  if (documents === undefined || references === undefined)
    throw new UsageError("reading TAC takes both --tac-documents and --tac-references");
  for await (const given of readTac({ topics: path, documents, references }, interrupt)) {
    const task = given as { id: string; meta: string };
    const set = task.id.slice(-1);
    if (set === (tacSet ?? set)) yield { id: task.id, set, fileName: task.meta, task };
  }
}

export function placeOf({ id, line }: Origin): string {
  if (line === undefined) return `task ${show(id)}`;
  return id === undefined ? `line ${line}` : `line ${line} (${show(id)})`;
}

/**
 * Runs a job of ../worker.ts for each task, on the input that `inputOf` makes. A task that fails is left out for all
 * systems, so all means cover the same tasks.
 */
export async function scoreAll<Scores>(
  path: string,
  flags: EvalFlags,
  job: string,
  inputOf: (entry: Readable) => unknown,
) {
  const pool = startWorkers(flags);
  const results = inOrder(
    readTasks(path, flags),
    pool.size,
    async (entry): Promise<Scored<Scores> | Skipped> => {
      if ("error" in entry) return entry;
      const { task, fileName, ...origin } = entry;
      return pool.run<Scores>(job, inputOf(entry)).then(
        (scores) => ({ ...origin, fileName, group: task.group, references: task.references, scores }),
        (error) => ({ ...origin, error: describeFailure(error) }),
      );
    },
  );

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
