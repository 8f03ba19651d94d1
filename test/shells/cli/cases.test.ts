// Each folder of test/fixtures/inputs holds small files, and a case.json with steps that run the command on them.
import { copyFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { run } from "./run.js";

const CASES = "test/fixtures/inputs";
const plain = (text) => text.normalize().replace(/\s+/g, " ");

test.each(readdirSync(CASES))("%s", (name) => {
  const cwd = scratch();
  cpSync(join(CASES, name), cwd, { recursive: true });
  const { about, steps } = JSON.parse(readFileSync(join(cwd, "case.json"), "utf8"));
  for (const { copy = {}, args, status = 0, has = [], lacks = [], matches = [], says = [] } of steps) {
    for (const [to, from] of Object.entries(copy)) copyFileSync(join(cwd, from), join(cwd, to));
    const result = run(args, { cwd });
    const [stdout, stderr] = [plain(result.stdout), plain(result.stderr)];
    expect([status].flat(), stderr).toContain(result.status);
    for (const text of has) expect(stdout, about).toContain(text);
    for (const text of lacks) expect(stdout, about).not.toContain(text);
    for (const pattern of matches) expect(stdout, about).toMatch(new RegExp(pattern, "u"));
    for (const text of says) expect(stderr, about).toContain(text);
  }
});
