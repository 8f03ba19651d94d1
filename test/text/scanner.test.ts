import fc from "fast-check";
import { expect, test } from "vitest";
import { english } from "../../src/languages/packs/en.js";
import { checkTask } from "../../src/task/task.js";
import { skipPattern } from "../../src/text/boundaries/characters.js";
import { Corpus } from "../../src/text/corpus.js";
import { resolveLanguage } from "../../src/text/language.js";
import { STOP, termOf } from "../../src/text/tokens.js";
import { fold, wordsIn } from "../../src/text/words.js";

const unstemmed = { ...english, stem: undefined };

/** Scans `text` as one sentence, with text around it that is no sentence. */
function scan(text, pack = english, stopWords = []) {
  const current = { text: `é🌊 x${text}y`, spans: [[5, 5 + text.length]] };
  const corpus = new Corpus(checkTask({ current, stopWords }), { ...resolveLanguage("en"), pack });
  const stems = corpus.vocabulary.stems();
  const tokens = [...corpus.tokens];
  const stemOf = (token) => stems[termOf(token)];
  return {
    words: corpus.words[0],
    stems: tokens.map(stemOf),
    terms: tokens.filter((token) => !(token & STOP)).map(stemOf),
  };
}

function slowWords(text) {
  const words = [];
  for (let at = 0; at < text.length; ) {
    const end = skipPattern(text, at, wordsIn("я"));
    if (end > at) words.push(fold(text.slice(at, end)));
    at = end > at ? end : at + String.fromCodePoint(text.codePointAt(at)).length;
  }
  return words;
}

test("the fast path finds the words that the regular expression defines", () => {
  const pieces = [
    ..."abzAZ019.,:'’-/@[`{é\u0301ßя🌊𝐀 \u00a0\n\u00ad",
    "  ",
    "flood",
    "abcdefghijkl",
    "U.S.",
    "1,200",
  ];
  const texts = fc
    .array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" })
    .map((parts) => parts.join("").trim());
  const property = fc.property(texts.filter(Boolean), (text) => {
    const { stems, words } = scan(text, unstemmed);
    expect(stems).toEqual(slowWords(text));
    expect(words).toBe(text.split(/\s+/).length);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("many distinct words stay distinct when the cache overflows", () => {
  const words = Array.from({ length: 90_000 }, (_, i) =>
    `prefix${i}`.replace(/\d/g, (digit) => "abcdefghij"[digit]),
  );
  expect(scan([...words, ...words].join(" "), unstemmed).stems).toEqual([...words, ...words]);
});

test.each([
  ["The rivers were flooding the town's streets", ["river", "flood", "town", "street"]],
  ["Café cafe\u0301 CAFÉ", ["café", "café", "café"]],
  ["1,200 at 4.75 or 3-1/2 by 10:30, H1N1", ["1200", "4.75", "3-1/2", "10:30", "h1n1"]],
  ["The U.S. and the US told us who the WHO is", ["us", "us", "who"]],
  ["THE MAYOR IS ON THE BOAT", ["mayor", "boat"]],
  ["They don’t evac\u00aduate", ["evacu"]],
])("reads %j", (text, terms) => {
  expect(scan(text).terms).toEqual(terms);
});

test("the caller's stop words hold for that task only", () => {
  expect(scan("The Ferry's ramp", english, ["FERRY"]).terms).toEqual(["ramp"]);
  expect(scan("The Ferry's ramp").terms).toEqual(["ferri", "ramp"]);
});

test("a next-line character separates words, as it does in a quote's text", () => {
  expect(scan("dam\x85gate \x85road").words).toBe(3);
});

test("colour sequences are no part of any word", () => {
  expect(scan("\x1b[1;31mPump\x1b[0m failed \x1b[mtwice\x1b[38:5:9m")).toEqual(scan("Pump failed twice"));
});
