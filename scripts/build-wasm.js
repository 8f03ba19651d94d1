// Compiles assembly/ and inlines each build as base64, so that the library loads without a file or a fetch.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
await mkdir("src/core/generated", { recursive: true });

for (const [target, module] of [
  ["release", "binary.ts"],
  ["debug", "binary.debug.ts"],
]) {
  const { error } = await asc.main(["--target", target], { stderr: process.stderr });
  if (error) process.exit(1);
  const base64 = await readFile(`build/${target}.wasm`, "base64");
  await writeFile(`src/core/generated/${module}`, `export const base64: string = "${base64}";\n`);
}
