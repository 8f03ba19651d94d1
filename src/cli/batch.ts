import { readChunks } from "../io/bytes.js";
import { readLines } from "../io/json-lines.js";
import { answerLine } from "./batch-line.js";
import { checkSettings } from "./check-settings.js";
import { type TaskFlags, toSettings } from "./flags.js";
import { EXIT_FAILED, print, tell } from "./output.js";

export async function runBatch(path: string, flags: TaskFlags): Promise<void> {
  const defaults = toSettings(flags);
  checkSettings(defaults);

  let tasks = 0;
  let failures = 0;
  let firstFailure: number | undefined;
  for await (const line of readLines(readChunks(path))) {
    const { output, failed } = answerLine(line, defaults);
    tasks++;
    if (failed) {
      failures++;
      firstFailure ??= line.number;
      process.exitCode = EXIT_FAILED;
    }
    await print(output);
  }
  if (failures > 0) tell(`${failures} of ${tasks} tasks failed, the first on line ${firstFailure}`);
}
