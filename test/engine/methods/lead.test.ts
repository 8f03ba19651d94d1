import { expect, test } from "vitest";
import { summarize } from "../../../src/entries/index.js";

const [rain, flood, repair] = [
  "Rain fell. Drains filled.",
  "Rivers rose. Roads shut.",
  "Crews came. Pumps ran.",
];
const lead = (current, sentences) =>
  summarize({ previous: { text: "Skies darkened.", date: "2031-08-01" }, current, sentences, method: "lead" })
    .sentences.sort((a, b) => b.score - a.score)
    .map(({ text }) => text);

test("starts with the most recent new document, and goes on to the next", () => {
  const current = [{ text: flood, date: "2031-07-02" }, { text: repair, date: "2031-07-03" }, rain];
  expect(lead(current, 5)).toEqual([
    "Crews came.",
    "Pumps ran.",
    "Rivers rose.",
    "Roads shut.",
    "Rain fell.",
  ]);
});

test("takes the last document where there are no dates", () => {
  expect(lead([rain, flood, ""], 3)).toEqual(["Rivers rose.", "Roads shut.", "Rain fell."]);
});
