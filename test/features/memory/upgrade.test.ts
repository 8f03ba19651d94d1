// A memory from a release that kept no structure, and the same files as they are read now.
import { expect, test } from "vitest";
import { Reader } from "../../../src/entries/index.js";

function structured(parts, fields = {}) {
  let start = 0;
  const blocks = parts.map(([kind, text, page]) => {
    const block = { kind, start, end: start + text.length, ...(page && { page }) };
    start = block.end + 2;
    return block;
  });
  return { id: "page", text: parts.map(([, text]) => text).join("\n\n"), blocks, ...fields };
}

function newsAfter(old, current) {
  const reader = new Reader();
  reader.read({ id: "page", ...old });
  const { sentences, status } = reader.summarize({ current });
  const [story] = reader.digest({ current }).stories;
  expect(story.summary.sentences.length).toBe(sentences.length);
  return status === "ok" ? sentences.map(({ text }) => text) : status;
}

const old = {
  title: "Ferry fares",
  text: "The ferry to Skellow sails twice a day.\n\nTicket\n\nFare\n\nAdult\n\n12\n\nChild\n\n5",
};
const page = (sailing, fare) =>
  structured([
    ["title", "Ferry fares"],
    ["caption", "The harbour wall at dawn, seen from the upper deck."],
    ["paragraph", `The ferry to Skellow sails ${sailing} a day.`],
    ["table-row", `Ticket: Adult — Fare: ${fare}`],
    ["table-row", "Ticket: Child — Fare: 5"],
  ]);

test("a title, a caption and a table's rows are no news", () => {
  expect(newsAfter(old, page("twice", 12))).toBe("nothing-new");
});

test("an edit made meanwhile is still news", () => {
  expect(newsAfter(old, page("once", 12))).toEqual(["The ferry to Skellow sails once a day."]);
  expect(newsAfter(old, page("twice", 14))).toEqual(["Ticket: Adult — Fare: 14"]);
});

test("a sentence that a PDF's footnote cut in two is no news, unless the file is another", () => {
  const cut = {
    date: "2031-07-01",
    text: "It rained.\n\nThe dam held\n\n1 See the map.\n\nthrough the flood.",
  };
  const pdf = (date) =>
    structured([["paragraph", "It rained. The dam held through the flood.", 1]], { date });
  expect(newsAfter(cut, pdf("2031-07-01"))).toBe("nothing-new");
  expect(newsAfter(cut, pdf("2031-07-09"))).toEqual(["The dam held through the flood."]);
});

test("once the memory has the structure, a new caption is an edit", () => {
  const parts = [["paragraph", "The ferry to Skellow sails twice a day."]];
  const caption = "Repairs close the harbour wall until spring.";
  expect(newsAfter(structured(parts), structured([...parts, ["caption", caption]]))).toEqual([caption]);
});
