import { expect, test } from "vitest";
import { ar, hi, th } from "../../src/languages/packs.js";
import { registerLanguage } from "../../src/text/register.js";
import { splitSentences } from "../../src/text/sentences.js";

for (const pack of [hi, th]) registerLanguage(pack);

test.each([
  [ar, "فريق الفريق والفريق للفريق"],
  [ar, "مدرسة المدرسة مَدْرَسَة بالمدرسة"],
  [ar, "إصلاح الاصلاح الإصلاحات"],
  [hi, "हिन्दी हिंदी"],
  [hi, "पाँच पांच"],
  [hi, "हज़ार हजार"],
])("gives one stem to the spellings of a word (%#)", (pack, spellings) => {
  expect(new Set(spellings.normalize("NFKC").split(" ").map(pack.stem)).size).toBe(1);
});

test("Thai prose is cut into sentences, and not at every space", () => {
  const phrase = "ฝนตกหนักในเมืองตลอดทั้งคืน";
  const sentences = splitSentences(Array(20).fill(phrase).join(" "), { language: "th" });
  expect(sentences.map(({ text }) => text.split(" ").length)).toEqual([5, 5, 5, 5]);
});

test("a Hindi word of one syllable ends a sentence, and an initial does not", () => {
  const sentences = splitSentences("पुल बंद है. आर. वर्मा ने यह कहा.", { language: "hi" });
  expect(sentences.map(({ text }) => text)).toEqual(["पुल बंद है.", "आर. वर्मा ने यह कहा."]);
});
