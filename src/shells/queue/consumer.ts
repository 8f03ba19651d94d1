import { setTimeout as sleep } from "node:timers/promises";
import type { Job, Worker } from "bullmq";
import { type Answer, failLine } from "../node/pool/answer.js";
import type { Workers } from "../node/pool/workers.js";
import { type Connection, explain, isPassing, isReply } from "./connection.js";
import {
  HEARTBEAT_KEY,
  type JobData,
  PREFIX,
  QUEUE,
  RELEASE,
  RESULT_PREFIX,
  RESULT_SECONDS,
  type Result,
  readJob,
} from "./format.js";
import { Turns } from "./turns.js";

/** A worker that is silent for this many milliseconds counts as dead. Tasks run on other threads than the beat. */
const LOCK_TIME = 5000;
/** The interval of the heartbeat, of the search for dead workers' jobs, and of retries. */
const BEAT_TIME = 1000;
/** How often a job whose worker died is tried again, alone. */
const TRIES_ALONE = 2;
/** Ends a job that kills workers before its tries can be counted. High, as a job also stalls when its neighbour kills. */
const MAX_STALLS = 50;

/** Takes jobs from the queue, answers them on threads, and stores the results. */
export class Consumer {
  private readonly worker: Worker<JobData>;
  private readonly turns = new Turns();
  private readonly heartbeat: NodeJS.Timeout;
  private lastComplaint = "";

  constructor(
    private readonly connection: Connection,
    private readonly threads: Workers,
    /** In milliseconds. A batch can ask for less, but not for more. */
    private readonly timeout?: number,
  ) {
    this.worker = new connection.bullmq.Worker(QUEUE, (job) => this.take(job), {
      connection: connection.redis,
      prefix: PREFIX,
      // A thread's next job is at hand while its last result travels.
      concurrency: 2 * threads.size,
      lockDuration: LOCK_TIME,
      lockRenewTime: BEAT_TIME,
      stalledInterval: BEAT_TIME,
      runRetryDelay: BEAT_TIME,
      maxStalledCount: MAX_STALLS,
    });
    this.worker.on("error", (error) => this.complain(error));
    this.heartbeat = setInterval(() => this.beat(), BEAT_TIME);
    this.beat();
  }

  /** Takes no more jobs, and finishes those that were taken. With Redis away, connections may stay open. */
  async stop(): Promise<void> {
    clearInterval(this.heartbeat);
    const closed = this.worker.close().then(() => true);
    // BullMQ's close waits for Redis even when there is nothing to tell it.
    let wasIdle = false;
    while (!(await Promise.race([closed, sleep(BEAT_TIME)]))) {
      if (wasIdle && this.turns.isIdle) break;
      wasIdle = this.turns.isIdle;
    }
    this.connection.redis.disconnect();
  }

  /** A job whose worker died runs alone, so that if it kills this one too, its neighbours are not blamed. */
  private take(job: Job<JobData>): Promise<void> {
    if (job.stalledCounter === 0) return this.turns.together(() => this.answer(job));
    return this.turns.alone(async () => {
      // Its worker may only have lost the lock, in an outage.
      if (await this.insist(() => this.connection.redis.exists(RESULT_PREFIX + job.id))) return;
      const tries = Number(job.progress);
      if (tries >= TRIES_ALONE) {
        throw new Error(
          `${tries + 1} workers died while they ran this task. Give them more memory, or shorten the task.`,
        );
      }
      await this.insist(() => job.updateProgress(tries + 1));
      await this.answer(job);
    });
  }

  private async answer(job: Job<JobData>): Promise<void> {
    const { line, defaults, timeout: asked } = readJob(job.data);
    const timeout = asked && this.timeout ? Math.min(asked, this.timeout) : (asked ?? this.timeout);
    const answer = await this.threads
      .run<Answer>("answer", [line, defaults], { timeout })
      .catch((error) => failLine(line, error));
    const result = JSON.stringify({ ...answer, release: RELEASE } satisfies Result);
    await this.insist(() => this.connection.redis.set(RESULT_PREFIX + job.id, result, "EX", RESULT_SECONDS));
  }

  /** Trouble in Redis is not the task's fault, and must not become its error line. */
  private async insist<T>(command: () => Promise<T>): Promise<T> {
    while (true) {
      try {
        return await command();
      } catch (error) {
        if (!isReply(error) && !isPassing(error, this.connection.redis)) throw error;
        this.complain(error);
        await sleep(BEAT_TIME);
      }
    }
  }

  private beat(): void {
    const { redis } = this.connection;
    // Beats would pile up during an outage.
    if (redis.status !== "ready") return;
    redis.set(HEARTBEAT_KEY, RELEASE, "PX", LOCK_TIME).catch((error) => this.complain(error));
  }

  /** Other errors are the echoes of an outage, such as a lost lock, and mend themselves. */
  private complain(error: unknown): void {
    if (!isReply(error) || isPassing(error, this.connection.redis)) return;
    const complaint = explain(error, this.connection.name);
    if (complaint !== this.lastComplaint) this.connection.report(complaint);
    this.lastComplaint = complaint;
  }
}
