// The JSON Schemas of what the jobs take: the fields' own, and the rules that span several fields.

import { describeOptions, methodNames } from "../../engine/methods/index.js";
import { about, type Checks, shape } from "../../task/check.js";
import { BUDGETS } from "../../task/defaults.js";
import { RESERVED_FIELDS, readOneDocument } from "../../task/document.js";
import { CHANGES_FIELDS, DIGEST_FIELDS, TASK_FIELDS, TIMELINE_FIELDS } from "../../task/fields.js";
import type { Schema } from "../../task/schema.js";

function optionsByMethod(method: string): object {
  return {
    if: { properties: { method: { const: method } }, required: method === "auto" ? [] : ["method"] },
    // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema.
    then: { properties: { options: describeOptions(method) } },
  };
}

function describe(title: string, fields: Checks<Record<string, unknown>>): Schema {
  const inJson = Object.entries(fields).filter(([, check]) => !check.schema?.libraryOnly);
  const schema: Schema = { title, ...shape(Object.fromEntries(inJson), RESERVED_FIELDS).schema };
  const { properties = {} } = schema;
  const budgets = BUDGETS.filter((name) => name in properties);
  const pairs = budgets.flatMap((first, index) => budgets.slice(index + 1).map((second) => [first, second]));
  if (pairs.length > 0) schema.not = { anyOf: pairs.map((required) => ({ required })) };
  if (properties.method) {
    properties.method = { ...properties.method, enum: methodNames };
    schema.allOf = methodNames.map(optionsByMethod);
  }
  return schema;
}

/** `changes` takes the two versions as arguments; a job has them among its fields. */
export const CHANGES_JOB_FIELDS = {
  before: about("The earlier version.", readOneDocument),
  after: about("The later version.", readOneDocument),
  ...CHANGES_FIELDS,
};

export const summarize = () => describe("Task", TASK_FIELDS);
export const digest = () => describe("DigestTask", { ...TASK_FIELDS, ...DIGEST_FIELDS });
export const timeline = () => describe("TimelineTask", { ...TASK_FIELDS, ...TIMELINE_FIELDS });
export const changes = () => describe("ChangesTask", CHANGES_JOB_FIELDS);
