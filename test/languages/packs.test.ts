import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { splitSentences, summarize } from "../../src/entries/index.node.js";
import * as shipped from "../../src/languages/packs.js";
import { SHIPPED } from "../../src/text/language.js";
import { PROSE, UPDATES } from "./stories.js";

const split = (text, language) => splitSentences(text, { language }).map((sentence) => sentence.text);
const links = ({ sentences }) =>
  sentences.flatMap(({ supersedes = [] }) => supersedes.map(({ text }) => text));

test("the core knows the code of every pack", () => {
  expect(Object.values(shipped).map(({ code }) => code)).toEqual(SHIPPED.split(" "));
  expect(Object.keys(shipped)).toEqual(SHIPPED.split(" "));
});

describe.each(Object.keys(shipped))("%s", (language) => {
  test("splits sentences", () => {
    const marked = PROSE[language];
    expect(split(marked.replaceAll("|", ""), language)).toEqual(marked.split("|").map((part) => part.trim()));
  });

  for (const { read, same = [], changed = [], other = [] } of UPDATES[language]) {
    const update = (current, code = language) => summarize({ previous: read, current, language: code });
    test.each([read.normalize("NFD"), ...same])("drops %s", (current) => {
      expect(update(current).status).toBe("nothing-new");
    });
    for (const current of changed)
      test(`links ${current}`, () => expect(links(update(current))).toEqual([read]));
    for (const current of [...changed, ...other]) {
      test(`keeps ${current} in either order`, () => {
        const isLatin = /[a-z]/.test(read);
        for (const code of isLatin ? [language, "und"] : [language, "und", "en"]) {
          expect(update(current, code).text).toBe(current);
          expect(summarize({ previous: current, current: read, language: code }).text).toBe(read);
        }
      });
    }
  }

  test("takes any mixture of scripts and figures", () => {
    const pieces = [..."一万十1.,。？“」l'é نعका ก้한\n", " un ", " mil ", " ne ", "constructor", "น้ำท่วม"];
    const text = fc
      .array(fc.constantFrom(...pieces), { maxLength: 25, size: "max" })
      .map((parts) => parts.join(""));
    const property = fc.property(text, text, (previous, more) => {
      const current = previous + more;
      for (const quote of summarize({ previous, current, language }).sentences)
        expect(quote.text).toBe(current.slice(quote.start, quote.end).replace(/\s+/g, " "));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

test.each(["zh", "ja", "hi", "ar"])("%s stops end sentences in an English task", (language) => {
  const text = PROSE[language].replaceAll("|", "").replace("डॉ. ", "");
  expect(split(text, "en")).toEqual(split(text, language));
});

test.each(["zh", "ja", "th", "en"])("a budget counts the words of unspaced text under %s", (language) => {
  const current = "洪水淹没了城市北部的街道。政府今天疏散了当地居民。学校将在下周重新开放。";
  const { words, sentences, status } = summarize({ current, language, words: 10 });
  expect([status, sentences.length]).toEqual(["ok", 1]);
  expect(words).toBeGreaterThan(4);
  expect(words).toBeLessThanOrEqual(10);
});

test("a Chinese heading stays apart from its paragraph, and a wrapped line does not", () => {
  const line = "连日暴雨导致河水上涨并淹没了城市北部的多条街道和大片农田以及附近几个村庄的房屋";
  expect(split(`洪水来袭\n${line}。${line}。`, "zh")).toHaveLength(3);
  expect(split(`${line}\n${line}\n和学校。`, "zh")).toHaveLength(1);
});

test("an elided article is no part of a term", () => {
  const current = "Le maire parle demain. Les habitants manquent d'eau. La route reste ouverte.";
  const task = { current, topic: "l’eau", language: "fr", sentences: 1 };
  expect(summarize(task).text).toBe("Les habitants manquent d'eau.");
});
