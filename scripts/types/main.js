// Writes the types of what tasks take. Plain interfaces read better in an editor than types inferred from checks.
import { writeFileSync } from "node:fs";
import { runTool } from "../package/tools.js";
import { renderTypes } from "./render.js";

const PATH = "src/task/inputs.ts";

writeFileSync(PATH, renderTypes());
runTool("@biomejs/biome", ["format", "--write", PATH]);
