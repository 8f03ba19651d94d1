import * as requests from "../../features/jobs/requests.js";
import * as results from "../../features/jobs/results.js";
import { integer, object, oneOf, string } from "../../features/jobs/results.js";
import { DOC } from "../../task/document.js";
import type { Schema } from "../../task/schema.js";
import type { Limits } from "../../task/types.js";
import { STATUS } from "./refusal.js";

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

/** The schemas that the OpenAPI document lists by their titles. */
const components = (): Schema[] => [
  requests.summarize(),
  DOC,
  ...(DOC.oneOf ?? []).filter(({ title }) => title),
  results.quote,
  results.summary,
  results.explanation,
  object(["error"], { error: failure }, "Error"),
  object(["error"], errorLine, "ErrorLine"),
  object(["status", "version"], { status: oneOf(["ok"]), version: string() }, "Health"),
];

/** The components by name, each referring to the others, with a task's limits as this server has them. */
export function describeSchemas(limits: Required<Limits>): Record<string, object> {
  const listed = components();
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
