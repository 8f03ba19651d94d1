// The jobs that the commands hand to worker threads.

import { type Protocol, type System, scoreTask } from "../../research/eval/score-task.js";
import type { Line } from "../node/json-lines.js";
import { answerLine, job, warmUp } from "../node/pool/job.js";
import { providePacks } from "../node/provide-packs.js";
import type { Settings } from "./flags.js";

export * from "./bench/jobs.js";

providePacks();

type Fields = Record<string, unknown>;

let isWarm = false;

export const answer = job(([line, defaults]: [Line, Settings]) => answerLine(line, defaults));

export const score = job(([task, systems, protocol, turn]: [Fields, System[], Protocol, number]) => {
  warmUp("summarize", task);
  // Otherwise the first system's time would include compiling the code that all of them share.
  if (!isWarm) scoreTask(task, systems.slice(0, 1), protocol);
  isWarm = true;
  return scoreTask(task, systems, protocol, turn);
});
