import { expect, test } from "vitest";
import { methodNames, summarize } from "../../../src/entries/index.js";
import { summarizeChecked } from "../../../src/features/summarize.js";
import { checkTask } from "../../../src/task/task.js";
import { assemble } from "../../../src/text/structure/parts.js";
import { zipfSentences } from "../../support/graphs.js";

const MAYOR = "Mayor Odile Brandt spoke outside the town hall.";
const RESIGNS = "She will resign over the paving contracts that the auditors questioned.";
const FARES = "Tickets are sold on the quay and on board the ferry.";

const documentOf = (...parts) => assemble(parts.map(([kind, text, level]) => ({ kind, text, level })));
const lines = (task) => summarize(task).text.split("\n");

test("a sentence that opens with a pronoun brings the one that it leans on, where that fits", () => {
  const task = { current: `${FARES} ${MAYOR} ${RESIGNS}`, topic: "Who will resign over the contracts?" };
  expect(lines(task)).toEqual([MAYOR, RESIGNS]);
  expect(summarize(task).sentences.map(({ context }) => context)).toEqual([undefined, undefined]);
  const sentences = [{ text: RESIGNS, context: { text: MAYOR } }];
  expect(summarize({ ...task, sentences: 1 })).toMatchObject({ status: "ok", sentences });
  expect(summarize({ ...task, words: 12 })).toMatchObject({ status: "over-budget", sentences });
});

test.each(methodNames)("%s shows one that was read as context, outside the text", (method) => {
  const { text, sentences } = summarize({ previous: MAYOR, current: `${MAYOR} ${RESIGNS}`, method });
  expect(text).toBe(RESIGNS);
  expect(sentences[0].context).toEqual({
    text: MAYOR,
    set: "current",
    document: "0",
    start: 0,
    end: MAYOR.length,
  });
});

test("context counts in the budget, and is shown once", () => {
  const current = `${MAYOR} ${RESIGNS} She thanked the staff of the harbour office. ${FARES}`;
  const contexts = summarize({ previous: MAYOR, current }).sentences.map(({ context }) => context?.text);
  expect(contexts).toEqual([MAYOR, undefined, undefined]);
  for (let characters = 60; characters < 240; characters += 7) {
    const { text, sentences } = summarize({ previous: MAYOR, current, characters });
    const shown = sentences.flatMap(({ context, text }) => (context ? [context.text, text] : text));
    expect(shown.join("\n").length).toBeLessThanOrEqual(characters);
    expect(shown.includes(MAYOR)).toBe(text.includes("She"));
  }
});

test("an update is not quoted without the sentence that it leans on", () => {
  const toll = (count) => `It has flooded ${count} homes in the lower town since the weekend.`;
  const river = "The river Mere burst its banks on Saturday.";
  const task = { previous: `${river} ${toll(40)}`, current: [`${river} ${toll(90)}`, FARES, MAYOR] };
  expect(summarize(task).sentences[0]).toMatchObject({ text: toll(90), context: { text: river } });
  expect(lines({ ...task, words: 15 })).not.toContain(toll(90));
});

test.each(methodNames)("%s quotes no apparatus beside prose", (method) => {
  const current = documentOf(
    ["title", "Ferry tickets and the quay"],
    ["byline", "By the ferry quay desk."],
    ["paragraph", FARES],
    ["caption", "The ferry lies at the quay where tickets are sold."],
    ["code", "ferry --tickets --quay"],
    ["reference", "Holt, A. (2029). Tickets sold on the ferry quay. Harbour Letters."],
  );
  expect(lines({ current, method })).toEqual([FARES]);
});

test("code or a caption beside prose that was read is no news, but a title is, and so is code alone", () => {
  const code = ["code", "install timetable --winter"];
  const current = documentOf(["paragraph", FARES], code, ["caption", "Gulls circle the harbour at dusk."]);
  expect(summarize({ previous: FARES, current }).status).toBe("nothing-new");
  expect(lines({ previous: FARES, current: [FARES, documentOf(code)] })).toEqual([code[1]]);
  const episode = documentOf(["title", "Harbour master retires"], ["paragraph", FARES]);
  expect(lines({ previous: FARES, current: episode })).toEqual(["Harbour master retires"]);
});

test("a new table row is news beside new prose, but a first reading leaves a small table out", () => {
  const rows = [["table-row", "Bicycle — Fare: £1.50"]];
  const trailer = ["table-row", "Horse trailer — Fare: £18.75"];
  const current = documentOf(["paragraph", FARES], ["paragraph", MAYOR], ...rows, trailer);
  expect(lines({ previous: documentOf(["paragraph", FARES], ...rows), current })).toEqual([
    MAYOR,
    trailer[1],
  ]);
  expect(lines({ current })).toEqual([FARES, MAYOR]);
});

test("an edit is news whatever the judge says, and shows its old wording", () => {
  const before = { text: "Tickets are sold on board.", set: "previous", document: "0", start: 0, end: 26 };
  const task = checkTask({ previous: FARES, current: FARES, explain: true });
  expect(summarizeChecked(task).status).toBe("nothing-new");
  const summary = summarizeChecked(task, {
    edits: [{ document: "0", start: 0, verdict: "changed", before }],
  });
  expect(summary.sentences).toMatchObject([{ text: FARES, supersedes: [before] }]);
  expect(summary.explanation.sentences[0].verdict).toBe("changed");
});

test("costs are asked for a few candidates only", () => {
  const current = zipfSentences(1000, 3).map((terms) => terms.join(" "));
  const asked = [];
  const countTokens = (text) => {
    asked.push(text);
    return text.split(/\s/).length;
  };
  expect(summarize({ current, tokens: 40, countTokens }).sentences.length).toBeGreaterThan(1);
  expect(asked.length).toBeLessThan(200);
});

test("among reports, what happened comes before how things are", () => {
  const happened = "The Eastmere harbour board closed the ferry ramp for repairs after the storm.";
  const background = "The Eastmere harbour board is the owner of the ferry ramp and of the storm wall.";
  const current = [background, happened, FARES];
  const scores = summarize({ current, explain: true }).explanation.sentences.map(({ score }) => score);
  expect(scores[0]).toBeGreaterThan(0.8 * scores[1]);
  expect(lines({ current, sentences: 1 })).toEqual([happened]);
});

test("an item of an old release counts for less than the same item of the latest", () => {
  const release = (number, item) => [
    ["heading", `Version ${number}`, 2],
    ["list-item", item],
  ];
  const current = documentOf(
    ...release("4.0", "Added support for winter timetables"),
    ...release("3.0", "Fixed rounding of group fares"),
    ...release("2.0", "Removed printing of paper tickets"),
    ...release("1.0", "Changed colours of route maps"),
  );
  const items = summarize({ current, explain: true }).explanation.sentences.filter((_, k) => k % 2 === 1);
  expect(items[3].score).toBeLessThan(0.7 * items[1].score);
});

test("the items of a later numbered section count for no less", () => {
  const section = (number, item) => [
    ["heading", `${number}. Rules`, 2],
    ["list-item", item],
  ];
  const current = documentOf(
    ...section(1, "Dogs travel free on deck"),
    ...section(9, "Smoking carries heavy fines"),
    ...section(10, "Smoking carries heavy fines"),
  );
  const items = summarize({ current, explain: true }).explanation.sentences.filter((_, k) => k % 2 === 1);
  expect(items[2].score).toBeCloseTo(items[1].score);
});

test("the context of a pronoun is the sentence with a person in it", () => {
  const arrest = "A lorry driver was arrested in Dover after cocaine was found in his trailer.";
  const previous = `${arrest} Seizures at the port have doubled this year.`;
  const current = `${previous} Prosecutors said he would appear in court on Wednesday.`;
  expect(summarize({ previous, current }).sentences).toMatchObject([{ context: { text: arrest } }]);
});

test("among many reports, a surname or a thing from an earlier sentence gives way to a lead", () => {
  const lead = "Engineers closed the Eastmere ferry ramp on Monday after finding a crack in its hinge.";
  const current = [
    "Harbour master Ann Holt ordered a survey last week. Holt said the survey would keep the Eastmere ferry ramp closed on Monday.",
    lead,
    FARES,
  ];
  expect(lines({ current, sentences: 1 })).toEqual([lead]);
});

test("in one report too, what happened comes before how things are", () => {
  const happened = "The health ministry declared a measles emergency on Tuesday after 14 children died.";
  const current = `Measles is a highly contagious disease that is spread by coughing. Measles usually causes a fever and a rash. ${happened}`;
  expect(lines({ current, sentences: 1 })).toEqual([happened]);
});

test("a budget with room for everything leaves out no terse sentence of a collection", () => {
  const report = (d) =>
    Array.from({ length: 13 }, (_, k) => `The town council heard report ${d}${k} on drain d${d}x${k}.`).join(
      " ",
    );
  const current = [report(1), `${report(2)} Nobody was hurt.`, report(3)];
  expect(lines({ current, words: 2000 })).toContain("Nobody was hurt.");
});

test("among several reports, other news goes before a toll that the summary has given", () => {
  const current = [
    "The flood in Aldermouth has killed 103 people, the county council said on Monday.",
    "Aid reached Aldermouth on Monday after a flood that left 103 dead and wrecked the old town.",
    "Engineers sealed the breach in the Aldermouth flood embankment on Monday.",
  ];
  const { text } = summarize({ current, sentences: 2 });
  expect([text.match(/103/g).length, text.includes("Engineers")]).toEqual([1, true]);
});

const STRIKE = [
  "Talks on the Harwick bus strike will resume on Wednesday, the operator said.",
  "Schools in Harwick stayed open during the bus strike, the council said.",
];

test("among reports, a comment is known by the voice of the sentences around it", () => {
  const claims = ["north", "south"].map(
    (side) =>
      `Bus drivers in Harwick began a strike on Monday that closed every route to the ${side} of the city.`,
  );
  const reported = (claim) => `Depots shut early, police said. ${claim} Taxis were busy, a firm said.`;
  const commented = (claim) => `Frankly I walked miles again. ${claim} Do you call that a service?`;
  for (const [first, second] of [claims, claims.toReversed()])
    expect(lines({ current: [commented(first), reported(second), STRIKE[0]], sentences: 1 })).toEqual([
      second,
    ]);
});

test("among reports, a lead with a caption run into it gives way to a clean one", () => {
  const clean = "Harwick Transit has cancelled all buses after a strike by drivers.";
  const pasted = `The strike is the first for 20 years ${clean.replace("all buses", "all city buses")}`;
  expect(lines({ current: [pasted, clean, STRIKE[0]], sentences: 1 })).toEqual([clean]);
});

test("a minor item of an earlier release does not push out one of the latest", () => {
  const latest = ["Dropped support for Python 3.9.", "Fixed a crash when the config file is empty."];
  const current = documentOf(
    ["heading", "3.0.0", 2],
    ["list-item", "Added streaming uploads for files over 2 GB."],
    ...latest.map((item) => ["list-item", item]),
    ["heading", "2.4.1", 2],
    ["list-item", "Fixed a typo in the help text."],
  );
  expect(lines({ current, sentences: 3 })).toEqual(expect.arrayContaining(latest));
  const plain = `## 3.0.0\n\n- ${latest.join("\n- ")}\n\n## 2.4.1\n\n- Fixed a typo in the help text.`;
  expect(lines({ current: plain, sentences: 2 })).toEqual(latest);
});

test.each([
  ["'Bus drivers in Harwick began the bus strike in Harwick on Monday to win a fair rise in pay.", false],
  ["Bus drivers in Harwick began the bus strike in Harwick on Monday to win a fair rise in pay.'", false],
  ["Bus drivers in Harwick began the bus strike in Harwick on Monday to win 'fair wages' in pay.", true],
  ["Bus drivers in Harwick began the bus strike in Harwick on Monday to win a rise in drivers' pay.", true],
])("half a quotation in single marks gives way: %s", (first, isPicked) => {
  expect(lines({ current: [first, ...STRIKE], sentences: 1 })[0] === first).toBe(isPicked);
});
