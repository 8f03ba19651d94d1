// What the threads of a `Pool` run: the library's functions, each given its arguments.

import { changes as compare } from "../../../features/changes/changes.js";
import { timeline as summarizePeriods } from "../../../features/timeline.js";
import { providePacks } from "../provide-packs.js";
import { job, runWarm, warmUp } from "./job.js";

providePacks();

export const summarize = job((task) => runWarm("summarize", task));

export const digest = job((task) => runWarm("digest", task));

export const changes = job(([before, after, options]: Parameters<typeof compare>) => {
  warmUp("changes", options);
  return compare(before, after, options);
});

export const timeline = job(([documents, options]: Parameters<typeof summarizePeriods>) => {
  warmUp("timeline", options);
  return summarizePeriods(documents, options);
});
