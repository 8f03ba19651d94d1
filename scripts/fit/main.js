// Fits and cross-validates the models: npm run fit -- DATA_FOLDER [--judge | --alone | --auto]
import { resolve } from "node:path";
import { fitAlone } from "./alone.js";
import { fitAuto } from "./auto.js";
import { fitJudge } from "./judge/index.js";

const [given, flag] = process.argv.slice(2);
if (!given) throw new Error("Name the folder of task files: npm run fit -- DATA_FOLDER");
const folder = resolve(process.env.INIT_CWD ?? ".", given);

for (const [name, fit] of Object.entries({ "--judge": fitJudge, "--alone": fitAlone, "--auto": fitAuto }))
  if (!flag || flag === name) await fit(folder);
