import { readChunks } from "../../io/bytes.js";
import { parseLine, readLines } from "../../io/json-lines.js";
import { invalid, isRecord } from "../../task/check.js";
import { describeFailure, type Failure } from "../failure.js";

/** Where a task came from. */
export interface Origin {
  id?: string;
  line?: number;
  /** Sets are reported apart. Only TAC has them. */
  set?: string;
}

export type Entry = Origin & ({ task: Record<string, unknown> } | { error: Failure });

export async function* readTaskFile(path: string): AsyncGenerator<Entry> {
  for await (const line of readLines(readChunks(path))) {
    try {
      const task = parseLine(line);
      if (!isRecord(task)) throw invalid("task", 'an object with "current" and "references"', task);
      yield { id: typeof task.id === "string" ? task.id : undefined, line: line.number, task };
    } catch (error) {
      yield { line: line.number, error: describeFailure(error) };
    }
  }
}
