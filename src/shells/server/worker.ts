// The server's jobs. Bytes come in and text goes out, so that the main thread handles no JSON of a task.

import type { Task } from "../../engine/methods/index.js";
import { summarize as summarizeTask } from "../../features/summarize.js";
import { decodeText } from "../../formats/decode.js";
import { renderJson } from "../../report/json.js";
import { invalid, isRecord } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import type { Limits } from "../../task/types.js";
import type { Line } from "../node/json-lines.js";
import { answerLine } from "../node/pool/answer.js";
import { job, warmUp } from "../node/pool/job.js";
import { providePacks } from "../node/provide-packs.js";

providePacks();

/** Gives a task the server's limits, but for those that it lowers. The library judges all else. */
function confine(task: unknown, most: Required<Limits>): unknown {
  if (!isRecord(task)) return task;
  const { limits = {} } = task;
  if (!isRecord(limits)) return task;
  for (const [name, limit] of Object.entries(most)) {
    const asked = limits[name];
    if (typeof asked === "number" && asked > limit) {
      throw invalid(`limits.${name}`, `at most ${limit} on this server`, asked);
    }
  }
  return { ...task, limits: { ...most, ...limits } };
}

function parseBody(bytes: Uint8Array): unknown {
  const text = decodeText(bytes, "The body", { advice: "send JSON in UTF-8." });
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = `The body is not JSON (${(cause as Error).message}). Send one task, such as {"current": "Some text."}.`;
    throw new TidingsError("unreadable-input", message);
  }
}

export const summarize = job(([body, limits]: [Uint8Array, Required<Limits>]) =>
  renderJson(summarizeTask(confine(parseBody(body), limits) as Task)),
);

export const answer = job(([line, limits]: [Line, Required<Limits>]) =>
  answerLine(line, {}, (task) => confine(task, limits)),
);

export const start = job(warmUp);
