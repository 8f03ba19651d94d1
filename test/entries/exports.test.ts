// What is exported must work in every later release, so nothing may be exported by accident.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const ENTRIES = {
  index:
    "Reader TidingsError changes digest markChanges methodNames registerLanguage splitSentences summarize timeline",
  "core/index": "TidingsError prepare rank",
  "eval/index": "basicElements novelRouge2 pyramid rouge",
  "formats/index": "parseDocuments parseOpml",
  "node/index": "Pool readDocuments serve",
};

test.each(Object.entries(ENTRIES))("%s exports the public names and no others", async (entry, names) => {
  const exported = await import(new URL(`../../dist/${entry}.js`, import.meta.url).href);
  expect(Object.keys(exported).sort()).toEqual(names.split(" "));
});

test("the declarations hold no function or class but the public ones", () => {
  const declared = readdirSync("dist/cjs", { recursive: true })
    .filter((path) => path.endsWith(".d.ts"))
    .flatMap((path) => [
      ...readFileSync(`dist/cjs/${path}`, "utf8").matchAll(/declare (?:function|class) (\w+)/g),
    ])
    .map(([, name]) => name);
  const names = Object.values(ENTRIES).join(" ").split(" ");
  expect(declared).toContain("summarize");
  expect(declared.filter((name) => !names.includes(name))).toEqual([]);
});
