// The kinds of job that take JSON and give JSON: what the server, the pool, batches and the MCP tools run.

import type { Task } from "../../engine/methods/index.js";
import { about, type Checks, choice, invalid, isRecord, optional, record, text } from "../../task/check.js";
import { withDefaults } from "../../task/defaults.js";
import { RESERVED_FIELDS, readOneDocument } from "../../task/document.js";
import { TidingsError } from "../../task/errors.js";
import { CHANGES_FIELDS, DIGEST_FIELDS, TASK_FIELDS, TIMELINE_FIELDS } from "../../task/fields.js";

import type { Doc } from "../../task/types.js";
import { type Changes, changes } from "../changes/changes.js";
import { type DigestTask, digest } from "../digest/digest.js";
import type { Reader } from "../memory/reader.js";
import type { Naming } from "../memory/recollection.js";
import { summarize } from "../summarize.js";
import { type TimelineEntry, timeline } from "../timeline.js";

export interface Job {
  description: string;
  /** What it takes. `describeTask` makes a JSON Schema of these. */
  fields: Checks<Record<string, unknown>>;
  /** The names of its task's type and its result's, in the published schemas. */
  takes: string;
  gives: string;
  /** Checks the task, and gives what the library gives. */
  run(task: unknown): object;
}

/** The library's errors name its arguments. This names the task's fields instead. */
function renamingErrors<T>(argument: RegExp, name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TidingsError && error.field?.match(argument))) throw error;
    const field = error.field.replace(argument, name);
    throw new TidingsError(error.code, error.message.replace(argument, name), { field });
  }
}

const CHANGES_TASK_FIELDS = {
  id: about("Echoed in a batch's result.", optional(text)),
  before: about("The earlier version.", readOneDocument),
  after: about("The later version.", readOneDocument),
  ...CHANGES_FIELDS,
};

function runChanges(task: unknown): Changes {
  if (!isRecord(task)) throw invalid("task", 'an object such as { before: "Old.", after: "New." }', task);
  record(task, "", [...Object.keys(CHANGES_TASK_FIELDS), ...RESERVED_FIELDS]);
  const { id, before, after, meta, group, references, ...options } = task;
  CHANGES_TASK_FIELDS.id(id, "id");
  return renamingErrors(/\boptions\./, "", () => changes(before as Doc, after as Doc, options));
}

export interface Timeline {
  /** The earliest first. */
  periods: TimelineEntry[];
}

function runTimeline(task: unknown): Timeline {
  if (!isRecord(task)) throw invalid("task", "an object with dated documents in current", task);
  const { current, ...options } = task;
  return {
    periods: renamingErrors(/^documents\b|\bdocuments(?=\[)/g, "current", () =>
      timeline(current as Doc[], options),
    ),
  };
}

export const JOBS = {
  summarize: {
    description: "Pick the sentences of the new documents that are worth reading after those already read",
    fields: TASK_FIELDS,
    takes: "Task",
    gives: "Summary",
    run: (task: unknown) => summarize(task as Task),
  },
  digest: {
    description: "Group the new documents into stories, and say what is new in each",
    fields: { ...TASK_FIELDS, ...DIGEST_FIELDS },
    takes: "DigestTask",
    gives: "Digest",
    run: (task: unknown) => digest(task as DigestTask),
  },
  changes: {
    description: "List the sentences that differ between two versions of a text",
    fields: CHANGES_TASK_FIELDS,
    takes: "ChangesTask",
    gives: "Changes",
    run: runChanges,
  },
  timeline: {
    description: "Summarize each day, week or month of dated documents against all before it",
    fields: { ...TASK_FIELDS, ...TIMELINE_FIELDS },
    takes: "TimelineTask",
    gives: "Timeline",
    run: runTimeline,
  },
} satisfies Record<string, Job>;

export type JobName = keyof typeof JOBS;

export const JOB_NAMES = Object.keys(JOBS) as JobName[];

/** The jobs that can be run against a memory. */
export type ReadingJob = "summarize" | "digest";

/** Runs a task, against a memory if there is one. Every shell delivers the `result`, and only then calls `markRead`. */
export function ask(job: ReadingJob, given: object, reader?: Reader, naming?: Naming) {
  const task = given as Task;
  const result = reader ? reader.named(naming)[job](task) : JOBS[job].run(task);
  const markRead = (latest: Reader) =>
    "stories" in result
      ? latest.named(naming).readDigest(task.current, result, task.topic)
      : latest.named(naming).readSummary(task, result);
  return { result, markRead };
}

const readJobName = optional(choice(JOB_NAMES), "summarize");

/** Splits a line of a batch into the job that its `job` field names, and a task with the defaults that suit it. */
export function readBatchTask(line: unknown, defaults: object): { name: JobName; task: unknown } {
  const { job: defaultName, ...settings } = defaults as Record<string, unknown>;
  if (!isRecord(line)) return { name: readJobName(defaultName, "job"), task: line };
  const { job = defaultName, ...task } = line;
  const name = readJobName(job, "job");
  // A default that only other jobs take is dropped. One that no job knows stays, to be refused.
  const suitable = Object.entries(settings).filter(
    ([field]) => field in JOBS[name].fields || !(field in TASK_FIELDS),
  );
  return { name, task: withDefaults(task, Object.fromEntries(suitable)) };
}
