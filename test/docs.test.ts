import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const pages = [
  "README.md",
  "CONTRIBUTING.md",
  "examples/README.md",
  ...readdirSync("docs", { recursive: true }).flatMap((path) =>
    path.endsWith(".md") ? join("docs", path) : [],
  ),
];

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  Array.from(readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each(pages)("the links and source paths in %s lead somewhere", (page) => {
  const text = readFileSync(page, "utf8");
  const links = Array.from(text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g));
  const brokenLinks = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  const paths = text.match(/(?<=`)(?:src|assembly|scripts|test|bench)\/[\w./-]*(?=`)/g) ?? [];
  expect([...brokenLinks.map(([link]) => link), ...paths.filter((path) => !existsSync(path))]).toEqual([]);
});
