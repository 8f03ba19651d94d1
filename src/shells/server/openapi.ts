import { readFileSync } from "node:fs";
import manifest from "../../../package.json" with { type: "json" };
import { describeMethodOptions, describeTask } from "../../features/jobs/describe.js";
import { JOBS } from "../../features/jobs/jobs.js";
import { about, choice, number, optional, shape, text } from "../../task/check.js";
import { DOC } from "../../task/document.js";
import type { Schema } from "../../task/schema.js";
import { ADDITION_FIELDS, RECALL_FIELDS } from "../node/named-memories.js";
import { builtFile } from "../node/pool/workers.js";
import { STATUS } from "./refusal.js";
import { MEMORY, type Route, routesOf } from "./routes.js";
import type { Settings } from "./settings.js";

const ref = (title: string) => ({ $ref: `#/components/schemas/${title}` });

const error = shape({
  code: about("Stable between releases.", choice(Object.keys(STATUS))),
  message: about("The cause, and what to do about it.", text),
  field: about("The path of the field at fault, such as current[2].date.", optional(text)),
});

const line = about(
  "The task's line. Absent from a last line that says why the batch was cut short.",
  optional(number({ min: 1, integer: true })),
);

/** The schemas by their titles, each referring to the others, with a task's limits as this server has them. */
function describeSchemas({ limits }: Settings): object {
  // The build writes these from the library's types.
  const results: Record<string, Schema> = JSON.parse(readFileSync(builtFile("results.json"), "utf8"));
  const jobs = Object.entries(JOBS);
  const schemas: Record<string, object | undefined> = {
    ...Object.fromEntries(jobs.map(([, { takes, fields }]) => [takes, describeTask(fields)])),
    ...results,
    Doc: DOC,
    Document: DOC.oneOf?.find(({ title }) => title),
    MethodOptions: describeMethodOptions(),
    BatchTask: {
      oneOf: jobs.map(([name, { fields }]) =>
        describeTask({ job: name === "summarize" ? optional(choice([name])) : choice([name]), ...fields }),
      ),
    },
    BatchResult: {
      oneOf: jobs.map(([, { gives }]) => ({
        ...results[gives],
        properties: { id: text.schema, ...results[gives].properties },
      })),
    },
    BatchLine: { oneOf: [ref("BatchResult"), ref("ErrorLine")] },
    MemoryTask: describeTask({ ...JOBS.summarize.fields, ...RECALL_FIELDS }),
    MemoryDigestTask: describeTask({ ...JOBS.digest.fields, ...RECALL_FIELDS }),
    MemoryAddition: shape(ADDITION_FIELDS).schema,
    MemoryFile: { type: "object", description: "A memory in its own format, as Reader.save writes it." },
    Error: shape({ error }).schema,
    ErrorLine: shape({ id: optional(text), line, error }).schema,
    Health: shape({ status: choice(["ok"]), version: text }).schema,
    Api: { type: "object", description: "This document." },
    Metrics: { type: "string", description: "Prometheus's text format." },
  };
  const properties = Object.fromEntries(
    Object.entries(limits).map(([name, max]) => [
      name,
      optional(number({ min: 1, max, integer: true }), max).schema,
    ]),
  );
  const refer = (key: string, value?: Schema) => {
    if (value?.title === "Limits") return { ...value, properties };
    const isUse = value?.title && value.title in schemas && value.title !== key;
    return isUse ? { ...ref(value.title as string), description: value.description } : value;
  };
  return JSON.parse(JSON.stringify(schemas, refer));
}

const content = (title: string, mediaType = "application/json", example?: object) => ({
  [mediaType]: { schema: ref(title), example },
});

function describeOperation(route: Route, { token, maxBody, timeout, clientTimeout }: Settings): object {
  const { id, at, summary, takes, gives, example, mediaType, open } = route;
  const isGuarded = token !== undefined && !open;
  const isOnMemory = at[1].startsWith(MEMORY);
  const isOneTask = isOnMemory || (takes && id !== "batch");
  const refusals = {
    ...(isGuarded && { 401: "The bearer token is missing or wrong." }),
    ...(isOnMemory && {
      403: "A page of an origin that is not allowed sent it.",
      404: "There is no such memory.",
    }),
    ...(takes && { 415: "The body is compressed." }),
    ...(isOneTask && {
      400: "The request is not valid, or is past a limit.",
      408: `The body did not arrive within ${clientTimeout} ms.`,
      413: `The body is over ${maxBody} bytes.`,
      500: "A worker or the disk failed.",
      504: `The task was stopped after ${timeout} ms.`,
    }),
    503: "The server is full, or shutting down. Retry-After has the seconds to wait.",
  };
  const name = {
    name: "name",
    in: "path",
    required: true,
    description: "1 to 100 bytes.",
    schema: text.schema,
  };
  return {
    operationId: id,
    summary,
    security: isGuarded ? [{ token: [] }] : [],
    parameters: isOnMemory ? [name] : [],
    requestBody: takes && { required: true, content: content(takes, mediaType, example) },
    responses: {
      200: { description: "The result.", content: content(gives, mediaType) },
      ...Object.fromEntries(
        Object.entries(refusals).map(([status, description]) => [
          status,
          { description, content: content("Error") },
        ]),
      ),
    },
  };
}

/** The OpenAPI document of a server with these settings. */
export function describeApi(settings: Settings): object {
  const paths: Record<string, object> = {};
  for (const route of routesOf(settings)) {
    const [method, path] = route.at;
    paths[path] = { ...paths[path], [method.toLowerCase()]: describeOperation(route, settings) };
  }
  return {
    openapi: "3.1.0",
    info: { title: manifest.name, version: manifest.version, description: manifest.description },
    paths,
    components: {
      schemas: describeSchemas(settings),
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}
