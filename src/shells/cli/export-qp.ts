import { text } from "node:stream/consumers";
import type { Task } from "../../engine/methods/index.js";
import { inputName } from "../../formats/document.js";
import { renderJson } from "../../report/escape.js";
import { exportProgramme } from "../../research/programme/export.js";
import { Problem, termListsOf } from "../../research/programme/problem.js";
import { TidingsError } from "../../task/errors.js";
import { readChunks } from "../node/bytes.js";
import { checkSettings, type TaskFlags, taskSettingsOf } from "./flags.js";
import { type InputFlags, readTask } from "./inputs.js";
import { save } from "./out.js";
import { UsageError } from "./output.js";

export type ProblemFlags = Omit<TaskFlags, "method"> & InputFlags;

async function readTaskFile(path: string): Promise<Task> {
  const json = await text(readChunks(path));
  try {
    return JSON.parse(json);
  } catch (cause) {
    const message = `${inputName(path)} must hold one task as JSON: ${(cause as Error).message}`;
    throw new TidingsError("invalid-value", message, { cause });
  }
}

export async function readDocumentTask(paths: string[], flags: ProblemFlags): Promise<Task> {
  return (await readTask(paths, flags, { language: flags.language, limits: flags.limit })).task;
}

export async function runExportQp(
  paths: string[],
  { task: file, out, ...flags }: ProblemFlags & { task?: string; method?: string; out: string },
): Promise<void> {
  if (file !== undefined && paths.length > 0) throw new UsageError("give either documents or --task");
  const settings = taskSettingsOf(flags);
  const given = file === undefined ? undefined : await readTaskFile(file);
  const method = flags.method ?? (given?.method === "qcqpsum" ? "qcqpsum" : "qpsum");
  checkSettings({ ...settings, method });
  const task: Task = { ...(given === undefined ? await readDocumentTask(paths, flags) : given), ...settings };
  const terms = termListsOf(task);
  const { qps, solution } = exportProgramme(new Problem(terms), method, task.options);
  await save(`${out}.qps`, qps);
  await save(`${out}.json`, renderJson({ ...solution, sentences: terms.sentences }, 2));
}
