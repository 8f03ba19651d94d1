import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { novelRouge2, rouge } from "../../../src/entries/eval.js";
import { porterStem } from "../../../src/research/eval/porter.js";
import cases from "../../fixtures/rouge.json";

const PERFECT = { recall: 1, precision: 1, f: 1 };

describe("rouge", () => {
  it.each(cases)("equals ROUGE-1.5.5 on $summary", ({ summary, references, scores }) => {
    const found = rouge(summary, references);
    for (const [name, score] of Object.entries(scores)) {
      for (const [part, value] of Object.entries(score)) expect(found[name][part]).toBeCloseTo(value, 4);
    }
  });

  it("counts as a search through lists of grams does", () => {
    const pairs = (words, reach) =>
      words.flatMap((word, at) => words.slice(at + 1, at + 1 + reach).map((next) => `${word} ${next}`));
    const gramsOf = {
      rouge1: (words) => [...words],
      rouge2: (words) => pairs(words, 1),
      rougeSU4: (words) => [...words.slice(0, -1), ...pairs(words, 5)],
    };
    const words = fc.array(fc.constantFrom(..."abcdefg"), { minLength: 2, maxLength: 15 });
    const property = fc.property(
      words,
      fc.array(words, { minLength: 1, maxLength: 3 }),
      (summary, references) => {
        const found = rouge(
          summary.join(" "),
          references.map((reference) => reference.join(" ")),
        );
        for (const [name, grams] of Object.entries(gramsOf)) {
          const hits = references.flatMap((reference) => {
            const left = grams(reference);
            return grams(summary).filter((gram) => left.includes(gram) && left.splice(left.indexOf(gram), 1));
          }).length;
          expect(found[name].recall).toBeCloseTo(hits / references.flatMap(grams).length, 12);
          expect(found[name].precision).toBeCloseTo(hits / references.length / grams(summary).length, 12);
        }
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it.each(["Мост снова открыт", "大桥重新开放", "पुल फिर खुला", "สะพานเปิดแล้ว", "Η γέφυρα άνοιξε"])(
    "gives identical texts 1 in any script: %s",
    (text) => expect(Object.values(rouge(text, [text]))).toEqual(Array(4).fill(PERFECT)),
  );

  it("gives part marks in a script without spaces", () => {
    expect(rouge("大桥关闭", "大桥开放").rouge1.recall).toBe(0.5);
  });

  it("ignores how accents and line ends are saved", () => {
    expect(rouge("Cafe\u0301 shut\r\nRoads open", "Roads open\nCafé shut").rougeL).toEqual(PERFECT);
  });

  it("scores an empty summary 0", () => {
    expect(Object.values(rouge("", "a b"))).toEqual(Array(4).fill({ recall: 0, precision: 0, f: 0 }));
  });

  it.each([
    [{ text: "a" }, ["a"], /^summary must be a string/],
    ["a", undefined, /^references is missing/],
    ["a", [], /^references must be a string or an array of one or more/],
    ["a", ["a", 1], /^references\[1\] must be a string/],
    ["a", ["a", " ... "], /^references\[1\] must be a text with at least one word/],
  ])("names the fault in %j against %j", (summary, references, message) => {
    expect(() => rouge(summary, references)).toThrow(message);
  });

  it("refuses texts too long for ROUGE-L", () => {
    const long = "a ".repeat(10_001);
    expect(() => rouge(long, long)).toThrow(/too long for ROUGE-L/);
  });
});

describe("novelRouge2", () => {
  it("counts only the bigrams that were not read", () => {
    const references = ["the bridge reopened on Friday"];
    expect(novelRouge2("the bridge reopened", references, [])).toBe(2 / 4);
    expect(novelRouge2("the bridge reopened", references, "The bridges closed.")).toBe(1 / 3);
    expect(novelRouge2("the bridge reopened", references, references)).toBe(0);
  });

  it("makes no bigram across two read documents", () => {
    expect(novelRouge2("a b", "a b", ["a", { text: "b" }])).toBe(1);
  });
});

describe("the stemmer", () => {
  const pairs =
    "caresses:caress ponies:poni feed:feed agreed:agre sing:sing hopping:hop falling:fall filing:file " +
    "sized:size happy:happi sky:sky relational:relat hopefulness:hope electrical:electr adoption:adopt " +
    "opinion:opinion controlling:control rate:rate cease:ceas agreement:agreem environmental:environ";
  it.each(pairs.split(" ").map((pair) => pair.split(":")))("makes %s %s", (word, stem) => {
    expect(porterStem(word)).toBe(stem);
  });
});
