import fc from "fast-check";
import { stem } from "porter2";
import { expect, test } from "vitest";
import { english } from "../../src/languages/packs/en.js";
import { checkTask } from "../../src/task/task.js";
import { withCorpus } from "../../src/text/corpus.js";
import { CAPITAL, FIGURE, MONEY, PAUSE, STOP, termOf, UPPER } from "../../src/text/tokens.js";
import { fold } from "../../src/text/words.js";

const unstemmed = { ...english, stemsInCore: undefined };

const read = (task, work, pack = english) => withCorpus(checkTask(task), { pack, abbreviations: [] }, work);

/** Scans `text` as one sentence, with text around it that is no sentence. */
function scan(text, pack = english, stopWords = []) {
  const current = { text: `é🌊 x${text}y`, spans: [[5, 5 + text.length]] };
  const work = (corpus) => {
    const stems = corpus.vocabulary.stems();
    const tokens = corpus.sentenceTokens(0);
    const stemOf = (token) => stems[termOf(token)];
    return {
      words: corpus.wordsOf(0),
      stems: tokens.map(stemOf),
      terms: tokens.filter((token) => !(token & STOP)).map(stemOf),
      flags: tokens.map((token) => token & 255),
    };
  };
  return read({ current, stopWords }, work, pack);
}

const PART = "[\\p{L}\\p{N}\\p{M}]";
/** The definition of a word: initials, a fraction, a number with marks in it, or letters with their joiners. */
const WORD = new RegExp(
  [
    `\\p{L}\\p{M}*(?:\\.\\p{L}\\p{M}*){1,7}(?!${PART})`,
    "\\d{1,4}-\\d{1,2}/\\d{1,2}(?![\\d/])",
    `\\d+(?:[.,:/]\\d+){1,8}${PART}*`,
    `[\\p{L}\\p{N}]${PART}*(?:['’\u00ad]\\p{L}${PART}*)*`,
  ].join("|"),
  "gu",
);
const slowWords = (text) => (text.match(WORD) ?? []).map(fold);

test("the core finds the words that the regular expression defines", () => {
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
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("many distinct words stay distinct as the tables grow", () => {
  const words = Array.from({ length: 90_000 }, (_, i) =>
    `prefix${i}`.replace(/\d/g, (digit) => "abcdefghij"[digit]),
  );
  expect(scan([...words, ...words].join(" "), unstemmed).stems).toEqual([...words, ...words]);
});

test.each([
  ["The rivers were flooding the town's streets", ["river", "flood", "town", "street"]],
  ["Café cafe\u0301 CAFÉ", ["café", "café", "café"]],
  ["1,200 at 4.75 or 3-1/2 by 10:30, H1N1", ["1200", "4.75", "3-1/2", "10:30", "h1n1"]],
  ["5½ or 5-1/2", ["5-1/2", "5-1/2"]],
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

test("the core stems English as the porter2 package does", () => {
  const roots =
    "a y by sky ski ti dy ow gener commun arsen hop fizz agre luxuri sens enjoy bi new in exce succe";
  const endings = `s es ies ied sses us ss 's ed eed eedly edly ing ingly at bl iz y tional ational enci anci abli entli
    izer ization ation ator alism aliti alli fulness ousli ousness iveness iviti biliti bli logi ogi fulli lessli li ly
    alize icate iciti ical ful ness ative al ance ence er ic able ible ant ement ment ent ism ate iti ous ive ize sion
    tion e l ll ning`;
  const part = fc.oneof(fc.constantFrom(...roots.split(" ")), fc.stringMatching(/^[a-zé]{1,6}$/));
  const word = fc.tuple(part, fc.array(fc.constantFrom(...endings.split(/\s+/)), { maxLength: 3 }));
  const made = fc.sample(word, { seed: 3, numRuns: 30_000 }).map(([root, ends]) => root + ends.join(""));
  const special =
    "skis skies dying lying tying idly gently ugly early only singly news howe atlas cosmos bias andes";
  const words = [...made, ...`${special} innings outings cannings herrings earrings proceeds`.split(" ")];
  const { stems } = scan(words.join(" "));
  expect(words.filter((one, k) => stems[k] !== stem(one))).toEqual([]);
});

test("a token's flags tell how it was written, and what follows it", () => {
  expect(scan("NATO paid Oda $40, or 5% - no well-paid job").flags).toEqual([
    CAPITAL | UPPER,
    0,
    CAPITAL,
    FIGURE | MONEY | PAUSE,
    STOP,
    FIGURE | PAUSE,
    STOP,
    STOP,
    0,
    0,
  ]);
});

test("no headline is sought in a paragraph's first sentence", () => {
  const text =
    "The lawsuit filed against the retailer Anchor alleges that the retailer used false prices to anchor its discounts, according to the lawsuit.";
  const blocks = [{ start: 0, end: text.length, kind: "paragraph" }];
  expect(read({ current: { text, blocks } }, (corpus) => corpus.text(0))).toBe(text);
});

test("no sentence crosses a block's edge, and a table row is one sentence", () => {
  const text = "Ferry fares and the rest. Adult: 4. Child: 2.Boats run daily. Few are late. More soon";
  const blocks = [
    { start: 0, end: 11, kind: "heading" },
    { start: 26, end: 45, kind: "table-row" },
    { start: 45, end: 75, kind: "paragraph" },
  ];
  const describe = (corpus) => corpus.map((i) => [corpus.text(i), corpus.kindOf(i), corpus.blockOf(i)]);
  expect(read({ current: { text, blocks } }, describe)).toEqual([
    ["Ferry fares", "heading", 0],
    ["and the rest.", "paragraph", -1],
    ["Adult: 4. Child: 2.", "table-row", 1],
    ["Boats run daily.", "paragraph", 2],
    ["Few are late.", "paragraph", 2],
    ["More soon", "paragraph", -1],
  ]);
  expect(read({ current: { text, blocks, spans: [[62, 75]] } }, describe)).toEqual([
    ["Few are late.", "paragraph", 2],
  ]);
});

test("offsets hold in documents that are longer than the pieces in which they are copied", () => {
  const sentences = Array.from({ length: 9000 }, (_, i) => `Река ${i} rose 🌊 by a\0 metre.`);
  const current = [sentences.join(" "), "", sentences.join("\n")];
  const texts = read({ current }, (corpus) => corpus.map((i) => corpus.text(i)));
  expect(texts).toEqual([...sentences, ...sentences]);
});

test("terms are numbered by first use, whatever an earlier task had", () => {
  const work = (corpus) => corpus.sentenceTokens(0).map(termOf);
  read({ current: "Gates hold dams." }, work);
  expect(read({ current: "Dam gate, dams." }, work)).toEqual([0, 1, 0]);
});

test("a stemmer that throws does not fail the next task", () => {
  const stem = (word) => {
    if (word === "bad") checkTask(undefined);
    return word;
  };
  const pack = { ...unstemmed, stem };
  expect(() => read({ current: "Good." }, (corpus) => corpus.tokensOf("bad"), pack)).toThrow();
  expect(scan("fine", pack).stems).toEqual(["fine"]);
});
