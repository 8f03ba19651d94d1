import { expect, test } from "vitest";
import { registerLanguage, splitSentences, summarize } from "../../src/entries/index.js";
import { de, es } from "../../src/languages/packs.js";

const POLISH = { code: "pl", stopWords: ["Jest", "dla"], abbreviations: ["Ul."], negations: ["nie"] };
const count = (text, language) => splitSentences(text, { language }).length;

test("a shipped pack must be registered outside Node, and then serves its regional tags", () => {
  const text = "Am 3. Mai kam sie.";
  expect(() => count(text, "de-AT")).toThrow(/"tidings\/languages".*registerLanguage\(de\)/);
  registerLanguage(de);
  expect(["de", "DE_at", "deu"].map((code) => count(text, code))).toEqual([1, 1, 1]);
});

test("a shipped pack can be extended", () => {
  registerLanguage({ ...es, abbreviations: [...es.abbreviations, "ayto"] });
  expect(count("El Ayto. Central cerró.", "es")).toBe(1);
});

test.each(["english", "", "e", "en-", "en GB", "日本語"])("%j is no code", (language) => {
  expect(() => summarize({ current: "Hi.", language })).toThrow(
    expect.objectContaining({ code: "unknown-language" }),
  );
});

test("a pack of one's own replaces the neutral one", () => {
  const task = {
    previous: "Most jest otwarty dla ruchu.",
    current: "Most nie jest otwarty dla ruchu.",
    language: "pl",
  };
  expect(summarize(task).sentences[0].supersedes).toBeUndefined();
  expect(count("Na ul. Długiej pada.", "pl")).toBe(2);
  registerLanguage(POLISH);
  expect(summarize(task).sentences[0].supersedes).toHaveLength(1);
  expect(count("Na ul. Długiej pada.", "pl")).toBe(1);
});

test.each([
  [null, /pack must be/],
  [{ ...POLISH, code: "polish" }, /pack.code must be a code/],
  [{ ...POLISH, stopwords: [] }, /stopWords/],
  [{ code: "pl", abbreviations: [] }, /pack.stopWords is missing/],
  [{ ...POLISH, negations: [1] }, /pack.negations\[0\]/],
  [{ ...POLISH, stem: "porter" }, /pack.stem must be a function/],
])("refuses %j", (pack, message) => {
  expect(() => registerLanguage(pack as never)).toThrow(message);
});

test("a stemmer that gives no string is named", () => {
  registerLanguage({ ...POLISH, code: "cs", stem: (() => {}) as never });
  expect(() => summarize({ current: "Most padl.", language: "cs" })).toThrow(/pack.stem/);
});
