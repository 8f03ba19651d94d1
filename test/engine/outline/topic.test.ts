import { expect, test } from "vitest";
import { methodNames, registerLanguage, summarize } from "../../../src/entries/index.js";
import { th } from "../../../src/languages/packs.js";

const LIBRARY = "The public library lost its collection of old maps when the cellar filled.";
const SENTENCES = [
  "The river flooded the lower town of Eastmere after three days of heavy rain.",
  "Rescue crews moved residents of the lower town to the school on the hill.",
  "The flood closed both roads into the lower town and cut the railway.",
  LIBRARY,
  "Engineers expect the river to stay above its banks until the weekend.",
];
const current = SENTENCES.join(" ");

test.each(["What did the library lose?", "which maps were lost", "library maps", "librarian"])(
  "the summary ends when the sentences on %j run out",
  (topic) => expect(summarize({ current, topic }).text).toBe(LIBRARY),
);

test("a topic that only names the story leaves no sentence out", () => {
  expect(summarize({ current, topic: "Eastmere flood" })).toMatchObject({
    text: SENTENCES.join("\n"),
    topicFound: true,
  });
});

test("the name of a story that was read hides none of its news, but a narrow topic still does", () => {
  const task = { previous: SENTENCES[0], current: [SENTENCES[0], SENTENCES[1], LIBRARY] };
  expect(summarize({ ...task, topic: "Eastmere flood" }).text).toContain(SENTENCES[1]);
  expect(summarize({ ...task, topic: "library maps" }).text).toBe(LIBRARY);
});

test("a heading's words count for its section", () => {
  const refund = "You get your money back within ten days.";
  const terms = `Terms\n\n1. Delivery\n\nParcels leave the depot every morning.\n\n2. Refunds\n\n${refund}\n\n3. Law\n\nThe courts of the island decide.`;
  expect(summarize({ current: terms, topic: "refunds" }).sentences).toMatchObject([
    { text: refund, section: ["2. Refunds"] },
  ]);
});

test.each(methodNames)("%s says whether the text treats the topic", (method) => {
  const found = (topic) => summarize({ current, topic, method }).topicFound;
  expect(found("Which roads were closed?")).toBe(true);
  expect(found("Who won the chess tournament in the town?")).toBe(false);
  expect(found("Summarize the story.")).toBe(true);
  expect(found(undefined)).toBeUndefined();
});

test("a topic that is not found still gives a summary", () => {
  expect(summarize({ current, topic: "volcano" })).toMatchObject({
    text: SENTENCES.join("\n"),
    topicFound: false,
  });
});

test("common words in many openings do not make a narrow topic the name of the story", () => {
  const filler = (d) =>
    Array.from({ length: 13 }, (_, k) => `The town council heard report ${d}${k} on drain d${d}x${k}.`).join(
      " ",
    );
  const current = [filler(1), `${filler(2)} ${LIBRARY}`, filler(3)];
  expect(summarize({ current, topic: "town library cellar maps", sentences: 1 }).text).toBe(LIBRARY);
  expect(summarize({ current, topic: "town library cellar maps" }).text).toBe(LIBRARY);
});

test("a Thai question needs no mark", () => {
  registerLanguage(th);
  const report = (d) =>
    Array.from({ length: 13 }, (_, k) => `สภาเมืองประชุมเรื่องถนนสาย ${d}${k} ตั้งแต่เช้าจนถึงค่ำ`).join("\n\n");
  const task = { current: [1, 2, 3].map(report), language: "th" };
  expect(summarize({ ...task, topic: "ใครชนะการแข่งขันหมากรุกของเมือง" }).topicFound).toBe(false);
  expect(summarize({ ...task, topic: "สภาประชุมเรื่องอะไร" }).topicFound).toBe(true);
});

const RESULTS = `Acme held its annual meeting in Denver on Tuesday. Net income rose to $40 million.
  The company opened two warehouses. Nine visitors were injured when a stage gave way.`;

test.each([
  ["profit", "Net income"],
  ["How much profit did the company make?", "Net income"],
  ["Was anybody hurt?", "injured"],
])("the topic %s is found through a synonym", (topic, answer) => {
  const { text, topicFound } = summarize({ current: RESULTS, topic, sentences: 1 });
  expect([text, topicFound]).toEqual([expect.stringContaining(answer), true]);
});

test.each(["What did the company say about layoffs?", "company dividend"])(
  "a common word alone does not find the topic %s",
  (topic) => expect(summarize({ current: RESULTS, topic }).topicFound).toBe(false),
);

test("a question gets the new figure, though its words match a known sentence better", () => {
  const { text } = summarize({
    previous: "At least 12 people died when an earthquake struck Almeria on Tuesday.",
    current:
      "People died when an earthquake struck Almeria. The death toll has risen to 47. The port has reopened.",
    topic: "How many people died?",
  });
  expect(text).toBe("The death toll has risen to 47.");
});

test.each([
  ["Acme layoffs", false],
  ["Denver election", false],
  ["Acme", true],
  ["Acme warehouses", true],
])("a name alone finds only itself: %s", (topic, found) => {
  expect(summarize({ current: RESULTS, topic }).topicFound).toBe(found);
});

test("among many reports, the answer to a question is quoted even if it may lean", () => {
  const filler = (d) =>
    Array.from({ length: 13 }, (_, k) => `The town council heard report ${d}${k} on drain d${d}x${k}.`).join(
      " ",
    );
  const answer = "The repairs cost nine million.";
  const current = [`Repairs began. ${filler(1)}`, `${filler(2)} ${answer}`, filler(3)];
  expect(summarize({ current, topic: "What did the repairs cost?", sentences: 1 }).text).toBe(answer);
});
