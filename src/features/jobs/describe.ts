import { describeOptions, methodNames } from "../../engine/methods/index.js";
import { shape } from "../../task/check.js";
import { BUDGETS } from "../../task/defaults.js";
import { RESERVED_FIELDS } from "../../task/document.js";
import type { Schema } from "../../task/schema.js";
import type { Job } from "./jobs.js";

function optionsByMethod(method: string): object {
  return {
    if: { properties: { method: { const: method } }, required: method === "auto" ? [] : ["method"] },
    // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema.
    then: { properties: { options: describeOptions(method) } },
  };
}

/** The rule that a task's `options` are those of its `method`. */
export function describeMethodOptions(): Schema {
  return { title: "MethodOptions", allOf: methodNames.map(optionsByMethod) };
}

/**
 * The JSON Schema of a task with these fields, complete in itself. The rules that span several fields are in `not`
 * (one budget at most) and `allOf` (each method's options).
 */
export function describeTask(fields: Job["fields"]): Schema {
  const inJson = Object.entries(fields).filter(([, check]) => !check.schema?.libraryOnly);
  const schema: Schema = { ...shape(Object.fromEntries(inJson), RESERVED_FIELDS).schema };
  const { properties = {} } = schema;
  const budgets = BUDGETS.filter((name) => name in properties);
  const pairs = budgets.flatMap((first, index) => budgets.slice(index + 1).map((second) => [first, second]));
  if (pairs.length > 0) schema.not = { anyOf: pairs.map((required) => ({ required })) };
  if (properties.method) {
    properties.method = { ...properties.method, enum: methodNames };
    schema.allOf = [describeMethodOptions()];
  }
  return schema;
}
