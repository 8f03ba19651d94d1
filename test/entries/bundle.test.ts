import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";

test("the English browser bundle, core included, is at most 250 KB gzipped", async () => {
  const { outputFiles, warnings } = await build({
    stdin: { contents: 'export { summarize } from "./dist/index.js";', resolveDir: "." },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "silent",
  });
  expect(warnings).toEqual([]);
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(250_000);
});
