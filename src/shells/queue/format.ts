// What goes through Redis, as docs/queue.md describes it. Every later release must still answer format 1.
import { createHash } from "node:crypto";
import manifest from "../../../package.json" with { type: "json" };
import type { Line } from "../node/json-lines.js";
import type { Answer } from "../node/pool/answer.js";

/** Format 1 has the same fields, but no task of it names a job. */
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

export function writeJob({ number, bytes }: Line, settings: BatchSettings): JobData {
  return {
    format: LATEST_FORMAT,
    line: number,
    bytes: bytes && Buffer.from(bytes).toString("base64"),
    ...settings,
  };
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
