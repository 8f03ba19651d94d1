import { providePacks } from "../languages/provide.js";
import { summarize as summarizeTask } from "../summarize.js";
import { job } from "./job.js";

providePacks();

export const summarize = job(summarizeTask);
