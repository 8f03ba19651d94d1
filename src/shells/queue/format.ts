// What goes through Redis, as docs/queue.md describes it. Every later release must still answer format 1.

import { createHash } from "node:crypto";
import type { Redis } from "ioredis";
import manifest from "../../../package.json" with { type: "json" };
import { type Line, parseLine } from "../node/json-lines.js";
import type { Answer } from "../node/pool/job.js";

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

// The batch's side of the results in Redis: finding them, and keeping a bounded number for a restart.

/** The most bytes of collected results that Redis holds, for all batches together. */
export const KEPT_BYTES = 64 * 2 ** 20;
/** About what Redis spends on a result beside its text. */
const OVERHEAD_BYTES = 400;

type Progress =
  { state: "absent" | "queued" } | { state: "failed"; reason: string } | { state: "done"; result: Result };

const READ_STATES = `
local found = {}
for i = 3, #ARGV do
  local result, job = redis.call('GET', ARGV[1] .. ARGV[i]), ARGV[2] .. ARGV[i]
  if result then found[i - 2] = {'done', result}
  elseif redis.call('EXISTS', job) == 0 then found[i - 2] = {'absent'}
  else
    local reason = redis.call('HGET', job, 'failedReason')
    found[i - 2] = reason and {'failed', reason} or {'queued'}
  end
end
return {redis.call('EXISTS', KEYS[1]), found}`;

/** The state of each job, at one instant. */
export async function readStates(
  redis: Redis,
  ids: string[],
): Promise<{ hasWorker: boolean; jobs: Progress[] }> {
  const reply = await redis.eval(READ_STATES, 1, [
    HEARTBEAT_KEY,
    RESULT_PREFIX,
    `${PREFIX}:${QUEUE}:`,
    ...ids,
  ]);
  const [heartbeat, found] = reply as [number, [Progress["state"], string][]];
  const jobs = found.map(([state, text]): Progress => {
    if (state === "done") return { state, result: JSON.parse(text) };
    return state === "failed" ? { state, reason: text } : { state };
  });
  return { hasWorker: heartbeat === 1, jobs };
}

// KEYS[1] orders entries of the form "SIZE ID" by their last use, and KEYS[2] is the sum of their sizes.
const KEEP = `
local prefix, seconds, limit, now = ARGV[1], ARGV[2], tonumber(ARGV[3]), redis.call('TIME')
for i = 4, #ARGV do
  local size, id = string.match(ARGV[i], '(%d+) (.+)')
  redis.call('EXPIRE', prefix .. id, seconds)
  if redis.call('ZADD', KEYS[1], now[1] + now[2] / 1e6, ARGV[i]) == 1 then redis.call('INCRBY', KEYS[2], size) end
end
while tonumber(redis.call('GET', KEYS[2]) or 0) > limit do
  local oldest = redis.call('ZPOPMIN', KEYS[1])[1]
  if not oldest then redis.call('DEL', KEYS[2]) break end
  local size, id = string.match(oldest, '(%d+) (.+)')
  redis.call('DEL', prefix .. id)
  redis.call('DECRBY', KEYS[2], size)
end
redis.call('EXPIRE', KEYS[1], seconds)
redis.call('EXPIRE', KEYS[2], seconds)`;

export function sizeOf({ output }: Result): number {
  return Buffer.byteLength(output) + OVERHEAD_BYTES;
}

/** Renews these results, and deletes the least recently used of all that exceed the limit. */
export async function keep(redis: Redis, sizes: Map<string, number>, limit = KEPT_BYTES): Promise<void> {
  if (sizes.size === 0) return;
  const entries = [...sizes].map(([id, size]) => `${size} ${id}`);
  const keys = [`${PREFIX}:kept`, `${PREFIX}:kept-bytes`];
  await redis.eval(KEEP, keys.length, ...keys, RESULT_PREFIX, RESULT_SECONDS, limit, ...entries);
}
