// Runs the built command on this script's arguments, and then saves what V8 compiled for it.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { Script } from "node:vm";

const filename = resolve("dist/command.cjs");
const script = new Script(readFileSync(filename, "utf8"));
process.on("exit", () => writeFileSync("dist/command.bytecode", script.createCachedData()));
script.runInThisContext()(createRequire(filename), filename, (specifier) => import(specifier));
