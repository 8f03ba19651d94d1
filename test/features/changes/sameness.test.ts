import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseDocuments } from "../../../src/entries/formats.js";
import { changes, Reader, summarize } from "../../../src/entries/index.js";
import { summaryReport } from "../../../src/report/summary.js";

const substantive = ({ added, removed, changed }) =>
  [...added, ...removed, ...changed].filter(({ kind }) => kind !== "cosmetic");

function readerNews(before, after) {
  const reader = new Reader();
  reader.read({ id: "page", text: before });
  return reader.summarize({ current: { id: "page", text: after }, words: 500 }).sentences;
}

/** Whether `changes` tells of an edit, and whether a reader does. */
const told = (before, after) => [
  substantive(changes(before, after)).length > 0,
  readerNews(before, after).length > 0,
];

/** "A {b|c}" is "A b" and "A c". */
const sides = (pair) => [1, 2].map((side) => pair.replace(/\{([^|}]*)\|([^}]*)\}/g, `$${side}`));

const EDITS = JSON.parse(readFileSync(new URL("../../fixtures/edits.json", import.meta.url), "utf8"));

test.each(EDITS)("$kind: matters is $matters", ({ before, after, matters }) => {
  expect(told(before, after)).toEqual([matters, matters]);
  for (const rest of ["", "The library is on Mill Lane. It has a garden.\n\n"]) {
    const { status } = summarize({ previous: rest + before, current: rest + after });
    expect(status).toBe(matters ? "ok" : "nothing-new");
  }
});

test.each([
  "The {resturant|restaurant} will {accomodate|accommodate} them in a {seperate|separate} {libary|library}.",
  "They {travelled|traveled} ten {kilometres|kilometers} to {analyse|analyze} the {programme|program}.",
  "It {occured|occurred} at {thier|their} {neighbour|neighbor}'s.",
  "The fund has {$2.5 million|$2,500,000} and {twenty-one|21} members.",
  "{Two hundred and six|206} seats cost {$5.00|$5}, which is {4 per cent|4%} more.",
  "{No warranty is given|NO WARRANTY IS GIVEN}.",
  "The pool is open.\n\nLast updated on {3 May 2031 at 10:15|4 June 2031 at 9:40}",
  "The pool is open.\n\n{12|57} comments",
  "The pool is open.\n\n{Just now|5 minutes ago}",
  "## 1 Scope\n\nSee section {2|3} for fees.\n\n## {2|3} Fees\n\nThey are due in May.\n\n## {3|4} Notice\n\nIt is sent by post.",
])("cosmetic: %s", (pair) => {
  expect(told(...sides(pair))).toEqual([false, false]);
});

test.each([
  ..."form|from trail|trial statue|statute casual|causal contact|contract county|country patent|patient desert|dessert"
    .split(" ")
    .map((words) => `We wrote about the {${words}} last week.`),
  ..."lactose|lactase sulfate|sulfite prednisone|prednisolone clozapine|clozepine complement|compliment filed|filled"
    .split(" ")
    .map((words) => `The note says {${words}} on it.`),
  "{Allan|Alan} will chair the meeting.",
  "It was won by {Labour|Labor} in May.",
  "The match ended {two-three|three-two} on the night.",
  "The wall is {5 m|5 million} long.",
  "We pay for {packing, shipping|packing shipping} or storage.",
  "Basic plan\n\n{1,000|10,000} views",
  "The desk opens at\n\n{09:00|10:00}",
  "Prices were updated {5|50} days ago.",
  "Backup\n\n{✅|❌}\n\nIt runs each night.",
  "The list is short.\n\n{✓|✗} Sign the lease\n\n✓ Book the van",
  "Rating\n\n{★★★★☆|★★☆☆☆}",
  "Take this much:\n{>|<} 5 mg a day",
  "The pool is {open|shut}.\n\nAll rights reserved.",
  "The pool is open.\n\nClick here to read our privacy policy, which {bans|allows} tracking.",
  "## {Allowed|Forbidden}\n\nPrinting the data is one use.\n\nSelling it is another.",
  "## 1 Scope\n\nSee section {2|3}.\n\n## 2 Fees\n\nThey are due in May.\n\n## 3 Notice\n\nIt is sent by post.",
])("no cosmetic edit: %s", (pair) => {
  expect(told(...sides(pair))).toEqual([true, true]);
});

const PAGE = `# Harbour rules

## Berths

A berth costs £40 a month, and is let from April to October. Boats of < 9 m may use pontoon B.

- Fuel ✅ is sold on weekdays
- Water is free for members of the club

## Visitors

You may:

- Land for 2 hours without a fee
- Land for 2 nights with a permit

Pool | Lanes | Heated
Castle | 6 | Yes
Lido | 6 | No

The warden checks version 3.1 of the list. The warden checks version 3.1 of the list.`;

test("any one edit outside the cosmetic list is told by changes and by a reader", () => {
  const tokens = [...PAGE.matchAll(/[\p{L}\d.]*[\p{L}\d]|[<£✅]/gu)];
  const others = fc.constantFrom("", "not", "7", "3.10", ">", "❌", "€", "seldom", "Tessen", "%");
  const property = fc.property(fc.nat(tokens.length - 2), others, fc.nat(2), (place, other, how) => {
    const [token, next] = tokens.slice(place);
    const [start, end] = [token.index, token.index + token[0].length];
    const swapped =
      next[0] + PAGE.slice(end, next.index) + token[0] + PAGE.slice(next.index + next[0].length);
    const rest = [other + PAGE.slice(end), `${other} ${PAGE.slice(start)}`, swapped][how];
    const after = PAGE.slice(0, start) + rest;
    const bare = (text) => text.replace(/\s/g, "");
    // A heading of one word that goes leaves nothing to quote, and a ">" before a line is markup.
    fc.pre(bare(after) !== bare(PAGE) && !/^#+ $|^[-# ]*> /m.test(after));
    expect(told(PAGE, after)).toEqual([true, true]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe("a sentence belongs to what stands above it", () => {
  const moves = (before, after) =>
    substantive(changes(before, after)).map((one) => [
      one.kind,
      one.after?.text,
      one.movedFrom,
      one.context?.text,
    ]);

  test.each([
    ["## Allowed\n\n", "\n\n## Forbidden\n\n", "\n\n", "Allowed", undefined],
    ["You may:\n- ", "\n\nYou may not:\n- ", "\n- ", "You may:", "You may not:"],
    ["Allowed:\n", "\n\nForbidden:\n", "\n", "Allowed:", "Forbidden:"],
    ["- Basic plan\n  - ", "\n- Pro plan\n  - ", "\n  - ", "Basic plan", "Pro plan"],
    ["1. Allowed uses. ", "\n\n2. Banned uses. ", " ", "Allowed uses.", "Banned uses."],
  ])("a clause that changes sides is moved: %j", (first, second, between, from, context) => {
    const [print, sell, scrape] = ["Print the data.", "Sell copies to others.", "Scrape our pages."];
    const before = first + print + between + sell + second + scrape;
    const after = first + print + second + scrape + between + sell;
    expect(moves(before, after)).toEqual([["moved", sell, from, context]]);
    expect(readerNews(before, after).map((one) => [one.text, one.context?.text])).toEqual([[sell, context]]);
  });

  const trails = (states) =>
    states.map(([name, state]) => `## ${name} Trail\n\nThis trail is ${state}.`).join("\n\n");

  test("each section that takes a state is told under its own name, however the sections are ordered", () => {
    const names = ["Ridge", "Lake", "Quarry", "Mill", "Fell"];
    const states = fc.array(fc.constantFrom("open", "closed"), { minLength: 5, maxLength: 5 });
    const order = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });
    const property = fc.property(states, states, order, (old, fresh, places) => {
      const before = trails(names.map((name, k) => [name, old[k]]));
      const after = trails(places.map((k) => [names[k], fresh[k]]));
      const expected = places.filter((k) => old[k] !== fresh[k]).map((k) => `${names[k]} Trail`);
      expect(substantive(changes(before, after)).map((one) => one.after.section[0])).toEqual(expected);
      expect(readerNews(before, after).map(({ section }) => section[0])).toEqual(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test("a new section is told, though another has its state", () => {
    const before = [
      ["Ridge", "open"],
      ["Lake", "closed"],
    ];
    expect(readerNews(trails(before), trails([...before, ["Mill", "closed"]]))).toContainEqual(
      expect.objectContaining({ text: "This trail is closed.", section: ["Mill Trail"] }),
    );
  });

  test.each([
    "## API\n\n{Operational|Major outage}\n\n## Web\n\n{Major outage|Operational}",
    "- Europe\n  - API: {up|down}\n  - Web: up\n- Asia\n  - API: {down|up}\n  - Web: up",
    "## Free\n\n### Limits\n\nYou get {5|50} seats.\n\n## Pro\n\n### Limits\n\nYou get {50|5} seats.",
  ])("two sections that trade states each replace their own: %j", async (pair) => {
    const [[before], [after]] = await Promise.all(
      sides(pair).map((text) => parseDocuments(new TextEncoder().encode(text), { name: "status.md" })),
    );
    const { changed } = changes(...[before, after].map(({ text, blocks }) => ({ text, blocks })));
    const [first, second] = changed.map((one) => [one.before.text, one.after.text]);
    expect([changed.length, second]).toEqual([2, first.toReversed()]);
    expect(first[0]).not.toBe(first[1]);
  });

  test("numbered steps have an order, and titled clauses have none", () => {
    const swapped = (one, other) => sides(`1. {${one}|${other}}\n2. {${other}|${one}}\n3. Plug it in again.`);
    expect(moves(...swapped("Open the cover.", "Drain the tank."))).toEqual([
      ["moved", "Open the cover.", undefined, undefined],
    ]);
    expect(moves(...swapped("Fees. You owe £5 a month.", "Privacy. We keep your address."))).toEqual([]);
  });

  test("a line with a label of its own does not belong to the one above", () => {
    const [{ context }] = changes(...sides("Hours\n\nMonday: 9:00-17:00\nTuesday: 9:00-{17|13}:00")).changed;
    expect(context).toBeUndefined();
  });

  test("a reworded heading moves nothing", () => {
    const [before, after] = sides(
      "## {Fees|What you pay}\n\nA berth is £40. Water is free.\n\n## Pets\n\nDogs are welcome.",
    );
    expect(moves(before, after)).toEqual([["other", "What you pay", undefined, undefined]]);
  });

  test("a bare value belongs to the line above it", () => {
    const [before, after] = sides(
      "Lifts today.\n\nNorth lift\n\n{Running|Stopped}\n\nSouth lift\n\n{Stopped|Running}",
    );
    expect(moves(before, after).map(([, text, , context]) => [context, text])).toEqual([
      ["North lift", "Stopped"],
      ["South lift", "Running"],
    ]);
  });
});

async function parsed(pair, name) {
  const read = async (source) => {
    const [{ text, blocks }] = await parseDocuments(new TextEncoder().encode(source), { name });
    return { id: name, text, blocks };
  };
  return Promise.all(sides(pair).map(read));
}

/** What `changes` lists, each as its context, its old text and its new. A reader must quote the same new texts. */
async function listed(pair, name = "page.txt") {
  const [before, after] = await parsed(pair, name);
  const { added, removed, changed } = changes(before, after);
  const reader = new Reader();
  reader.read(before);
  const { sentences } = Reader.load(reader.save()).summarize({ current: after });
  const news = [...added, ...changed.map((one) => one.after)].map(({ text }) => text);
  expect(sentences.map(({ text }) => text).filter((text) => !news.includes(text))).toEqual([]);
  expect(sentences.length).toBeGreaterThanOrEqual(changed.length);
  return [
    ...removed.map(({ text }) => `- ${text}`),
    ...added.map(({ text }) => `+ ${text}`),
    ...changed.map(
      (one) => `${one.context ? `${one.context.text} / ` : ""}${one.before.text} > ${one.after.text}`,
    ),
  ];
}

describe("steps have an order", () => {
  const [stop, copy, start] = ["Stop the service.", "Copy the files.", "Start it again."];
  const list = (item) =>
    `{${[stop, copy, start].map(item).join("")}|${[start, stop, copy].map(item).join("")}}`;

  test.each([
    ["page.md", list((step) => `1. ${step}\n`)],
    ["page.md", list((step) => `1. ${step} Then wait a minute.\n   1. Log it.\n`)],
    ["page.md", `\`\`\`sh\n${list((step) => `${step}\n`)}\`\`\``],
    ["page.html", `<ol>${list((step) => `<li>${step}</li>`)}</ol>`],
    ["page.txt", list((step, k) => `(${"abc"[k]}) ${step}\n`)],
  ])("the one that passes the others has moved: %s %j", async (name, pair) => {
    expect(await listed(pair, name)).toEqual([`${start} > ${start}`]);
  });

  test("bullets have none, even within a step", async () => {
    expect(await listed(`1. Do all of these:\n${list((step) => `   - ${step}\n`)}`, "page.md")).toEqual([]);
  });

  test("a step that is put in moves no other", async () => {
    expect(await listed(`1. ${stop}\n{|1. ${copy}\n}1. ${start}`, "page.md")).toEqual([`+ ${copy}`]);
  });
});

test.each([
  [
    "Hill line: {Good service|Severe delays}\nBay line: {Minor delays|Good service}\nCity line: Good service",
    ["Hill line: Good service > Hill line: Severe delays", "Bay line: Minor delays > Bay line: Good service"],
  ],
  [
    "Search running\n\nMail {running|partly down}\n\nFiles {partly down|running}",
    ["Mail running > Mail partly down", "Files partly down > Files running"],
  ],
  [
    "Square    06:18   {07:18|07:25}\nHospital  06:30   {07:30|07:37}",
    ["Square 06:18 07:18 > Square 06:18 07:25", "Hospital 06:30 07:30 > Hospital 06:30 07:37"],
  ],
  ["Plans.\n\nBasic\n\n{5|50} GB\n\nPro\n\n{50|500} GB", ["Basic / 5 GB > 50 GB", "Pro / 50 GB > 500 GB"]],
  [
    "Bikes.\n\nCity\n\n£399\n\n{In stock|Sold out}\n\nTour\n\n£649\n\nIn stock",
    ["City / In stock > Sold out"],
  ],
  [
    "May I bring a dog?\n\n{Yes|No}.\n\nIs there parking?\n\n{No|Yes}.\n\nDo you take cards?\n\nYes.",
    ["May I bring a dog? / Yes. > No.", "Is there parking? / No. > Yes."],
  ],
  [
    "Sales were steady. {Jane Holt|Omar Aziz} took the chair. It rained.",
    ["Jane Holt took the chair. > Omar Aziz took the chair."],
  ],
  [
    "Sales were steady. The {cafe opens at nine|museum has a shop}. It rained.",
    ["- The cafe opens at nine.", "+ The museum has a shop."],
  ],
])("a value is paired with its own, under its own name: %j", async (pair, expected) => {
  expect(await listed(pair)).toEqual(expected);
});

test("a sentence is not the heading that is put above it", async () => {
  const moved = "Do not light fires.";
  expect(await listed(`## Rules\n\nTake litter home.\n\n{|## Fires\n\n}${moved}`, "page.md")).toEqual([
    "+ Fires",
    `${moved} > ${moved}`,
  ]);
});

test("a value that goes under another line has moved, and one that gets a new line above it has not", async () => {
  const shop = (...lines) => ["Today.", ...lines, "Call us.", "We deliver."].join("\n\n");
  const before = shop("Red kettle", "Sold out", "Blue teapot", "Green mug");
  const moved = shop("Red kettle", "Blue teapot", "Green mug", "Sold out");
  expect(await listed(`{${before}|${moved}}`, "page.md")).toEqual(["Green mug / Sold out > Sold out"]);
  const longer = before.replace("Blue teapot", "Tray\n\nBlue teapot\n\nJug");
  expect(await listed(`{${before}|${longer}}`, "page.md")).toEqual(["+ Tray", "+ Jug"]);
});

test("rows are not paired by the heads of their columns", async () => {
  const [before, after] = [
    ["08:10 | Oslo | 4 | Boarding", "08:40 | Rome | 7 | Due", "09:05 | Riga | 2 | Delayed"],
    ["08:40 | Rome | 7 | Due", "09:50 | Riga | 2 | Delayed", "10:15 | Bern | 4 | Due"],
  ].map((rows) => ["Time | To | Gate | Status", "---|---|---|---", ...rows].join("\n"));
  const read = async (source) => {
    const [{ text, blocks }] = await parseDocuments(new TextEncoder().encode(source), { name: "page.md" });
    return { text, blocks };
  };
  expect(changes(await read(before), await read(after))).toMatchObject({
    removed: [{ text: expect.stringContaining("Oslo") }],
    added: [{ text: expect.stringContaining("Bern") }],
    changed: [
      { before: { text: expect.stringContaining("Riga") }, figures: [{ before: "09:05", after: "09:50" }] },
    ],
  });
});

test("a release that gets its number keeps its subheadings, though others have the same", async () => {
  const pair =
    "{|## Next\n\n- Nothing yet.\n\n}## {Unreleased|1.8.0}\n\n### Added\n\n- Dark mode.\n\n## 1.7.0\n\n### Added\n\n- Export.";
  expect(await listed(pair, "log.md")).toEqual(["+ Next", "+ Nothing yet.", "Unreleased > 1.8.0"]);
});

test("a short page with edits all over is still a version, without a memory or a name", async () => {
  const [before, after] = await parsed(
    "# {Senior|Staff} Data Engineer\n\nLocation: {Remote (UK)|London, 3 days a week in the office}\n\nSalary: £{70,000|65,000} – £85,000\n\n## Essential\n\n- Five years of SQL{|\n- Experience with Kafka}\n\n## Nice to have\n\n{- Experience with Kafka\n|}- A degree in maths\n\nApply by {30 June|14 July}.\n\nPosted {2|9} days ago\n\n{14|87} applicants",
    "job.md",
  );
  const { text } = summarize({ previous: { ...before, id: "old" }, current: { ...after, id: "new" } });
  expect(text).toContain("Kafka");
});

test("a numbered heading is no part of the list above it", async () => {
  const pair =
    "{|## 2.4.0\n\n- Drop the old flag.\n\n}## 2.3.1\n\n- Mend the exit code.\n\n## 2.3.0\n\n- Add a flag.";
  expect(await listed(pair, "log.md")).toEqual(["+ 2.4.0", "+ Drop the old flag."]);
});

test("any added statement comes before the date of a meeting, and not before a deadline", () => {
  const { added, changed } = changes(
    ...sides(
      "The board met on {4 March|6 May}. Entries are taken until {2|9} June.{| The Derby plant is sold.}",
    ),
  );
  expect(added[0].importance).toBeGreaterThan(changed[0].importance);
  expect(added[0].importance).toBeLessThan(changed[1].importance);
});

test("a daily report that is written anew under one name replaces nothing", () => {
  const report = (...lines) =>
    `## Weather\n\n${lines[0]}\n\n## Roads\n\n${lines[1]} ${lines[2]}\n\n## Events\n\n${lines[3]}`;
  const before = report(
    "Rain will spread across the valley from the west during the morning.",
    "Crews are repairing the bridge on the coast road near the old mill.",
    "Drivers should allow extra time for the journey into town.",
    "The choir sings in the town hall this evening.",
  );
  const after = report(
    "Fog should slowly lift across the valley during the morning, leaving sunshine.",
    "A lorry has shed its load on the coast road near the old mill.",
    "Drivers are asked to avoid the journey into town if they can.",
    "A book fair opens at the school.",
  );
  const news = readerNews(before, after);
  expect(news.length).toBeGreaterThan(2);
  expect(news.filter(({ supersedes }) => supersedes)).toEqual([]);
});

test("a topic matches a run-in heading, and the other changes are counted", () => {
  const [before, after] = sides(
    "1. Fees. You owe {£5|£9} a month.\n\n2. Privacy. We keep your address. Logs are kept for {30|90} days.",
  );
  const { changed, otherChanges } = changes(before, after, { topic: "privacy" });
  expect([changed.map((one) => one.figures), otherChanges]).toEqual([[[{ before: "30", after: "90" }]], 1]);
});

test("an added decision, duty, fee or right comes before a changed date, and a name makes nothing important", () => {
  const added = [
    "The board approved the merger.",
    "Members must insure their boats.",
    "There is a fee for late returns.",
    "You have the right to see your file.",
  ];
  const [before, after] = sides("These rules shall apply from {3 May|9 June}.");
  const result = changes(before, [after, ...added, "Ann Holt of Tessen was there."].join(" "));
  const [{ importance }] = result.changed;
  expect(result.added.filter((one) => one.importance > importance).map(({ text }) => text)).toEqual(added);
});

test("a pile of accents is compared like any other text", () => {
  const [before, after] = sides(`The a${"\u0323\u0301".repeat(20_000)} sign is {up|down}.`);
  expect(told(before, after)).toEqual([true, true]);
});

test("wrapping that turns a line into a heading, or joins it to its underline, is no change", () => {
  const body = "Use it with care. It is lent for a week.";
  const before = `It is ours.\n\nUse of Trademarks\n-----------------\n\n${body}`;
  expect(told(before, before.replace("marks\n", "marks "))).toEqual([false, false]);
});

test("without a memory, a version is found among several files by its name", () => {
  const page = (sign) => `The plan is billed monthly. It can be ended at any time.\n\nBackups\n\n${sign}`;
  const other = { id: "old/notes.txt", text: "The office has moved to Mill Lane." };
  const { sentences } = summarize({
    previous: [{ id: "old/plan.txt", text: page("✅") }, other],
    current: [{ id: "new/plan.txt", text: page("❌") }],
  });
  expect(sentences).toMatchObject([{ text: "❌", supersedes: [{ text: "✅" }] }]);
});

test.each([
  ["We accept {no|full} liability for any loss that comes from the use of this site.", 1],
  ["Harbour Office {2030|2031}", 0],
])("a reader hears of an edit in small print, but not in a footer's label: %s", (pair, count) => {
  const body = "The pool is open. ";
  const [before, after] = sides(body + pair).map((text) => ({
    id: "page",
    text,
    blocks: [{ start: body.length, end: text.length, kind: "boilerplate" }],
  }));
  const reader = new Reader();
  reader.read(before);
  expect(reader.summarize({ current: after }).sentences).toHaveLength(count);
});

test.each([
  ["The fee is {2000|2050} euros.", "figure", [{ before: "2000 euros", after: "2050 euros" }]],
  [
    "The fund has {$1.5 million|$2 million}, up {4%|9%}.",
    "figure",
    [
      { before: "$1.5 million", after: "$2 million" },
      { before: "4%", after: "9%" },
    ],
  ],
  ["Add 1 {tsp|tbsp} of salt.", "figure", undefined],
  ["Status: {Good|Poor} service", "other", undefined],
  ["The lease ends in {2030|2031}.", "date", undefined],
  ["Backups are {✅|❌} today.", "negation", undefined],
  ["The garden is kept by {Holt|Marsh} and sons.", "name", undefined],
])("%s is of the kind %s", (pair, kind, figures) => {
  const [change] = changes(...sides(pair)).changed;
  expect([change.kind, change.figures]).toEqual([kind, figures]);
});

const LEASE = "The unit is let by the month. Rent is due on the first day. The landlord repairs the roof.";

test.each([
  `${LEASE}{ You may cancel at any time.|}`,
  `{You may cancel at any time. |}${LEASE.replace("first", "{first|fifth}")}`,
])("a sentence that is only removed is told, with a memory or without: %s", (pair) => {
  const [previous, current] = sides(pair).map((text) => ({ id: "lease", text }));
  const reader = new Reader();
  reader.read(previous);
  for (const summary of [reader.summarize({ current }), summarize({ previous, current })]) {
    expect(summary.removed).toMatchObject([{ text: "You may cancel at any time.", set: "previous" }]);
    const { notes } = summaryReport(summary, { previous: [previous], current: [current] }, {});
    expect(notes?.[0]).toBe("Removed since you last read it: “You may cancel at any time.”");
  }
  reader.read(current);
  expect(reader.summarize({ current })).not.toHaveProperty("removed");
});

test.each([
  ["a copy that breaks off", `${LEASE} The tenant pays {for water. Pets are banned.|for…}`],
  [
    "a front page",
    "{|- Fire on Dock Road\n}- Bridge to close\n- School wins prize\n- Bakery is 100{\n- Rovers lose|}",
  ],
  [
    "two sentences made one",
    `${LEASE} Bills are due in 30 days{. Late|, and late} payments bear interest at 2% a month.`,
  ],
])("nothing is removed from %s", (_, pair) => {
  const [previous, current] = sides(pair).map((text) => ({ id: "page", text }));
  const reader = new Reader();
  reader.read(previous);
  for (const summary of [reader.summarize({ current }), summarize({ previous, current })])
    expect(summary).not.toHaveProperty("removed");
});

test("a teaser that trails off is no edit", () => {
  expect(readerNews(...sides(`${LEASE} The tenant pays for {water and heating.|water…}`))).toEqual([]);
});

test("another outlet's shorter copy removes nothing", () => {
  const previous = { url: "https://one.example/", text: `${LEASE} Pets are banned.` };
  expect(summarize({ previous, current: { url: "https://two.example/", text: LEASE } })).not.toHaveProperty(
    "removed",
  );
});

test("another report of the same event removes nothing", () => {
  const current = "The unit is let by the month. A fire broke out on Monday. Nobody was hurt. Police came.";
  expect(summarize({ previous: LEASE, current })).not.toHaveProperty("removed");
});

test("a repeated heading is not listed as known", () => {
  const [previous, current] = sides("# Lease\n\n## Rent\n\nRent is due on the first day. It is {£40|£50}.");
  expect(summarize({ previous, current, showKnown: true }).known).toMatchObject([
    { text: "Rent is due on the first day." },
  ]);
});

test("an edit is told without a memory too", () => {
  const [previous, current] = sides(`${LEASE} The fee{, which is refundable,|} is paid in cash.`);
  expect(summarize({ previous, current }).sentences).toMatchObject([{ supersedes: { length: 1 } }]);
});

test("accents that are stored apart from their letters are no news", () => {
  const previous = "The café in 서울 is shut.";
  const current = previous.normalize("NFD");
  expect(told(previous, current)).toEqual([false, false]);
  expect(summarize({ previous: [previous, LEASE], current }).status).toBe("nothing-new");
});

test("a sentence that is only said twice is no news", () => {
  const previous = "The ferry will not sail on Sunday.";
  expect(summarize({ previous, current: `${previous} ${previous}` }).status).toBe("nothing-new");
});

test("an edit's label counts in the budget", () => {
  const [previous, current] = sides(
    "You may not:\n- Sell {ten|two} copies to others.\n- Scrape {our|all} the pages here.\n- Fly.",
  );
  const { sentences } = summarize({ previous, current, words: 10 });
  expect(sentences.map(({ context }) => context?.text)).toEqual(["You may not:"]);
});

test.each(["\n\n", "\n", " "])("a sentence that goes to another label is moved, with %j between", (gap) => {
  const [before, after] = sides(
    `Today: The pool is shut.{ The gym opens late.|}${gap}Tomorrow: The cafe is shut.{| The gym opens late.}`,
  );
  expect(changes(before, after).changed).toMatchObject([
    {
      kind: "moved",
      movedFrom: "Today: The pool is shut.",
      context: { text: "Tomorrow: The cafe is shut." },
    },
  ]);
  expect(readerNews(before, after)).toMatchObject([{ text: "The gym opens late." }]);
});

test.each([
  "{Today|Monday}: The pool is shut. The gym opens late.",
  "Note: {Bring a coat|Umbrellas are provided at the desk}. The gym opens late.",
  "{|Update: The start is now at ten. }The gym opens late.",
  "Date: 3 May\n{|Place: Holm\n}The gym opens late.",
  "Note: Bring a coat.{ |\n\n}The gym opens late.",
])("a sentence stays where it is when only the label above it changes: %j", (pair) => {
  expect(substantive(changes(...sides(pair))).filter(({ kind }) => kind === "moved")).toEqual([]);
});
