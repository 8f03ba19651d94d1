import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renderTypes } from "../../scripts/types/render.js";
import { describeResults } from "../../scripts/types/results.js";

/** Without what the formatter adds. */
const bare = (source) => source.replace(/[\s;|]+/g, " ").trim();

test("the input types are those that `npm run types` writes from the fields", () => {
  expect(bare(readFileSync("src/task/inputs.ts", "utf8"))).toBe(bare(renderTypes()));
});

test("so are the schemas of the results, from their types", () => {
  const withoutComments = (json) =>
    JSON.parse(json, (key, value) => (key === "description" ? undefined : value));
  expect(withoutComments(readFileSync("src/shells/server/results.json", "utf8"))).toEqual(
    withoutComments(JSON.stringify(describeResults())),
  );
}, 120_000);
