import type { Warn } from "../../../formats/input.js";
import type { Origin } from "../../../research/eval/report.js";
import { invalid, isRecord } from "../../../task/check.js";
import { describeFailure, type Failure } from "../../node/failure.js";
import { parseLine, readLines } from "../../node/json-lines.js";
import { readTac, type TacPaths } from "../../node/tac.js";
import { UsageError } from "../output.js";
import { readTracked } from "../progress.js";
import type { EvalFlags } from "./flags.js";

export type Entry = Origin & { fileName?: string } & ({ task: Record<string, unknown> } | { error: Failure });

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

async function* readTacTasks(paths: TacPaths, warn: Warn): AsyncGenerator<Entry> {
  for await (const given of readTac(paths, warn)) {
    const task = given as { id: string; meta: string };
    yield { id: task.id, set: task.id.slice(-1), fileName: task.meta, task };
  }
}

/** The tasks of a JSON Lines file, or of the TAC corpus whose topics file it is. */
export function readTasks(path: string, flags: EvalFlags, warn: Warn): AsyncIterable<Entry> {
  const { tacDocuments: documents, tacReferences: references, tacSet } = flags;
  if ((documents ?? references ?? tacSet) === undefined) return readTaskFile(path);
  if (documents === undefined || references === undefined) {
    throw new UsageError("reading TAC takes both --tac-documents and --tac-references");
  }
  return readTacTasks({ topics: path, documents, references }, warn);
}
