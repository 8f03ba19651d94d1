import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { run } from "./run.js";

const LINES = ["Adverts follow here.", "Apples fell early.", "Pears grew large.", "Plums dried fast."];
const text = LINES.join("\n");
const spans = LINES.map((line) => [text.indexOf(line), text.indexOf(line) + line.length]);

test.each([1, 2, 3])("a JSON document's vectors make sentence %i the most central", (centre) => {
  const axes = [
    [1, 0],
    [0, 1],
  ];
  const vectors = LINES.map((_, i) => (i === centre ? [1, 1] : i === 0 ? [0, 0] : axes.pop()));
  const cwd = scratch({ "a.json": JSON.stringify({ text, spans, vectors }) });
  const flags = ["--method", "lexrank", "--sentences", "1", "--ignore", "^Adverts", "--json"];
  const { stdout, stderr } = run(["a.json", ...flags], { cwd });
  expect(stderr).not.toContain("vectors");
  expect(JSON.parse(stdout).text).toBe(LINES[centre]);
});
