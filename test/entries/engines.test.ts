import { readFileSync } from "node:fs";
import { subset } from "semver";
import { expect, test } from "vitest";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

test("every Node release that engines admits is one that the installed dependencies support", () => {
  const ours = read("package.json").engines.node;
  const refusing = Object.entries(read("package-lock.json").packages)
    .filter(([, { dev, engines }]) => !dev && engines?.node && !subset(ours, engines.node))
    .map(([path, { engines }]) => `${path} ${engines.node}`);
  expect(refusing).toEqual([]);
});
