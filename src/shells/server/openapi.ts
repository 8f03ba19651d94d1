import manifest from "../../../package.json" with { type: "json" };
import { JSON_LINES } from "./batch.js";
import { describeSchemas, ref } from "./schemas.js";
import type { Settings } from "./settings.js";

const EXAMPLE = { previous: "The dam held.", current: "The dam held. Roads reopen today.", words: 50 };

const content = (description: string, schema: object, type = "application/json") => ({
  description,
  content: { [type]: { schema } },
});
const error = (description: string) => content(description, ref("Error"));

/** The OpenAPI document of a server with these settings. */
export function describeApi({ token, limits, maxBody, timeout, clientTimeout }: Settings): object {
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

  return {
    openapi: "3.1.0",
    info: { title: manifest.name, version: manifest.version, description: manifest.description },
    paths: {
      "/summarize": {
        post: {
          operationId: "summarize",
          summary: "Summarize a task",
          security,
          requestBody: {
            required: true,
            content: { "application/json": { schema: ref("Task"), example: EXAMPLE } },
          },
          responses: {
            200: content("The summary.", ref("Summary")),
            400: error("The body is not JSON, or not a valid task."),
            408: error(`The body did not arrive within ${clientTimeout} ms.`),
            413: error(`The body is over ${maxBody} bytes.`),
            500: error("The task's worker failed."),
            504: error(`The task was stopped after ${timeout} ms.`),
            ...refusals,
          },
        },
      },
      "/batch": {
        post: {
          operationId: "batch",
          summary: "Summarize a stream of tasks",
          description: "Both bodies are JSON Lines. Their schemas describe one line.",
          security,
          requestBody: {
            required: true,
            ...content(`A task a line, of at most ${maxBody} bytes.`, ref("Task"), JSON_LINES),
          },
          responses: {
            200: content(
              "A result a line, in order.",
              { oneOf: [ref("Summary"), ref("ErrorLine")] },
              JSON_LINES,
            ),
            ...refusals,
          },
        },
      },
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
      schemas: describeSchemas(limits),
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}
