// Writes the types of what tasks take, and the schemas of their results.
// Plain interfaces read better in an editor than types inferred from checks.
import { writeFileSync } from "node:fs";
import { runTool } from "../package/tools.js";
import { renderTypes } from "./render.js";
import { describeResults } from "./results.js";

const FILES = {
  "src/task/inputs.ts": renderTypes(),
  "src/shells/server/results.json": JSON.stringify(describeResults()),
};

for (const [path, text] of Object.entries(FILES)) writeFileSync(path, text);
runTool("@biomejs/biome", ["format", "--write", ...Object.keys(FILES)]);
