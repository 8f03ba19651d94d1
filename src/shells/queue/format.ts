// What goes through Redis, as docs/queue.md describes it. Every later release must still answer format 1.
import { createHash } from "node:crypto";
import manifest from "../../../package.json" with { type: "json" };
import { type Line, parseLine } from "../node/json-lines.js";
import type { Answer } from "../node/pool/answer.js";

/** Format 2 has the same fields. It marks a task that names its job, which a worker of format 1 cannot do. */
const LATEST_FORMAT = 2;
export const RELEASE = manifest.version;

export const PREFIX = "tidings";
export const QUEUE = "tasks";
/** Followed by a job's id. A result has its own key, so that it expires by itself and its task's text is not kept. */
export const RESULT_PREFIX = `${PREFIX}:result:`;
/** Exists while any worker is alive. */
export const HEARTBEAT_KEY = `${PREFIX}:heartbeat`;
export const RESULT_SECONDS = 3600;

/** What a batch sets for all its lines. */
export interface BatchSettings {
  defaults: object;
  /** In milliseconds. */
  timeout?: number;
}

export interface JobData extends BatchSettings {
  format: number;
  line: number;
  /** In base64, as a line need not be UTF-8. `null` for a line over the size limit. */
  bytes: string | null;
}

export interface Result extends Answer {
  /** The worker's. */
  release: string;
}

/** A hash of all that the answer depends on. An error line quotes the line's number, so that counts too. */
export function jobId({ number, bytes }: Line, { defaults, timeout }: BatchSettings): string {
  return createHash("sha256")
    .update(JSON.stringify([LATEST_FORMAT, RELEASE, defaults, timeout, number]))
    .update(bytes ?? "")
    .digest("hex");
}

/** Only a line that might name a job is parsed, so that the batch's process mostly moves bytes. */
function namesJob(line: Line, bytes: Buffer): boolean {
  try {
    return bytes.includes('"job"') && "job" in (parseLine(line) as object);
  } catch {
    // Any worker can say what is wrong with it.
    return false;
  }
}

export function writeJob(line: Line, settings: BatchSettings): JobData {
  const bytes = line.bytes && Buffer.from(line.bytes);
  const format = "job" in settings.defaults || (bytes && namesJob(line, bytes)) ? 2 : 1;
  return { format, line: line.number, bytes: bytes?.toString("base64") ?? null, ...settings };
}

export function readJob({ format, line, bytes, defaults, timeout }: JobData): BatchSettings & { line: Line } {
  if (format !== 1 && format !== LATEST_FORMAT) {
    throw new Error(`tidings ${RELEASE} cannot read a job of format ${format}. Upgrade the workers.`);
  }
  return {
    line: { number: line, bytes: bytes === null ? null : Buffer.from(bytes, "base64") },
    defaults,
    timeout,
  };
}
