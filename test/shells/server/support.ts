import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { serve } from "../../../src/entries/node.js";

export const task = (n) => ({
  id: `t${n}`,
  current: `The ferry carried ${n} cars across the sound on Monday.`,
});

/** A chain of three sentences, along which an undamped walk swings for a billion steps. */
export const ENDLESS = {
  current: "Apples grow slowly. Apples feed horses. Horses pull carts.",
  method: "textrank",
  options: { damping: 1 - 1e-12, tolerance: 1e-15, maxIterations: 1e9 },
};

export const toLines = (tasks) => tasks.map((item) => `${JSON.stringify(item)}\n`).join("");
export const fromLines = (lines) =>
  lines
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The ways to call the server at `url`. */
export function clientOf(url) {
  const metric = async (name) => {
    const lines = (await (await fetch(`${url}/metrics`)).text()).split("\n");
    return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
  };
  return {
    url,
    metric,
    until: (name, value) => expect.poll(() => metric(name), { timeout: 60_000, interval: 20 }).toBe(value),
    get: (path, init) => fetch(url + path, init),
    post(path, body, init) {
      const raw = typeof body === "string" || body instanceof Uint8Array;
      return fetch(url + path, { method: "POST", body: raw ? body : JSON.stringify(body), ...init });
    },
    /** A request whose body the test writes bit by bit. Its response is not read until the test does so. */
    open(path, headers = {}) {
      const upload = request(url + path, { method: "POST", headers, agent: false });
      const response = once(upload, "response").then(([message]) => message);
      response.catch(() => {});
      upload.on("error", () => {}).flushHeaders();
      onTestFinished(() => void upload.destroy());
      return { upload, response, read: async () => text(await response) };
    },
    async connect() {
      const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
      onTestFinished(() => void socket.destroy());
      await once(socket, "connect");
      return socket;
    },
  };
}

/** A server for one test. */
export async function startServer(options = {}) {
  const { url, close } = await serve({ port: 0, workers: 1, ...options });
  onTestFinished(close);
  return { ...clientOf(url), close };
}

/** `tidings serve` for one test. */
export async function startCommand(flags = [], env = {}) {
  const args = ["dist/cli.cjs", "serve", "--port", "0", "--workers", "1", ...flags];
  const child = spawn(process.execPath, args, { env: { ...process.env, TIDINGS_TOKEN: undefined, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const said = { out: "", err: "" };
  child.stdout.on("data", (chunk) => (said.out += chunk));
  child.stderr.on("data", (chunk) => (said.err += chunk));
  const says = (pattern) => expect.poll(() => said.err, { timeout: 60_000 }).toMatch(pattern);
  const exited = once(child, "close").then(([status]) => status);
  await says(/listening on http:\S+\n/);
  return { ...clientOf(said.err.match(/http:\S+/)[0]), child, said, says, exited };
}

export async function failureOf(response) {
  expect(response.headers.get("content-type")).toBe("application/json");
  return { status: response.status, ...(await response.json()).error };
}
