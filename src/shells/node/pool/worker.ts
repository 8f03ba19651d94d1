// What the threads of a `Pool` run.

import { changes } from "../../../features/changes/changes.js";
import { digest } from "../../../features/digest/digest.js";
import { summarize } from "../../../features/summarize.js";
import { timeline } from "../../../features/timeline.js";
import { providePacks } from "../provide-packs.js";
import { job, warmUp } from "./job.js";

providePacks();

const LIBRARY = { summarize, digest, changes, timeline };

/** Calls one of the library's functions, whose last argument has the settings. */
export const call = job(([name, ...inputs]: [keyof typeof LIBRARY, ...unknown[]]) => {
  warmUp(name, inputs.at(-1));
  return Reflect.apply(LIBRARY[name], undefined, inputs);
});
