import { expect, test } from "vitest";
import { summarize } from "../../../src/entries/index.js";

const FLOOD = [
  "The river flooded the lower town of Eastmere after three days of heavy rain.",
  "Rescue crews moved residents of the lower town to the school on the hill.",
  "The flood closed both roads into the lower town and cut the railway.",
  "Engineers expect the river to stay above its banks until the weekend.",
];
const LIBRARY = "The public library lost its collection of old maps when the cellar filled.";
const STRIKE = "Ferry crews voted to strike over pay at a meeting in the harbour.";

test("a topic wins over the main story", () => {
  const task = { current: [...FLOOD, LIBRARY].join(" "), sentences: 1 };
  expect(FLOOD).toContain(summarize(task).text);
  expect(summarize({ ...task, topic: "library maps" }).text).toBe(LIBRARY);
});

test("of two stories, the one that was not read wins, though no sentence is a repeat", () => {
  const flood = "Heavy rain flooded the lower town of Eastmere, where the river is still high.";
  const strike = [
    "A meeting in the harbour was told that ferry crews could strike over pay.",
    "Ferry crews voted last year.",
  ];
  const pick = (previous) => summarize({ previous, current: [flood, STRIKE], sentences: 1 }).text;
  expect([pick(FLOOD), pick(strike)]).toEqual([STRIKE, flood]);
});

test("an update of the main story wins a place", () => {
  const toll = (count) => `Officials said the flood has damaged ${count} houses in the lower town.`;
  const summary = summarize({
    previous: toll(12),
    current: [...FLOOD, LIBRARY, STRIKE, toll(47)].join(" "),
    sentences: 2,
  });
  expect(summary.text).toContain(toll(47));
});

test("room is left unused rather than filled with flawed sentences", () => {
  const current = ["By Ann Writer", FLOOD[0], "Who will pay?", "Click here to subscribe"].join("\n");
  expect(summarize({ current, words: 100 }).text).toBe(FLOOD[0]);
  expect(summarize({ current, words: 6 })).toMatchObject({ status: "over-budget", text: FLOOD[0] });
});

test("a dangling sentence is returned when it is the only news, but furniture is not", () => {
  const news = "He resigned from the council on Friday.";
  expect(summarize({ previous: FLOOD[0], current: `${FLOOD[0]} ${news}` }).text).toBe(news);
  const page = `${FLOOD[0]}\nClick here to subscribe to our newsletter`;
  expect(summarize({ previous: FLOOD[0], current: page }).status).toBe("nothing-new");
});

test("an update is kept even if it opens with a pronoun", () => {
  const opening = "A fire broke out on the moor above Eastmere.";
  const { sentences } = summarize({
    previous: `${opening} It has burned 200 hectares of heather so far.`,
    current: `${opening} It has burned 900 hectares of heather so far. Crews ate their lunch in the village hall.`,
    sentences: 1,
  });
  expect(sentences[0].text).toContain("900");
  expect(sentences[0].supersedes[0].text).toContain("200");
});

test("among several articles, a full sentence goes before a very short one with the same words", () => {
  const slight = "Mr Holt is 53.";
  const current = [
    `${slight} The board of the ferry company will choose a successor to Mr Holt before the summer season.`,
    "The ferry company said that Mr Holt is leaving after the grounding of its newest ship at Tessen.",
    "Shares in the ferry company rose on the news that Mr Holt is to be replaced within the year.",
  ];
  expect(summarize({ current, sentences: 2 }).text).not.toContain(slight);
});
