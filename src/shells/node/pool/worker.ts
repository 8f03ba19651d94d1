import { summarize as summarizeTask } from "../../../features/summarize.js";
import { providePacks } from "../provide-packs.js";
import { job } from "./job.js";

providePacks();

export const summarize = job(summarizeTask);
