import { readFileSync } from "node:fs";
import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { methodNames, summarize } from "../../../src/entries/index.node.js";
import { JOB_NAMES } from "../../../src/features/jobs/jobs.js";
import { describeApi } from "../../../src/shells/server/openapi.js";
import { readSettings } from "../../../src/shells/server/settings.js";
import { SAMPLES } from "../../features/jobs/samples.js";
import { scratch } from "../../support/scratch.js";
import { flood } from "../../support/stories.js";
import { fromLines, startServer, task, toLines } from "./support.js";

const api = JSON.parse(JSON.stringify(describeApi(readSettings({}, "options"))));
const { Task, Document, MethodOptions, Error: Failure } = api.components.schemas;
const ajv = new Ajv({ strict: false }).addSchema(api, "api");
const fits = (name, value) => ajv.validate(`api#/components/schemas/${name}`, value);
const faults = (name, value) => (fits(name, value) ? [] : ajv.errors);

function refusalOf(given) {
  try {
    summarize(given);
  } catch (error) {
    return error;
  }
}

/** The library lists what it knows when a name is like none of them. */
const STRANGE = "zzzzzzzzzzzzzzzzzzzz";
const known = (given) =>
  /Use one of: (.*)\.$/.exec(refusalOf({ current: "A", ...given }).message)?.[1].split(", ") ?? [];

test.each([undefined, "s3cret"])(
  "the served document is valid, and true of each route (token %s)",
  async (token) => {
    const { get } = await startServer({ token, memories: token && scratch() });
    const served = await (await get("/openapi.json")).json();
    expect(await new Validator().validate(structuredClone(served))).toEqual({ valid: true });
    const routes = [];
    for (const [path, { parameters, ...operations }] of Object.entries(served.paths)) {
      for (const [method, { security, responses }] of Object.entries(operations)) {
        routes.push(`${method.toUpperCase()} ${path}`);
        const { status, headers } = await get(path, { method: method.toUpperCase() });
        expect(status === 401).toBe(security.length > 0);
        expect(Object.keys(responses[status].content)).toEqual([headers.get("content-type").split(";")[0]]);
      }
    }
    const { message } = (await (await get("/nowhere")).json()).error;
    expect(message.match(/(GET|POST|PUT|DELETE) [\w/{}]+(\.json)?/g).sort()).toEqual(routes.sort());
  },
);

test("it names the library's fields, methods, options and categories, and no others", () => {
  const names = (schema) => Object.keys(schema.properties).sort();
  expect([...names(Task), "countTokens"].sort()).toEqual(known({ [STRANGE]: 1 }).sort());
  expect(names(Document)).toEqual(known({ current: { [STRANGE]: 1 } }).sort());
  expect(names(Task.properties.limits)).toEqual(known({ limits: { [STRANGE]: 1 } }).sort());
  expect(names(Task.properties.aspects.items)).toEqual(known({ aspects: [{ [STRANGE]: 1 }] }).sort());
  expect(Task.properties.category.enum).toEqual(known({ category: STRANGE }));
  expect(Task.properties.method.enum).toEqual(known({ method: STRANGE }));
  for (const rule of MethodOptions.allOf) {
    const method = rule.if.properties.method.const;
    expect(names(rule.then.properties.options)).toEqual(known({ method, options: { [STRANGE]: 1 } }).sort());
  }
});

test("it names every error code of the library", () => {
  const codes = /type ErrorCode =([^;]+)/
    .exec(readFileSync("src/task/errors.ts", "utf8"))[1]
    .match(/[a-z-]+/g);
  expect(codes).toContain("unknown-field");
  expect(Failure.properties.error.properties.code.enum).toEqual(expect.arrayContaining(codes));
});

test("it accepts and refuses each field's values as the library does", () => {
  const values = [
    null,
    true,
    -1,
    0,
    0.5,
    1,
    2.5,
    "2031",
    [],
    ["a"],
    [1],
    [[0, 1]],
    [{ name: "a" }],
    {},
    { text: "A" },
  ];
  const tasks = [
    {},
    { current: "A", words: 1, ratio: 1 },
    ...values.flatMap((value) => [
      ...Object.keys(Task.properties).map((name) => ({ current: "A", [name]: value })),
      ...Object.keys(Document.properties).map((name) => ({ current: { text: "A", [name]: value } })),
    ]),
  ];
  for (const given of tasks) {
    const refusal = refusalOf(given);
    // Which strings are language codes is beyond the schema.
    if (refusal?.field === "language" && typeof given.language === "string") continue;
    // So is that there is one vector for each span.
    if (refusal?.message.includes("one vector for each")) continue;
    expect(fits("Task", given), JSON.stringify(given)).toBe(refusal === undefined);
  }
});

test("its defaults are the library's, and every method's summary fits it", () => {
  const defaultsOf = ({ properties }) =>
    Object.fromEntries(Object.entries(properties).map(([name, schema]) => [name, schema.default]));
  const update = {
    id: "a",
    previous: flood[0],
    current: flood.slice(1),
    category: "accident",
    explain: true,
  };
  expect(summarize({ ...defaultsOf(Task), current: flood })).toEqual(summarize({ current: flood }));
  for (const [index, method] of methodNames.entries()) {
    const spelledOut = {
      ...update,
      method,
      options: defaultsOf(MethodOptions.allOf[index].then.properties.options),
    };
    expect(faults("Task", spelledOut)).toEqual([]);
    expect(summarize(spelledOut)).toEqual(summarize({ ...update, method }));
    expect(faults("Summary", summarize(spelledOut))).toEqual([]);
  }
});

test("its examples work, and the server's answers fit it", async () => {
  const { post, get } = await startServer({ memories: scratch() });
  const served = await (await get("/openapi.json")).json();
  ajv.removeSchema("served").addSchema(served, "served");
  for (const [path, operations] of Object.entries(served.paths)) {
    const { example, schema } = operations.post?.requestBody.content["application/json"] ?? {};
    if (!example) continue;
    const result = await (await post(path.replace("{name}", "a"), example)).json();
    expect(ajv.validate(`served${schema.$ref}`, example), path).toBe(true);
    const { $ref } = operations.post.responses[200].content["application/json"].schema;
    expect(ajv.validate(`served${$ref}`, result), path).toBe(true);
  }
  const lines = JOB_NAMES.map((job) => ({ job, ...SAMPLES[job][0], id: "a" }));
  for (const line of lines) expect(faults("BatchTask", line)).toEqual([]);
  for (const result of fromLines(await (await post("/batch", toLines(lines))).text())) {
    expect(faults("BatchResult", result)).toEqual([]);
  }
  expect(faults("Error", await (await post("/summarize", {})).json())).toEqual([]);
  expect(faults("Health", await (await get("/health")).json())).toEqual([]);
  const [bad] = fromLines(await (await post("/batch", toLines([{ ...task(1), words: 0 }]))).text());
  expect(faults("ErrorLine", bad)).toEqual([]);
});
