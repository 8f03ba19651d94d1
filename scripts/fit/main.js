// Fits and cross-validates the judge, and then `auto`: npm run fit -- DATA_FOLDER [--judge | --auto]
import { resolve } from "node:path";
import { fitAuto } from "./auto.js";
import { fitJudge } from "./judge/index.js";

const [given, flag] = process.argv.slice(2);
if (!given) throw new Error("Name the folder of task files: npm run fit -- DATA_FOLDER");
const folder = resolve(process.env.INIT_CWD ?? ".", given);

if (flag !== "--auto") fitJudge(folder);
if (flag !== "--judge") await fitAuto(folder);
