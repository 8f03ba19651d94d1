import { summarize as summarizeTask } from "../summarize.js";
import { job } from "./job.js";

export const summarize = job(summarizeTask);
