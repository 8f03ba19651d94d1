import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renderTypes } from "../../scripts/types/render.js";

/** Without what the formatter adds. */
const bare = (source) => source.replace(/[\s;|]+/g, " ").trim();

test("the input types are those that `npm run types` writes from the fields", () => {
  expect(bare(readFileSync("src/task/inputs.ts", "utf8"))).toBe(bare(renderTypes()));
});
