import { describeMethodOptions, describeTask } from "../../features/jobs/describe.js";
import { JOB_NAMES, JOBS, type Job, type JobName } from "../../features/jobs/jobs.js";
import * as results from "../../features/jobs/results.js";
import { integer, object, oneOf, string } from "../../features/jobs/results.js";
import { choice, optional, shape } from "../../task/check.js";
import { DOC } from "../../task/document.js";
import type { Schema } from "../../task/schema.js";
import type { MemoryStatus } from "../node/named-memories.js";
import { ADDITION_FIELDS, RECALL_FIELDS } from "./memory-fields.js";
import { STATUS } from "./refusal.js";
import type { Settings } from "./settings.js";

export const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });

const failure = object(["code", "message"], {
  code: oneOf(Object.keys(STATUS), "Stable between releases."),
  message: string("The cause, and what to do about it."),
  field: string("The path of the field at fault, such as current[2].date, where there is one."),
});

const errorLine = {
  id: string("The task's, if it has one."),
  line: integer(1, "The task's line. Absent from a last line that says why the batch was cut short."),
  error: failure,
};

/** The title of the schema of each job's task. */
export const TASK_TITLES: Record<JobName, string> = {
  summarize: "Task",
  digest: "DigestTask",
  changes: "ChangesTask",
  timeline: "TimelineTask",
};

const task = (title: string, fields: Job["fields"]): Schema => ({ title, ...describeTask(fields) });

/** A batch's line is a task that may name its job, and its result has the task's id. */
const batchLines = (): Schema[] => [
  {
    title: "BatchTask",
    oneOf: JOB_NAMES.map((name) => {
      const job = name === "summarize" ? optional(choice([name])) : choice([name]);
      return describeTask({ job, ...JOBS[name].fields });
    }),
  },
  {
    title: "BatchResult",
    oneOf: JOB_NAMES.map((name) => {
      const { title, properties, ...result } = JOBS[name].result;
      return { ...result, properties: { id: string(), ...properties } };
    }),
  },
];

const memorySchemas = (): Schema[] => [
  task("MemoryTask", { ...JOBS.summarize.fields, ...RECALL_FIELDS }),
  task("MemoryDigestTask", { ...JOBS.digest.fields, ...RECALL_FIELDS }),
  { title: "MemoryAddition", ...shape(ADDITION_FIELDS).schema },
  object<MemoryStatus>(
    ["name", "documents", "bytes"],
    { name: string(), documents: integer(0), bytes: integer(0) },
    "MemoryStatus",
  ),
];

/** The schemas that the OpenAPI document lists by their titles. */
const components = (): Schema[] => [
  ...JOB_NAMES.flatMap((name) => [task(TASK_TITLES[name], JOBS[name].fields), JOBS[name].result]),
  ...batchLines(),
  describeMethodOptions(),
  DOC,
  ...(DOC.oneOf ?? []).filter(({ title }) => title),
  results.quote,
  results.explanation,
  object(["error"], { error: failure }, "Error"),
  object(["error"], errorLine, "ErrorLine"),
  object(["status", "version"], { status: oneOf(["ok"]), version: string() }, "Health"),
];

/** The components by name, each referring to the others, with a task's limits as this server has them. */
export function describeSchemas({ limits, memories }: Settings): Record<string, object> {
  const listed = memories ? [...components(), ...memorySchemas()] : components();
  const titles = new Set(listed.map(({ title }) => title));
  const properties = Object.fromEntries(
    Object.entries(limits).map(([name, most]) => [name, { ...integer(1), maximum: most, default: most }]),
  );
  const replace = (key: string, value?: Schema) => {
    if (key === "" || typeof value?.title !== "string") return value;
    if (value.title === "Limits") return { ...value, properties };
    return titles.has(value.title) ? { ...ref(value.title), description: value.description } : value;
  };
  return Object.fromEntries(
    listed.map((schema) => [schema.title, JSON.parse(JSON.stringify(schema, replace))]),
  );
}
