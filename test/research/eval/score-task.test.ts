import { expect, test } from "vitest";
import { scoreTask } from "../../../src/research/eval/score-task.js";

const task = {
  previous: "A storm closed the harbour bridge on Monday. Ferries ran all night.",
  current: "The bridge reopened on Friday.",
  references: ["The bridge reopened on Friday."],
};

test.each([
  ["On Monday the harbour bridge was closed by storms.", 1],
  ["Ferries ran all night. The bridge reopened on Friday.", 0.5],
  ["The storm closed the ferries.", 0],
  ["", 0],
])("the repeated share of %j is %d", (text, share) => {
  expect(scoreTask(task, [{ name: "theirs", text }], "product")[0].repeated).toBe(share);
});

test("scores keep the order of the systems, whichever runs first", () => {
  const systems = ["a", "a b", "a b c"].map((text) => ({ name: text, text }));
  for (const turn of [0, 1, 5]) {
    expect(scoreTask(task, systems, "product", turn).map(({ words }) => words)).toEqual([1, 2, 3]);
  }
});

test("only the papers' protocol overshoots, and it cuts every text at 100 words", () => {
  const current = ["north", "south", "east", "west"].map((side) => `Crews${` ${side}`.repeat(29)}.`);
  const systems = [
    { name: "qpsum", settings: { method: "qpsum" } },
    { name: "theirs", text: `${"word ".repeat(100)}bridge` },
  ];
  const [product, paper] = ["product", "paper"].map((protocol) =>
    scoreTask({ ...task, current }, systems, protocol),
  );
  expect(product.map(({ words }) => words)).toEqual([90, 101]);
  expect(paper.map(({ words }) => words)).toEqual([100, 100]);
  expect([product[1].rouge1.recall, paper[1].rouge1.recall]).toEqual([0.2, 0]);
});

test("a refusal names the system", () => {
  const systems = [{ name: "odd", settings: { method: "qpsum", options: { fit: 0 } } }];
  expect(() => scoreTask(task, systems, "product")).toThrow(/^odd: options.fit must be/);
});
