import { expect, test } from "vitest";
import { checkTask } from "../../src/task/task.js";
import { withCorpus } from "../../src/text/corpus.js";
import { resolveLanguage } from "../../src/text/language.js";
import { termOf } from "../../src/text/tokens.js";

const classesOf = (words, language = "en") =>
  withCorpus(checkTask({ current: "Text." }), resolveLanguage(language), (corpus) =>
    Array.from(corpus.tokensOf(words), (token) =>
      corpus.workspace.core.synonymClassOf(corpus.pointer, termOf(token)),
    ),
  );

test.each(["quake earthquake", "talks negotiations", "began started", "won wins", "company firms"])(
  "%s are of one class",
  (words) => {
    const [first, second] = classesOf(words);
    expect([first >= 0, first]).toEqual([true, second]);
  },
);

test.each(["won lost", "approved rejected", "flood fire"])("%s are not", (words) => {
  expect(new Set(classesOf(words)).size).toBe(2);
});

test("a name, a figure and a word of another language have no class", () => {
  expect([...classesOf("Pellwick 47 aaaaa zzzzz"), ...classesOf("fire", "pl")]).toEqual([-1, -1, -1, -1, -1]);
});
