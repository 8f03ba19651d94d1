import { coverage } from "./coverage.js";
import { lead } from "./lead.js";
import { mmr } from "./mmr.js";
import { relevance } from "./relevance.js";
import { smmr } from "./smmr.js";
import { textrank } from "./textrank.js";

export const graphBaselines = { mmr, relevance, textrank };
export const textBaselines = { smmr, lead, coverage };
