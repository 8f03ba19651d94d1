import { readFileSync } from "node:fs";
import { describeMethodOptions, describeTask } from "../../features/jobs/describe.js";
import { JOB_NAMES, JOBS, type Job, type JobName } from "../../features/jobs/jobs.js";
import { about, choice, named, number, optional, shape, text } from "../../task/check.js";
import { DOC } from "../../task/document.js";
import type { Schema } from "../../task/schema.js";
import { builtFile } from "../node/pool/workers.js";
import { ADDITION_FIELDS, RECALL_FIELDS } from "./memory-fields.js";
import { STATUS } from "./refusal.js";
import type { Settings } from "./settings.js";

export const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });

const error = shape({
  code: about("Stable between releases.", choice(Object.keys(STATUS))),
  message: about("The cause, and what to do about it.", text),
  field: about(
    "The path of the field at fault, such as current[2].date, where there is one.",
    optional(text),
  ),
});

const ANSWERS = [
  named("Error", "A refusal.", shape({ error })),
  named(
    "ErrorLine",
    "A task of a batch that failed.",
    shape({
      id: about("The task's, if it has one.", optional(text)),
      line: about(
        "The task's line. Absent from a last line that says why the batch was cut short.",
        optional(number({ min: 1, integer: true })),
      ),
      error,
    }),
  ),
  named("Health", "The server's state.", shape({ status: choice(["ok"]), version: text })),
];

/** The build writes these from the library's types. */
const RESULTS: Record<string, Schema> = JSON.parse(readFileSync(builtFile("results.json"), "utf8"));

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
      const result = RESULTS[JOBS[name].result];
      return { ...result, properties: { id: text.schema as Schema, ...result.properties } };
    }),
  },
];

const memorySchemas = (): Schema[] => [
  task("MemoryTask", { ...JOBS.summarize.fields, ...RECALL_FIELDS }),
  task("MemoryDigestTask", { ...JOBS.digest.fields, ...RECALL_FIELDS }),
  { title: "MemoryAddition", ...shape(ADDITION_FIELDS).schema },
];

/** The schemas that the OpenAPI document lists by their titles. */
const components = (): Schema[] => [
  ...JOB_NAMES.map((name) => task(TASK_TITLES[name], JOBS[name].fields)),
  ...Object.entries(RESULTS).map(([title, schema]) => ({ title, ...schema })),
  ...batchLines(),
  describeMethodOptions(),
  DOC,
  ...(DOC.oneOf ?? []).filter(({ title }) => title),
  ...ANSWERS.map(({ schema }) => schema as Schema),
];

/** The components by name, each referring to the others, with a task's limits as this server has them. */
export function describeSchemas({ limits, memories }: Settings): Record<string, object> {
  const listed = memories ? [...components(), ...memorySchemas()] : components();
  const titles = new Set(listed.map(({ title }) => title));
  const properties = Object.fromEntries(
    Object.entries(limits).map(([name, most]) => [
      name,
      optional(number({ min: 1, max: most, integer: true }), most).schema,
    ]),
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
