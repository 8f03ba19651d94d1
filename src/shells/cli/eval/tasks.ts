import { spawnSync } from "node:child_process";
import { inputName } from "../../../formats/document.js";
import { addBasicElements } from "../../../research/eval/basic-elements.js";
import type { ScoredTask } from "../../../research/eval/report.js";
import type { Protocol, Scores, System } from "../../../research/eval/score-task.js";
import { override, type Settings, type Variant } from "../../../research/eval/systems.js";
import { invalid, isRecord, show } from "../../../task/check.js";
import { TidingsError } from "../../../task/errors.js";
import { groupBy } from "../../../task/group-by.js";
import { describeFailure, type Failure } from "../../node/failure.js";
import { inOrder } from "../../node/in-order.js";
import { parseLine, readLines } from "../../node/json-lines.js";
import { readTac } from "../../node/tac.js";
import type { PoolFlags } from "../flags.js";
import { EXIT_FAILED, tell, UsageError } from "../output.js";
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

export type Scored = Origin & ScoredTask;

export async function* readTaskFile(path: string): AsyncGenerator<Entry> {
  for await (const line of readLines(readTracked(path))) {
    try {
      const task = parseLine(line);
      if (!isRecord(task)) throw invalid(`line ${line.number}`, "an object", task);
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

/** The command is the user's own, and goes to the shell as typed. */
function parse(command: string, input: string): string {
  const { status, signal, stdout, error } = spawnSync(command, {
    shell: true,
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["pipe", "pipe", "inherit"],
  });
  if (status === 0) return stdout;
  throw new TidingsError(
    "invalid-value",
    `--parser ended with ${signal ?? (status ? `status ${status}` : error)}`,
  );
}

/** A task that fails is left out for all systems, so all means cover the same tasks. `shared` replaces its own fields. */
export async function scoreAll(
  path: string,
  flags: EvalFlags,
  systemsFor: (entry: Readable) => System[],
  shared: Settings = {},
) {
  const { protocol, parser } = flags;
  let turn = 0;
  const pool = startWorkers(flags);
  const results = inOrder(readTasks(path, flags), pool.size, async (entry): Promise<Scored | Skipped> => {
    if ("error" in entry) return entry;
    const { task, fileName, ...origin } = entry;
    return pool.run<Scores[]>("score", [override(task, shared), systemsFor(entry), protocol, turn++]).then(
      (scores) => ({ ...origin, fileName, group: task.group, references: task.references, scores }),
      (error) => ({ ...origin, error: describeFailure(error) }),
    );
  });

  const scored: Scored[] = [];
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
  const capped = scored.flatMap(({ scores }) => scores.filter(({ iterationLimit }) => iterationLimit));
  for (const [name, { length }] of groupBy(capped, ({ system }) => system))
    tell(`${name}: a solver stopped at its cap on ${length} of ${scored.length} tasks`);
  if (parser) addBasicElements(scored, (text) => parse(parser, text));
  return { scored, skipped };
}
