import { expect, test } from "vitest";
import { readSettings } from "../../../src/shells/server/settings.js";
import { scratch } from "../../support/scratch.js";
import { refusal } from "../../task/refusal.js";
import { startServer, task } from "./support.js";

const APP = "https://app.example";
const OTHER = "https://other.example";
const allowedBy = ({ headers }) => headers.get("access-control-allow-origin");

test("an allowed origin can read results and errors, and no other can", async () => {
  const { get, post } = await startServer({ allowOrigins: [APP], token: "s3cret", memories: scratch() });
  const from = (origin) => ({ headers: { origin, authorization: "Bearer s3cret" } });

  const preflight = await get("/memories/a", { method: "OPTIONS", headers: { origin: APP } });
  expect([preflight.status, allowedBy(preflight)]).toEqual([204, APP]);
  expect(preflight.headers.get("access-control-allow-methods")).toContain("DELETE");
  expect(preflight.headers.get("access-control-allow-headers")).toContain("Authorization");

  for (const [origin, expected] of [
    [APP, APP],
    [OTHER, null],
  ]) {
    const responses = await Promise.all([
      post("/summarize", task(1), from(origin)),
      post("/batch", task(1), from(origin)),
      post("/summarize", task(1), { headers: { origin } }),
      get("/nowhere", from(origin)),
    ]);
    expect(responses.map(({ status }) => status)).toEqual([200, 200, 401, 404]);
    for (const response of responses) {
      expect([allowedBy(response), response.headers.get("vary")]).toEqual([expected, "Origin"]);
    }
  }

  expect((await post("/memories/a", { documents: "A." }, from(OTHER))).status).toBe(403);
  expect((await get("/memories/a", from(APP))).status).toBe(404);
});

test("no origin is allowed by default, and * allows all", async () => {
  for (const [allowOrigins, expected] of [
    [undefined, null],
    [["*"], "*"],
  ]) {
    const { get } = await startServer({ allowOrigins });
    expect(allowedBy(await get("/health", { headers: { origin: APP } }))).toBe(expected);
  }
});

test("an origin is written as a browser sends it, or refused", () => {
  const read = (origin) => readSettings({ allowOrigins: [origin] }, "options").allowOrigins[0];
  expect(["HTTPS://App.Example:443/", "moz-extension://abc"].map(read)).toEqual([APP, "moz-extension://abc"]);
  for (const origin of ["app.example", "localhost:3000", `${APP}/page`, "https://*.example", "null"]) {
    expect(refusal(() => read(origin)).field).toBe("options.allowOrigins[0]");
  }
});
