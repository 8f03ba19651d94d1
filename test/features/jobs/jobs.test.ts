import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import schemas from "../../../dist/results.json";
import { changes, digest, summarize, timeline } from "../../../src/entries/index.js";
import { describeTask } from "../../../src/features/jobs/describe.js";
import { JOB_NAMES, JOBS, readBatchTask } from "../../../src/features/jobs/jobs.js";
import { refusal } from "../../task/refusal.js";
import { SAMPLES } from "./samples.js";

const ajv = new Ajv({ strict: false, allErrors: true });
const faults = (schema, value) => (ajv.validate(schema, value) ? [] : ajv.errors);
const asJson = (value) => JSON.parse(JSON.stringify(value));

test("each job gives what the library gives", () => {
  const [{ before, after, ...options }] = SAMPLES.changes;
  const [{ current, ...settings }] = SAMPLES.timeline;
  expect(JOB_NAMES.map((name) => JOBS[name].run(SAMPLES[name][0]))).toEqual([
    summarize(SAMPLES.summarize[0]),
    digest(SAMPLES.digest[0]),
    changes(before, after, options),
    { periods: timeline(current, settings) },
  ]);
});

test.each(JOB_NAMES)("the tasks and results of %s fit their schemas", (name) => {
  const { fields, gives, run } = JOBS[name];
  const schema = describeTask(fields);
  for (const task of SAMPLES[name]) {
    expect(faults(schema, task)).toEqual([]);
    expect(
      faults({ $ref: `#/components/schemas/${gives}`, components: { schemas } }, asJson(run(task))),
    ).toEqual([]);
  }
});

test.each([
  ["changes", { before: "A." }, "missing-field", "after"],
  ["changes", { before: ["A."], after: "B." }, "invalid-value", "before"],
  ["changes", { before: "A.", after: "B.", language: 1 }, "invalid-value", "language"],
  ["changes", { before: "A.", after: "B.", limits: { documents: 0 } }, "invalid-value", "limits.documents"],
  ["changes", { before: "A.", afetr: "B." }, "unknown-field", "afetr"],
  ["changes", [], "invalid-value", "task"],
  ["timeline", { current: [{ text: "A.", id: "1" }, "B."] }, "invalid-value", "current[1].id"],
  ["timeline", {}, "missing-field", "current"],
  ["timeline", { current: ["A."] }, "missing-field", "current[0].date"],
  ["timeline", { current: [], by: "year" }, "invalid-value", "by"],
  ["digest", { current: [], stories: 0 }, "invalid-value", "stories"],
])("%s refuses %j by the task's own field", (name, task, code, field) => {
  const error = refusal(() => JOBS[name].run(task));
  expect(error).toMatchObject({ code, field });
  expect(error.message).not.toMatch(/options\.|^documents|documents\[/);
});

test("a batch's line names its job, and takes the defaults that the job knows", () => {
  const defaults = { job: "digest", method: "lead", language: "de" };
  expect(readBatchTask({ current: "A." }, defaults)).toEqual({
    name: "digest",
    task: { current: "A.", method: "lead", language: "de" },
  });
  expect(readBatchTask({ job: "changes", before: "A." }, defaults)).toEqual({
    name: "changes",
    task: { before: "A.", language: "de" },
  });
  expect(readBatchTask({}, {}).name).toBe("summarize");
  expect(refusal(() => readBatchTask({ job: "digets" }, {})).message).toContain('Did you mean "digest"?');
});
