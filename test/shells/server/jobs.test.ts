import { expect, test } from "vitest";
import { JOB_NAMES, JOBS } from "../../../src/features/jobs/jobs.js";
import { SAMPLES } from "../../features/jobs/samples.js";
import { ENDLESS, failureOf, fromLines, startServer, toLines } from "./support.js";

const resultOf = (name, task) => JSON.parse(JSON.stringify(JOBS[name].run(task)));

test("every job has a route, with the server's limits and metrics", async () => {
  const { post, metric } = await startServer({ maxBody: 10_000, limits: { characters: 2000 } });
  const long = "The ferry runs. ".repeat(200);
  for (const name of JOB_NAMES) {
    const [task] = SAMPLES[name];
    const refusalOf = async (body) => failureOf(await post(`/${name}`, body));
    expect(await (await post(`/${name}`, task)).json()).toEqual(resultOf(name, task));
    const overLimit = { ...task, [name === "changes" ? "after" : "current"]: long };
    expect(await refusalOf(overLimit)).toMatchObject({ status: 400, code: "limit-exceeded" });
    expect((await refusalOf({ ...task, limits: { characters: 2001 } })).field).toBe("limits.characters");
    expect((await refusalOf(" ".repeat(10_001))).status).toBe(413);
    expect(await metric(`tidings_http_requests_total{route="/${name}",status="200"}`)).toBe(1);
  }
});

test("a batch may mix the jobs, and each has the deadline", async () => {
  const { post } = await startServer({ timeout: 2000 });
  const tasks = JOB_NAMES.map((job) => ({ ...SAMPLES[job][0], id: job }));
  const lines = [
    ...tasks.map((task) => ({ job: task.id, ...task })),
    { job: "translate" },
    { job: "digest", ...ENDLESS },
  ];
  expect(fromLines(await (await post("/batch", toLines(lines))).text())).toEqual([
    ...tasks.map((task) => ({ id: task.id, ...resultOf(task.id, task) })),
    { line: 5, error: expect.objectContaining({ field: "job" }) },
    { line: 6, error: expect.objectContaining({ code: "timeout" }) },
  ]);
});
