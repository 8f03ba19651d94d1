// Builds dist/ from src/: ESM at the top, CommonJS in cjs/, and the same declarations beside each.

import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cMapsModule } from "./package/cmaps.js";
import { bundleModules, bundlePacks, convertToCommonJs, refuseNode } from "./package/code.js";
import { bundleCommand } from "./package/command.js";
import { emitDeclarations } from "./package/declarations.js";
import { libraries } from "./package/entries.js";
import { collectNotices, sourcesOf } from "./package/notices.js";
import { describeResults } from "./package/results.js";
import { bundleWeb } from "./package/web.js";

const COMMON_JS_MANIFEST = { type: "commonjs", sideEffects: ["./index.node.js", "./node/index.js"] };

await Promise.all(libraries.filter(({ portable }) => portable).map(refuseNode));

const modules = await bundleModules();
const packs = await bundlePacks();
const command = await bundleCommand();
const web = await bundleWeb();
const declarations = emitDeclarations();
const commonJs = [
  ...(await convertToCommonJs(modules)),
  ...(await convertToCommonJs(packs)),
  ...declarations,
  ["package.json", `${JSON.stringify(COMMON_JS_MANIFEST)}\n`],
];
const files = [
  ...modules.files,
  ...packs.files,
  ...command.files,
  ["cmaps.cjs", cMapsModule()],
  ["results.json", JSON.stringify(describeResults())],
  ...web.files,
  ...declarations,
  ...commonJs.map(([path, text]) => [`cjs/${path}`, text]),
  [
    "THIRD-PARTY-NOTICES.txt",
    collectNotices(
      [command, modules, packs]
        .map(({ metafile }) => metafile)
        .concat(web.metafiles)
        .flatMap(sourcesOf),
    ),
  ],
];

// Only a build that has succeeded replaces dist/, and it replaces all of it.
rmSync("dist", { recursive: true, force: true });
for (const [path, text] of files) {
  const file = join("dist", path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
}
copyFileSync("build/release.wasm", "dist/core.wasm");
