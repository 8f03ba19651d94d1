import { expect, test } from "vitest";
import { basicElements, pyramid } from "../../../src/entries/eval.js";
import { addBasicElements } from "../../../src/research/eval/basic-elements.js";
import { refusal } from "../../task/refusal.js";

const PYRAMID = { weights: [1, 4, 2, 3, 1, 2], models: 4 };

test("a pyramid counts each unit once, against the heaviest", () => {
  // An average model has 13 / 4 units, so the four heaviest count: 11.
  expect(pyramid(PYRAMID, [0, 3, 3])).toEqual({ original: 4 / 7, modified: 4 / 11 });
  expect(pyramid(PYRAMID, [])).toEqual({ original: 0, modified: 0 });
  expect(refusal(() => pyramid(PYRAMID, [6])).field).toBe("found[0]");
  expect(refusal(() => pyramid({ ...PYRAMID, models: 0 }, [])).field).toBe("models");
});

/** Each word is "id form lemma tag head". */
const conllu = (...sentences) =>
  sentences
    .map((words) =>
      words.split(", ").map((word) => word.replace(/ (\S+)$/, " _ _ $1 _ _ _").replaceAll(" ", "\t")),
    )
    .map((lines) => `# text\n${lines.join("\n")}\n`)
    .join("\n");

const BURST = "1 The the DET 3, 2 old old ADJ 3, 3 dams Dam NOUN 4, 4 burst burst VERB 0";
const FLED = "1 People people NOUN 2, 2 fled flee VERB 0";

test("elements are clipped for each reference, and pooled", () => {
  const score = basicElements(conllu(BURST, BURST), [
    conllu(
      BURST.toLowerCase().replace(/adj|noun|verb/g, (tag) => tag.toUpperCase()),
      FLED,
    ),
    conllu(FLED),
  ]);
  expect(score).toEqual({ recall: 2 / 4, precision: 2 / 8, f: 1 / 3 });
  expect(basicElements("", conllu(FLED))).toEqual({ recall: 0, precision: 0, f: 0 });
});

test("ranges, empty nodes, CRLF and a missing lemma change nothing", () => {
  const odd = conllu("1-2 Peoplefled _ _ _, 1 People _ NOUN 2, 1.1 x x NOUN _, 2 fled flee VERB 0");
  expect(basicElements(odd.replaceAll("\n", "\r\n"), conllu(FLED)).f).toBe(1);
});

test("text that is not CoNLL-U is refused by its line", () => {
  expect(refusal(() => basicElements(conllu(FLED), ["People fled."])).message).toMatch(
    /^references\[0\].*line 1/,
  );
  expect(refusal(() => basicElements(conllu(`${FLED}, ${FLED}`), conllu(FLED))).message).toMatch(
    /^summary.*line 4/,
  );
});

test("a parser that joins two texts into one sentence links no word across them", () => {
  const task = () => ({ references: "People fled", scores: [{ text: "Du pain" }, { text: "People fled" }] });
  const joined =
    "1 People people NOUN 2, 2 fled flee VERB 0, 3-4 Du _ _ _, 3 De de ADP 5, 4 le le DET 5, 5 pain people NOUN 2";
  const tasks = [task()];
  addBasicElements(tasks, () => conllu(joined));
  expect(tasks[0].scores.map(({ basicElements }) => basicElements.recall)).toEqual([0, 1]);
  expect(() => addBasicElements([task()], () => conllu(FLED))).toThrow(/do not spell "Du pain"/);
});
