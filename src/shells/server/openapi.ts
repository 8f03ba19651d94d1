import manifest from "../../../package.json" with { type: "json" };
import { JOB_NAMES, JOBS, type JobName } from "../../features/jobs/jobs.js";
import { JSON_LINES } from "./batch.js";
import { describeSchemas, ref, TASK_TITLES } from "./schemas.js";
import type { Settings } from "./settings.js";

const [before, after] = ["The dam held.", "The dam held. Roads reopen today."];

const EXAMPLES: Record<JobName, object> = {
  summarize: { previous: before, current: after, words: 50 },
  digest: { previous: before, current: [after, "The museum has a new director."] },
  changes: { before, after },
  timeline: {
    current: [
      { text: before, date: "2031-07-03" },
      { text: after, date: "2031-07-04" },
    ],
    by: "day",
  },
};

const content = (description: string, schema: object, type = "application/json") => ({
  description,
  content: { [type]: { schema } },
});
const error = (description: string) => content(description, ref("Error"));

type Operation = (
  id: string,
  summary: string,
  body: object | undefined,
  result: object,
  responses?: object,
) => object;

function describeMemories(operation: Operation): object {
  const parameters = [
    {
      name: "name",
      in: "path",
      required: true,
      description: "Any text of 1 to 100 bytes.",
      schema: { type: "string" },
    },
  ];
  const forbidden = { 403: error("A page of an origin that is not allowed sent it.") };
  const orMissing = { ...forbidden, 404: error("There is no such memory.") };
  const file = { type: "object", description: "A memory in its own format, as Reader.save writes it." };
  const status = ref("MemoryStatus");
  const addition = { schema: ref("MemoryAddition"), example: { documents: [before] } };
  const against = (id: string, summary: string, task: string, result: string) => ({
    parameters,
    post: operation(
      id,
      summary,
      { schema: ref(task), example: { current: after, remember: true } },
      ref(result),
      orMissing,
    ),
  });
  return {
    "/memories/{name}": {
      parameters,
      get: operation("exportMemory", "Export a memory", undefined, file, orMissing),
      post: operation("addToMemory", "Create a memory, or add to it", addition, status, forbidden),
      put: operation(
        "importMemory",
        "Create or replace a memory from an export",
        { schema: file },
        status,
        forbidden,
      ),
      delete: operation("deleteMemory", "Delete a memory", undefined, status, orMissing),
    },
    "/memories/{name}/summarize": against(
      "summarizeWithMemory",
      "Summarize against a memory",
      "MemoryTask",
      "Summary",
    ),
    "/memories/{name}/digest": against(
      "digestWithMemory",
      "Digest against a memory",
      "MemoryDigestTask",
      "Digest",
    ),
  };
}

/** The OpenAPI document of a server with these settings. */
export function describeApi(settings: Settings): object {
  const { token, memories, maxBody, timeout, clientTimeout } = settings;
  const security = token === undefined ? [] : [{ token: [] }];
  const guarded = token === undefined ? {} : { 401: error("The bearer token is missing or wrong.") };
  const refusals = {
    ...guarded,
    415: error("The body is compressed."),
    503: {
      ...error("The server is full, or shutting down."),
      headers: { "Retry-After": { description: "Seconds to wait.", schema: { type: "integer" } } },
    },
  };
  const get = (operationId: string, summary: string, response: object) => ({
    operationId,
    summary,
    security: [],
    responses: { 200: response },
  });
  const metrics = content("Prometheus's text format.", { type: "string" }, "text/plain");
  const operation: Operation = (operationId, summary, body, result, responses) => ({
    operationId,
    summary,
    security,
    requestBody: body && { required: true, content: { "application/json": body } },
    responses: {
      200: content("The result.", result),
      400: error("The request is not valid, or is past a limit."),
      408: error(`The body did not arrive within ${clientTimeout} ms.`),
      413: error(`The body is over ${maxBody} bytes.`),
      500: error("A worker or the disk failed."),
      504: error(`The task was stopped after ${timeout} ms.`),
      ...refusals,
      ...responses,
    },
  });
  const jobOperation = (name: JobName) => {
    const { description, result } = JOBS[name];
    return operation(
      name,
      description,
      { schema: ref(TASK_TITLES[name]), example: EXAMPLES[name] },
      ref(result),
    );
  };

  return {
    openapi: "3.1.0",
    info: { title: manifest.name, version: manifest.version, description: manifest.description },
    paths: {
      ...Object.fromEntries(JOB_NAMES.map((name) => [`/${name}`, { post: jobOperation(name) }])),
      "/batch": {
        post: {
          operationId: "batch",
          summary: "Run a stream of tasks",
          description: "Both bodies are JSON Lines. Their schemas describe one line.",
          security,
          requestBody: {
            required: true,
            ...content(`A task a line, of at most ${maxBody} bytes.`, ref("BatchTask"), JSON_LINES),
          },
          responses: {
            200: content(
              "A result a line, in order.",
              { oneOf: [ref("BatchResult"), ref("ErrorLine")] },
              JSON_LINES,
            ),
            ...refusals,
          },
        },
      },
      ...(memories && describeMemories(operation)),
      "/health": { get: get("health", "Check the server", content("It is up.", ref("Health"))) },
      "/metrics": {
        get: {
          ...get("metrics", "Read the metrics", metrics),
          security,
          responses: { 200: metrics, ...guarded },
        },
      },
      "/openapi.json": {
        get: get("openapi", "Describe the API", content("This document.", { type: "object" })),
      },
    },
    components: {
      schemas: describeSchemas(settings),
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}
