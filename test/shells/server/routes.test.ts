import { readdirSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { serve } from "../../../src/entries/node.js";
import { failureOf, startServer, task } from "./support.js";

test("a token guards the work and the metrics, and nothing else", async () => {
  const { get, post } = await startServer({ token: "s3cret" });
  const statuses = async (authorization) => {
    const init = { headers: authorization ? { authorization } : {} };
    const responses = [
      post("/summarize", task(1), init),
      post("/batch", task(1), init),
      get("/metrics", init),
    ];
    return (await Promise.all(responses)).map(({ status }) => status);
  };
  for (const wrong of [undefined, "Bearer", "Bearer s3cre", "Bearer s3cret2", "Basic s3cret", "s3cret"]) {
    expect(await statuses(wrong)).toEqual([401, 401, 401]);
  }
  for (const right of ["Bearer s3cret", "bearer s3cret"])
    expect(await statuses(right)).toEqual([200, 200, 200]);
  const refused = await get("/metrics");
  expect(refused.headers.get("www-authenticate")).toMatch(/^Bearer/);
  expect(await failureOf(refused)).toMatchObject({ code: "unauthorized" });
  for (const path of ["/", "/health", "/openapi.json"]) {
    const response = await get(path);
    expect(response.status).toBe(200);
    expect(await response.text()).not.toContain("s3cret");
  }
});

test("unknown routes and methods get JSON errors, and add no labels to the metrics", async () => {
  const { get, post, metric } = await startServer();
  for (const path of ["/nowhere-1", "/nowhere-2%0d%0a", "/health/nowhere"]) {
    expect(await failureOf(await get(path))).toMatchObject({ status: 404, code: "not-found" });
  }
  const wrong = await get("/summarize?nowhere");
  expect(wrong.headers.get("allow")).toBe("POST");
  expect(await failureOf(wrong)).toMatchObject({ status: 405, code: "method-not-allowed" });
  expect((await post("/health", "")).headers.get("allow")).toBe("GET, HEAD");
  expect((await get("/health", { method: "HEAD" })).status).toBe(200);
  await post("/summarize", task(1));

  const metrics = await get("/metrics");
  expect(metrics.headers.get("content-type")).toMatch(/^text\/plain; version=0.0.4/);
  expect(await metrics.text()).not.toContain("nowhere");
  expect(await metric('tidings_http_requests_total{route="other",status="404"}')).toBe(3);
  expect(await metric('tidings_http_request_duration_seconds_count{route="/summarize"}')).toBe(2);
  expect(await metric('tidings_tasks_total{outcome="done"}')).toBe(1);
});

test("serves every file of the page with its type and policy, and no other file", async () => {
  const { get, connect } = await startServer();
  const html = readFileSync("dist/web/index.html", "utf8");
  expect(await (await get("/")).text()).toBe(html);
  const policy = html.match(/default-src[^"]+/)[0];
  const types = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };
  for (const name of readdirSync("dist/web", { recursive: true }).filter((path) => path.includes("."))) {
    const response = await get(`/${name}`);
    expect(await response.text()).toBe(readFileSync(`dist/web/${name}`, "utf8"));
    expect(response.headers.get("content-type")).toContain(types[name.split(".").at(-1)] ?? "/");
    expect(response.headers.get("content-security-policy")).toBe(
      name === "offline.js" ? "default-src 'none'; connect-src 'self'" : `${policy}; frame-ancestors 'none'`,
    );
    expect(response.headers.get("x-content-type-options")).toBe("nosniff");
  }
  const ifNoneMatch = { headers: { "if-none-match": (await get("/")).headers.get("etag") } };
  expect([(await get("/", ifNoneMatch)).status, (await get("/icon.svg", ifNoneMatch)).status]).toEqual([
    304, 200,
  ]);
  for (const path of ["/cli.cjs", "/../cli.cjs", "/..%2fcli.cjs", "/%2e%2e/cli.cjs", "/..\\cli.cjs", "/%"]) {
    const socket = await connect();
    socket.write(`GET ${path} HTTP/1.0\r\n\r\n`);
    expect(await text(socket)).toMatch(/^HTTP\/1.1 40[04] /);
  }
});

test("binds to loopback, leaves the globals alone, and refuses bad options", async () => {
  const before = [Request, Response];
  const { url } = await startServer();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect([Request, Response]).toEqual(before);
  await expect(serve({ port: Number(new URL(url).port), workers: 1 })).rejects.toThrow("the port is in use");
  for (const bad of [{ host: "" }, { token: "" }, { workers: 0 }, { maxBody: 0 }, { tokn: "a" }]) {
    await expect(serve({ port: 0, ...bad })).rejects.toMatchObject({ field: `options.${Object.keys(bad)}` });
  }
});
