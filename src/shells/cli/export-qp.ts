import { text } from "node:stream/consumers";
import type { Task } from "../../engine/methods/index.js";
import { inputName, STDIN } from "../../formats/document.js";
import { renderJson } from "../../report/json.js";
import { qpsumProgramme } from "../../research/programme/programme.js";
import { termListsOf } from "../../research/programme/term-lists.js";
import { TidingsError } from "../../task/errors.js";
import { detectLanguage } from "../../text/detect.js";
import { readChunks } from "../node/bytes.js";
import { checkSettings } from "./check-settings.js";
import { UsageError } from "./failure.js";
import { type TaskFlags, toSettings } from "./flags.js";
import { type InputFlags, readInputs, splitInputFlags } from "./inputs.js";
import { save } from "./out.js";

type ExportFlags = TaskFlags & InputFlags & { seen?: string[]; task?: string; out: string };

async function readTask(path: string): Promise<Task> {
  const json = await text(readChunks(path));
  try {
    return JSON.parse(json);
  } catch (cause) {
    const message = `${inputName(path)} must hold one task as JSON: ${(cause as Error).message}`;
    throw new TidingsError("invalid-value", message, { cause });
  }
}

export async function runExportQp(
  paths: string[],
  { seen = [], task: file, out, ...flags }: ExportFlags,
): Promise<void> {
  if (file !== undefined && paths.length > 0) throw new UsageError("give either documents or --task");
  const [inputFlags, taskFlags] = splitInputFlags(flags);
  const settings = toSettings(taskFlags);
  checkSettings({ ...settings, method: "qpsum" });

  const readDocuments = async () => {
    const { sets } = await readInputs(
      { previous: seen, current: paths.length > 0 ? paths : [STDIN] },
      inputFlags,
    );
    return { ...sets, language: settings.language ?? detectLanguage(sets.current) };
  };
  const task: Task = { ...(await (file === undefined ? readDocuments() : readTask(file))), ...settings };
  const { terms, documentStarts, sentences } = termListsOf(task);
  const { qps, solution } = qpsumProgramme({ ...terms, documentStarts }, task.options);
  await save(`${out}.qps`, qps);
  await save(`${out}.json`, renderJson({ ...solution, sentences }, 2));
}
