import { setTimeout as sleep } from "node:timers/promises";
import type { Queue } from "bullmq";
import { TidingsError } from "../../task/errors.js";
import { AHEAD, inOrder } from "../node/in-order.js";
import type { Line } from "../node/json-lines.js";
import { type Answer, failLine } from "../node/pool/job.js";
import { type Connection, checkWritable, explain, isTransient, QueueError } from "./connection.js";
import {
  type BatchSettings,
  type JobData,
  jobId,
  KEPT_BYTES,
  keep,
  QUEUE,
  RELEASE,
  RESULT_PREFIX,
  RESULT_SECONDS,
  type Result,
  readStates,
  sizeOf,
  writeJob,
} from "./format.js";

/** The longest pause between polls, in milliseconds. */
const LONGEST_PAUSE = 100;
/** A poll costs Redis time for every job, so the pause grows until this share of them change between polls. */
const SHARE_PER_POLL = 0.25;
/** Milliseconds for workers to start or reconnect, before the user is told that there is none. */
const WORKER_WAIT = 2000;

/** A line takes one place in the window for each this many bytes, so that long lines do not fill Redis. */
const PLACE_BYTES = 256 * 2 ** 10;

const placesOf = ({ bytes }: Line) => Math.ceil((bytes?.length ?? 1) / PLACE_BYTES);

interface Pending {
  line: Line;
  settle(outcome: Answer | QueueError): void;
}

/**
 * Has workers answer the lines of one batch. It listens for no event: it polls the state of its jobs,
 * sends those that Redis lacks and collects those that are done. So a first run, a restart and the
 * recovery of lost jobs are the same steps, and each is safe to repeat.
 */
export class Producer {
  private readonly queue: Queue<JobData>;
  private readonly pending = new Map<string, Pending>();
  private isPolling = false;
  /** A restart needs a batch's first results first, so its later ones must not push them out. */
  private bytesToKeep = KEPT_BYTES / 2;
  private workerDue = performance.now() + WORKER_WAIT;
  private missesWorker = false;
  private readonly releases = new Set([RELEASE]);

  constructor(
    private readonly connection: Connection,
    private readonly settings: BatchSettings,
  ) {
    this.queue = new connection.bullmq.Queue(QUEUE, {
      ...connection.options,
      streams: { events: { maxLen: 100 } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: { age: RESULT_SECONDS, count: 100 } },
    });
    // The connection reports outages, and a command that fails rejects.
    this.queue.on("error", () => {});
    connection.redis.on("ready", () => {
      this.workerDue = performance.now() + WORKER_WAIT;
    });
  }

  /** An answer for each line, in order. It closes the connection at the end. */
  async *answerAll(lines: AsyncIterable<Line>, window: number): AsyncGenerator<Answer> {
    try {
      for await (const outcome of inOrder(lines, window / AHEAD, (line) => this.ask(line), placesOf)) {
        if (outcome instanceof QueueError) throw outcome;
        yield outcome;
      }
    } finally {
      this.pending.clear();
      this.connection.redis.disconnect();
    }
  }

  private ask(line: Line): Promise<Answer | QueueError> {
    return new Promise((settle) => {
      this.pending.set(jobId(line, this.settings), { line, settle });
      if (!this.isPolling) void this.poll();
    });
  }

  private async poll(): Promise<void> {
    this.isPolling = true;
    let pause = 0;
    while (this.pending.size > 0) {
      await sleep(pause);
      try {
        pause =
          (await this.advance()) >= SHARE_PER_POLL ? pause / 2 : Math.min(1.5 * pause + 1, LONGEST_PAUSE);
      } catch (error) {
        if (isTransient(error, this.connection.redis)) pause = LONGEST_PAUSE;
        else await this.giveUp(error);
      }
    }
    this.isPolling = false;
  }

  /** Polls once, and acts on each job's state. Gives the share of the jobs that were sent or collected. */
  private async advance(): Promise<number> {
    const { redis } = this.connection;
    const asked = [...this.pending];
    const { hasWorker, jobs } = await readStates(redis, [...this.pending.keys()]);
    const changes: Promise<unknown>[] = [];
    const answers = new Map<string, Answer>();
    const kept = new Map<string, number>();

    for (const [index, job] of jobs.entries()) {
      const [id, { line }] = asked[index];
      if (job.state === "absent") {
        changes.push(this.queue.add("summarize", writeJob(line, this.settings), { jobId: id }));
      } else if (job.state === "failed") {
        answers.set(id, failLine(line, new TidingsError("worker-crashed", job.reason)));
        changes.push(this.queue.remove(id));
      } else if (job.state === "done") {
        answers.set(id, job.result);
        this.noteRelease(job.result.release);
        if (this.isWorthKeeping(job.result)) kept.set(id, sizeOf(job.result));
        else changes.push(redis.del(RESULT_PREFIX + id));
      }
    }
    await Promise.all([...changes, keep(redis, kept)]);

    for (const [id, answer] of answers) {
      this.pending.get(id)?.settle(answer);
      this.pending.delete(id);
    }
    if (answers.size < jobs.length) await this.noteWorker(hasWorker);
    return jobs.filter(({ state }) => state !== "queued").length / jobs.length;
  }

  /** A failure or another release's result could come out differently the next time. */
  private isWorthKeeping(result: Result): boolean {
    if (result.failed || result.release !== RELEASE) return false;
    this.bytesToKeep -= sizeOf(result);
    return this.bytesToKeep >= 0;
  }

  private noteRelease(release: string): void {
    if (this.releases.has(release)) return;
    this.releases.add(release);
    this.connection.report(
      `a worker runs tidings ${release}, not ${RELEASE}; its results may differ from a local batch's`,
    );
  }

  private async noteWorker(isThere: boolean): Promise<void> {
    const { redis, name, report } = this.connection;
    if (isThere && this.missesWorker) report("a worker has connected");
    if (isThere) this.missesWorker = false;
    else if (!this.missesWorker && performance.now() > this.workerDue) {
      // A full Redis refuses the heartbeat too.
      await checkWritable(redis);
      this.missesWorker = true;
      report(`no worker is connected to ${name}; waiting. Start one with: tidings worker --queue URL`);
    }
  }

  /** Takes the jobs back, since workers can take none from a Redis that they have filled. */
  private async giveUp(cause: unknown): Promise<void> {
    await Promise.allSettled([...this.pending.keys()].map((id) => this.queue.remove(id)));
    const error = new QueueError(explain(cause, this.connection.name), { cause });
    for (const { settle } of this.pending.values()) settle(error);
    this.pending.clear();
  }
}
