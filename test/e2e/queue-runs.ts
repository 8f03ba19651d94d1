import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { start } from "../shells/cli/run.js";
import { temporaryFolder, watch } from "./redis.js";

const FAULTS = fileURLToPath(new URL("queue-faults.cjs", import.meta.url));

/** An invented report, different for each number. */
export function taskOf(number, sentences = 20) {
  const sentence = (_, i) =>
    `Crew ${number} cleared ${i + 2} roads near gate ${(number * i) % 17} on the north bank.`;
  const current = Array.from({ length: sentences }, sentence).join(" ");
  return JSON.stringify({ id: `t${number}`, previous: "The river flooded the north bank.", current });
}

export const tasks = (count) => Array.from({ length: count }, (_, i) => `${taskOf(i)}\n`).join("");

export const linesOf = ({ stdout }) => stdout.split("\n").slice(0, -1);

export function fileOf(content) {
  const file = join(temporaryFolder(), "tasks.jsonl");
  writeFileSync(file, content);
  return file;
}

export const local = (...args) => watch(start(["batch", ...args])).ended;

export const batch = ({ url }, ...args) => watch(start(["batch", ...args, "--queue", url]));

export async function startWorker({ url }, ...args) {
  const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(FAULTS)}` };
  const worker = watch(start(["worker", "--queue", url, "--workers", "1", ...args], { env }));
  await worker.says("ready for tasks");
  return worker;
}

/** A task that keeps a worker's thread until it is let go. In a local batch it is an ordinary one. */
export function heldTask() {
  const lastsUntil = join(temporaryFolder(), "go");
  writeFileSync(`${lastsUntil}.starts`, "");
  return {
    line: `${JSON.stringify({ current: "The ferry runs again.", meta: { lastsUntil } })}\n`,
    starts: () => statSync(`${lastsUntil}.starts`).size,
    letGo: () => writeFileSync(lastsUntil, ""),
  };
}
