import { setTimeout as sleep } from "node:timers/promises";
import type { Job, Worker } from "bullmq";
import { runLine, type Workers } from "../node/pool/workers.js";
import { type Connection, checkWritable, explain, isReply, isTransient } from "./connection.js";
import {
  HEARTBEAT_KEY,
  type JobData,
  QUEUE,
  RELEASE,
  RESULT_PREFIX,
  RESULT_SECONDS,
  type Result,
  readJob,
} from "./format.js";

/** A readers-writer lock: work starts in order of arrival, either `together` with other work or `alone`. */
class Turns {
  private readonly open = new Set<Promise<unknown>>();
  private lastAlone: Promise<unknown> = Promise.resolve();

  get isIdle(): boolean {
    return this.open.size === 0;
  }

  together(work: () => Promise<void>): Promise<void> {
    return this.track(this.lastAlone.then(work));
  }

  alone(work: () => Promise<void>): Promise<void> {
    const done = this.track(Promise.allSettled(this.open).then(work));
    this.lastAlone = done.catch(() => {});
    return done;
  }

  private track(done: Promise<void>): Promise<void> {
    this.open.add(done);
    return done.finally(() => this.open.delete(done));
  }
}

/** A worker that is silent for this many milliseconds counts as dead. A long task does not delay the heartbeat, as it runs on another thread. */
const LOCK_TIME = 5000;
/** The interval of the heartbeat, of the search for dead workers' jobs, and of retries. */
const BEAT_TIME = 1000;
/** A worker that is stopping waits for this many beats in which Redis takes no writes. */
const BEATS_BEFORE_LEAVING = 3;
/** How often a job whose worker died is tried again, alone. */
const TRIES_ALONE = 2;
/** Ends a job that kills workers before its tries are counted. It is high, as a job also stalls when another kills its worker. */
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
      ...connection.options,
      // Two a thread, so that its next job is ready while its last result is being stored.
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

  /**
   * Takes no more jobs, and finishes those that were taken. If Redis is away, silent or full, it leaves them to other
   * workers, as if it had been killed. Connections may then stay open.
   */
  async stop(): Promise<void> {
    const { redis, report } = this.connection;
    clearInterval(this.heartbeat);
    const closed = this.worker.close().then(() => true);
    let unanswered = 0;
    while (unanswered++ < BEATS_BEFORE_LEAVING) {
      checkWritable(redis).then(
        () => (unanswered = 0),
        () => {},
      );
      if (await Promise.race([closed, sleep(BEAT_TIME)])) break;
    }
    if (!this.turns.isIdle) report("Redis takes no results, so other workers will do the unfinished tasks");
    redis.disconnect();
  }

  /** A job whose worker died runs alone, so that if it kills this one too, its neighbours are not blamed. */
  private take(job: Job<JobData>): Promise<void> {
    if (job.stalledCounter === 0) return this.turns.together(() => this.answer(job));
    return this.turns.alone(async () => {
      // Its worker may only have lost the lock, in an outage.
      if (await this.retry(() => this.connection.redis.exists(RESULT_PREFIX + job.id))) return;
      const tries = Number(job.progress);
      if (tries >= TRIES_ALONE) {
        throw new Error(
          `${tries + 1} workers died while they ran this task. Give them more memory, or shorten the task.`,
        );
      }
      await this.retry(() => job.updateProgress(tries + 1));
      await this.answer(job);
    });
  }

  private async answer(job: Job<JobData>): Promise<void> {
    const { line, defaults, timeout: asked } = readJob(job.data);
    const timeout = asked && this.timeout ? Math.min(asked, this.timeout) : (asked ?? this.timeout);
    const answer = await runLine(this.threads, line, defaults, { timeout });
    const result = JSON.stringify({ ...answer, release: RELEASE } satisfies Result);
    await this.retry(() => this.connection.redis.set(RESULT_PREFIX + job.id, result, "EX", RESULT_SECONDS));
  }

  /** Repeats a command until Redis takes it. Trouble there must not become the task's error line. */
  private async retry<T>(command: () => Promise<T>): Promise<T> {
    while (true) {
      try {
        return await command();
      } catch (error) {
        if (!isReply(error) && !isTransient(error, this.connection.redis)) throw error;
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

  /** Reports a refusal by Redis once. Other errors, such as a lost lock, follow from an outage and pass with it. */
  private complain(error: unknown): void {
    if (!isReply(error) || isTransient(error, this.connection.redis)) return;
    const complaint = explain(error, this.connection.name);
    if (complaint !== this.lastComplaint) this.connection.report(complaint);
    this.lastComplaint = complaint;
  }
}
