import { expect, test } from "vitest";
import { outlineOf } from "../../../src/engine/outline.js";
import { checkTask } from "../../../src/task/task.js";
import { withCorpus } from "../../../src/text/corpus.js";
import { resolveLanguage } from "../../../src/text/language.js";

const FLAWS = ["none", "leaning", "table-row", "fragment", "not-prose", "furniture"];
const english = resolveLanguage("en");
const PROSE = "The council met on Monday to discuss the state of the river.";

function flaws(text, language = english) {
  return withCorpus(checkTask({ current: text }), language, (corpus) => {
    const { workspace } = corpus;
    return Array.from(workspace.getInts(workspace.core.flawsOf(outlineOf(corpus))), (flaw) => FLAWS[flaw]);
  });
}

const amidProse = (text, language) => flaws([PROSE, text, PROSE, PROSE].join("\n\n"), language).slice(1, -2);

const FLAWED = {
  furniture: [
    "By Ann Holt and Tom Vale",
    "Friday 4 July 2031 10.27 BST",
    "Photograph: Ann Holt/Wire",
    "Last updated at 10:27 GMT",
    "Share this article",
    "Story continues below",
    "Advertisement Story continues below",
    "Sign up to receive our daily email.",
    "Media playback is unsupported on your device.",
    "Click here to see the map.",
    "Sign up for our morning briefing.",
    "We use cookies to improve this site.",
    "© 2031 Eastmere Post.",
    "Home | News | Sport | Weather",
    "(Reporting by Ann Holt; Editing by Tom Vale)",
    "Ann Holt (left) visits the dam on Friday.",
  ],
  fragment: [
    "The depths are listed in Table 2 for each street.",
    "(The bridge had been closed before.)",
    "uses: parser@2.1",
    "(i) Models 1 and 2.",
    "See the table below for details.",
    "He said that about the river too.",
    "Eastmere Town Hall.",
    "and the rest of the valley by noon.",
    "The mayor said the plan would...",
    '"We will rebuild every house in the valley.',
    "Who will pay for the repairs?",
  ],
  "not-prose": ["What the flood means for farmers", "Figure 2: The depth of the water in each street."],
  leaning: [
    "He promised a full inquiry.",
    "It was built in 1950.",
    "The move comes after a week of rain.",
    "Ten more homes were flooded, it said.",
    "The government believes he is the first to die of the fever.",
    "Prosecutors said he would appear in court on Wednesday.",
    "The man was taken to hospital by helicopter.",
    "The 54-year-old had worked at the Eastmere mill since leaving school.",
    "This angered many farmers.",
    "Many lost their cattle.",
    "The ruling angered many farmers.",
    "However, the bridge stayed open.",
    '"The worst is over," she said.',
  ],
};

for (const [flaw, texts] of Object.entries(FLAWED)) {
  test.each(texts)(`${flaw}: %s`, (text) => expect(amidProse(text)).toEqual([flaw]));
}

test.each([
  "The upper dam has failed.",
  "Nobody was hurt.",
  "Prices fell.",
  "It will rain on Friday.",
  "It is unclear whether the dam will hold.",
  "This morning the river burst its banks.",
  "IT systems at the hospital are down.",
  "US troops have left the port.",
  "By Friday the river had fallen.",
  "Share prices fell after the flood.",
  "The regulator fined the firm over its use of cookies.",
  "Photographs of the dam show a wide crack.",
  "Reporting by local papers, the judge found, had been fair.",
  "Email on the main server is down.",
  "Published on May 3, the report blames the council.",
  "By using the new cache you halve the build time.",
  "Copyright law will change in May.",
  "Read replicas are now supported.",
  "Updated 3 servers to the new kernel at 10:30.",
  "Parties of the left, right and centre backed the bill.",
  '"The worst is over," Holt said.',
  "Ann Holt said that she would resign.",
  "The minister promised that he would return.",
  "The city council has approved the budget.",
  "The Committee raised its rate.",
  "iPhones were banned from the site.",
  "- Bridge closed until Friday",
  "a) the lift is out of service until Friday",
])("sound: %s", (text) => expect(amidProse(text)).toEqual(["none"]));

test.each([
  "Pump 3 failed overnight\nSpare ordered\nBridge closed until Friday",
  "the dam has failed. the town is being cleared. two roads are shut.",
  "THE DAM HAS FAILED. TWO ROADS ARE SHUT.",
  "Chair: We need a cheaper case. But the rubber one costs two euros more.\nDesigner: And plastic is half the price.\nChair: We will take plastic.",
  "大坝决堤了。\n\n两条道路已经关闭。",
])("a document in its own manner is sound throughout: %s", (text) => {
  expect(new Set(flaws(text))).toEqual(new Set(["none"]));
});

test("every piece of a long quotation without its speaker is a fragment", () => {
  expect(amidProse('"The dam is old. The wall is weak. The town must move."')).toEqual(
    Array(3).fill("fragment"),
  );
});

test("a sentence above a photograph's credit is its caption", () => {
  expect(flaws(`Crews stack sandbags at dawn.\nPhotograph: Ann Holt/Wire ${PROSE}`)).toEqual([
    "furniture",
    "furniture",
    "none",
  ]);
});

test("a pack without phrases is judged by form alone", () => {
  const plain = { ...english, pack: { ...english.pack, phrases: undefined } };
  expect(amidProse("He left town.\n\nWho pays?\n\n© 2031 Post.", plain)).toEqual([
    "none",
    "fragment",
    "furniture",
  ]);
});

const BODY = Array.from(
  { length: 9 },
  (_, day) => `Local volunteers filled ${day + 2} trucks with sandbags.`,
).join("\n");

test.each([
  ["Town fears the dam will give out Volunteers stack sandbags at dawn.", ["fragment"]],
  ["Mayor hails 'new start' Ann Holt has opened the dam.", ["fragment"]],
  ["Crews stack sandbags at the dam in Eastmere, Friday, July 4, 2031.", ["fragment"]],
  ["July 4: Crews stack sandbags at the dam.", ["fragment"]],
  ["Aug. 4: Crews stack sandbags at the dam.", ["fragment"]],
  ["July 4: Crews stacked sandbags.\nJuly 5: The dam held all night.", ["none", "none"]],
  ["Reuters Crews shut the bridge on Monday.", ["fragment", "none"]],
  ["Eastmere: 4 homes flooded Westmere: 12 homes flooded Northmere: 1 farm flooded.", ["fragment"]],
  [`Crews stack sandbags at dawn.\nEASTMERE (Wire) - ${PROSE}`, ["not-prose", "furniture", "none"]],
])("what tops wire copy is not its lead: %s", (top, expected) => {
  expect(flaws(`${top}\n${BODY}`).slice(0, -9)).toEqual(expected);
});

test.each([
  ["Volunteers stack sandbags along the river in Eastmere.", "fragment"],
  ["She also said that the dam was safe.", "leaning"],
  ["Volunteers stacked sandbags along the river in Eastmere.", "none"],
  ["The farmers' Eastmere branch has opened the dam.", "none"],
])("one of several reports is held to more than a lone text: %s", (top, expected) => {
  expect(flaws([`${top}\n${BODY}`, BODY, BODY])[0]).toBe(expected);
  expect(flaws(`${top}\n${BODY}`)[0]).not.toBe("fragment");
});

test("a sentence that only announces code is a fragment", () => {
  expect(flaws(`${PROSE}\n\nRun the following command.\n\n\`\`\`\ndam open\n\`\`\``)[1]).toBe("fragment");
});

test("a headline that was run into a short text's lead is a fragment", () => {
  expect(flaws("Dam gives way after storm The river rose by a metre.")).toEqual(["fragment", "none"]);
});
