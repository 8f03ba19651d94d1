import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { providePacks } from "../../src/shells/node/provide-packs.js";
import { resolveLanguage } from "../../src/text/language.js";
import { collapse, splitSentences } from "../../src/text/sentences.js";

providePacks();

const split = (text, options?) => splitSentences(text, options).map((sentence) => sentence.text);
const failure = (code) => expect.objectContaining({ name: "TidingsError", code });

function wrap(text, width) {
  const lines = [];
  for (const word of text.split(" ")) {
    if (lines.length > 0 && lines.at(-1).length + 1 + word.length <= width)
      lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines.join("\n");
}

/** A bar stands where a sentence ends. */
const PROSE = {
  "a source after a quotation that trails off": '"The wall was weak [...]" (Holt 55).| Nobody listened.',
  titles: "Mr. Oda met Prof. Lind and Lt. Col. Ames at St. Anne's.| They argued.",
  initials: "The prize went to J. A. Okoro and Mary K. Lund.| Both chose plan B.| It worked.",
  "the pronoun I": "Nobody knew more than I.| Tom admitted it.",
  acronyms: "The U.S. Navy sailed for the U.K. on Monday.| It left the U.S.| The trip was short.",
  hours: "At 9 a.m. Holt spoke.| The vote is at 5 p.m. Friday.| The hall shuts at 6 p.m.| Guards lock it.",
  "time zones": "The market opens at 9 a.m. Tokyo time and shuts at 3 p.m. GMT.| Few trade.",
  "numbered things": "Pump No. 5 failed, as Fig. 2 shows.| She said no.| Ten men left.",
  "abbreviations that are also words": "He fell ill.| Doctors came.| It took 20 ms.| The Ill. Senate met.",
  "unlisted abbreviations": "The avg. depth is low.| Boats wait.",
  datelines: "TAMPA, Fla. --| The storm passed.| Roads opened.",
  decimals: "It cost $3.5m.| Rates rose 0.25 points in 2031.| 40 banks followed.",
  addresses: "See https://example.org/a.html?q=1 or write to a.b@example.org.| Replies are slow.",
  ellipses: "We waited... and waited . . . for hours…| Nobody came.| Well... I left.",
  attributions: '"Why now?" she asked.| "Stop!" Ann Holt shouted.| "Who?"| He looked up.',
  "closing marks": "He said “it is over.”| (Few agreed.)| 'Go home.'| **It rained.**| All left.",
  footnotes: "The dam failed.[1][2]| It was old.³| Nobody was hurt.12| Repairs began.",
  "lower case": "the ferry stopped. | dr. vale was aboard.| is it fixed?| not yet.",
  "lower-case names": "Sales fell.| iPhones did not.",
  capitals: "DR. VALE JOINED THE U.S. NAVY.| HE LEFT THE U.S.| HE NEVER RETURNED.",
  "detached stops": "so we go .| Welcome back , Ann .| is it on ?| Yes .",
  "a missing space": "The road closed.|The town used ASP.NET and Node.js.",
  "several missing spaces":
    'The island school was closed.|Council staff said "stay home."|The river fell at ports.example.org on Monday.',
  "names in a program": "You can call the function strings.Split to cut the text into its pieces.",
  "decomposed accents": "The post went to E\u0301. Orvanne in May.| Trees were planted.",
};

const LAYOUT = {
  "headings and page furniture":
    "Ferry news|\nShare this article about the ferry|\nThe island ferry stopped running on Monday after engineers found a crack in its ramp.|\nHe said that about the ferry too.|\nClick here for more ferry stories",
  "a wrap before lower case":
    "THE MAYOR called the  flood “the worst in living memory”\nat a briefing on Monday.",
  "a wrap before a name": "The council said on Monday that it would ask Mayor\nJane Holt to resign.",
  "a wrap before a number":
    "The youngest person on board the ferry was aged\n12.| She was not hurt in the crash on Monday.",
  "a short line that leads to a number": "The toll has risen to\n47.| Crews are still searching.",
  "a ticker broken at its dot": "Senn Energy (SEN.\nL) (4021. HK) Chief Ann Holt resigned.| Shares fell.",
  "a wrap before a dash": "The youngest person on board the island ferry\n- a girl of twelve - was not hurt.",
  "a wrap after a title": "They thanked Dr.\nVale.",
  "lines without stops":
    "Two lanes are closed on the harbour bridge|\nBuses run every hour from the station|\nTickets are free until Sunday evening",
  "lower-case lines without stops": "two lanes are closed|\nbuses run every hour",
  "a full stop before a lower-case line":
    "They have that too.|\nnobody on the island seems to mind it very much, though.",
  "a long heading":
    "Harbour Board Approves Plan to Dredge Main Channel|\nWork will start in June, the board said on Monday.",
  speakers: "Chair: so we could ask the|\nSite Manager: Yes , we could .",
  "blank lines": "A first thought|\n \nand a second",
};

describe("splitSentences", () => {
  const known = JSON.parse(readFileSync(new URL("../fixtures/sentences.json", import.meta.url), "utf8"));
  it.each(known)("gives the known answer for $kind", (entry) => {
    expect(split(entry.text, { language: entry.language })).toEqual(entry.sentences);
  });

  it.each(Object.entries({ ...PROSE, ...LAYOUT }))("handles %s, however it is saved", (_, marked) => {
    const text = marked.replaceAll("|", "");
    const expected = marked.split("|").map(collapse);
    for (const lineBreak of ["\n", "\r\n", "\r", "\u2028"]) {
      expect(split(text.replaceAll("\n", lineBreak))).toEqual(expected);
    }
    expect(split(`\ufeff${text.replaceAll(" ", "\u00a0")}\n`)).toEqual(expected);
  });

  it("finds the same sentences at every width from 40 to 100", () => {
    const text = [
      PROSE.titles,
      PROSE.acronyms,
      PROSE.hours,
      PROSE.decimals,
      PROSE.attributions,
      PROSE.ellipses,
    ]
      .join(" ")
      .replaceAll("|", "");
    for (let width = 40; width <= 100; width++) expect(split(wrap(text, width))).toEqual(split(text));
  });

  it("drops the marks of lists and headings, and joins wrapped items", () => {
    const text =
      "# Roads\nwhat to know:\n1. Lanes close at\n   Mill Street\n2) Buses run\n• Fares fall\n  - and stay low\n---\n(a) Done.";
    expect(split(text)).toEqual([
      "Roads",
      "what to know:",
      "Lanes close at Mill Street",
      "Buses run",
      "Fares fall",
      "and stay low",
      "Done.",
    ]);
  });

  it.each([
    "1.) Shut the gate 2.) Drain the lock",
    "1.) Shut the gate. 2.) Drain the lock.",
    "1) Shut the gate 2) Drain the lock",
    "1. Shut the gate 2. Drain the lock",
    "1. Shut the gate. 2. Drain the lock.",
    "(a) Shut the gate (b) Drain the lock",
    "a. Shut the gate b. Drain the lock",
    "• 9. Shut the gate • 10. Drain the lock",
    "⁃9. Shut the gate ⁃10. Drain the lock",
  ])("splits a list in one line at its numbers: %s", (text) => {
    expect(split(text).map((item) => item.replace(".", ""))).toEqual(["Shut the gate", "Drain the lock"]);
  });

  it.each([
    "1) shut the gate 2) drain the lock",
    "1. shut the gate 2. drain the lock",
    "a. shut the gate b. drain the lock",
    "(a) shut the gate (b) drain the lock",
  ])("splits a list whose items are in lower case: %s", (text) => {
    expect(split(text)).toEqual(["shut the gate", "drain the lock"]);
  });

  it("keeps apart lines with a row of dots", () => {
    const menu = [
      "Soup of the day ................ 4.50",
      "Grilled trout .................. 12.00",
      "Apple tart ..................... 5.25",
    ];
    expect(split(menu.join("\n"))).toEqual(menu);
  });

  it("splits a lettered list after its lead-in", () => {
    expect(split("Agenda: a) Budget b) New staff")).toEqual(["Agenda:", "Budget", "New staff"]);
  });

  it.each([
    ["We tested three soils: (1) clay, (2) silt and (3) sand.", "We tested"],
    ["(a) the lease is void and (b) no rent is owed.", "the lease"],
    ["(1) clay, (2) silt", "clay"],
    ["e. coli was found in the well.", "e. coli"],
  ])("keeps whole a sentence that only counts its parts: %s", (text, opening) => {
    expect(split(text)).toEqual([text.slice(text.indexOf(opening))]);
  });

  it("takes only the number that is due for an item's, and keeps every figure", () => {
    expect(split("Do this: 1) Shut gate 5) Drain it 2) Wait")).toEqual([
      "Do this:",
      "Shut gate 5) Drain it",
      "Wait",
    ]);
    expect(split("1. Install version 2. Then restart.")).toEqual(["Install version 2.", "Then restart."]);
    expect(split("Dead: 1. Injured: 2. Nobody is missing.").join(" ")).toBe(
      "Dead: 1. Injured: 2. Nobody is missing.",
    );
  });

  it("keeps a minus sign and a year at the start of a line", () => {
    expect(split("-5 was the low.\n2031. That was the year.")).toEqual([
      "-5 was the low.",
      "2031.",
      "That was the year.",
    ]);
  });

  it("cuts a transcript without punctuation where clauses start", () => {
    const clauses = [
      "so the river came over the wall on the third night of the storm",
      "and we moved the sheep up the hill before the lower field went under",
      "but the barn by the gate took in a foot of muddy water overnight",
      "so i spent the whole of last week drying out the winter feed",
      "and then the insurers sent a man to look at the damage on friday",
    ];
    const pieces = split([...clauses, ...clauses].join(" "));
    expect(pieces.length).toBeGreaterThan(4);
    for (const piece of pieces) expect(clauses.some((clause) => piece.startsWith(clause))).toBe(true);
  });

  it("finds nothing where there is no letter or digit", () => {
    for (const text of ["", " \n", "... !? --", "• \n* * *"]) expect(split(text)).toEqual([]);
  });

  it.each(["Cllr", "cllr.", "CLLR."])("takes %s among the caller's abbreviations", (word) => {
    expect(split("Ask Cllr. Holt. She knows.", { abbreviations: [word] })).toEqual([
      "Ask Cllr. Holt.",
      "She knows.",
    ]);
    expect(split("Ask Cllr. Holt.")).toHaveLength(2);
  });

  it("refuses bad input", () => {
    expect(() => split(5)).toThrow(failure("invalid-value"));
    expect(() => split("Hi.", { abbreviations: "dr" })).toThrow(failure("invalid-value"));
    expect(() => split("Hi.", { lang: "en" })).toThrow(failure("unknown-option"));
    expect(() => split("Hi.", { language: "english" })).toThrow(failure("unknown-language"));
  });

  describe("on any text", () => {
    const pieces = [
      "The",
      "ferry",
      "Dr",
      "U.S",
      "p.m",
      "I",
      "No",
      "12",
      "é",
      "𝒜",
      "🌊",
      "[1]",
      "Chair:",
      "By Ann Holt, NWS",
      "2031 10:27 GMT",
      "(Wire) -",
      "น้ำท่วมถนนหลายสายในเมือง",
      "大雨。",
      "and so it went on ".repeat(12),
      "🌊".repeat(40),
      "a long run of plain words",
      ...".....!?…\"'”“()-•*#>,:",
      ..."       \n\n\n",
    ];
    const texts = fc
      .array(fc.constantFrom(...pieces), { maxLength: 60, size: "max" })
      .map((parts) => parts.join(""));
    const holds = (property) => fc.assert(fc.property(texts, property), { seed: 7, numRuns: 1500 });

    it("gives exact, ordered and trimmed spans, and loses no letter or digit but list marks", () => {
      holds((text) => {
        let done = 0;
        let between = "";
        for (const { text: sentence, start, end } of splitSentences(text)) {
          const source = text.slice(start, end);
          expect(start).toBeGreaterThanOrEqual(done);
          expect([source, sentence]).toEqual([source.trim(), collapse(source)]);
          expect(source).toMatch(/[\p{L}\p{N}]/u);
          expect(source.isWellFormed()).toBe(true);
          between += `${text.slice(done, start)} `;
          done = end;
        }
        expect((between + text.slice(done)).replace(/\d[\d.]*[.)]\s/g, "")).not.toMatch(/[\p{L}\p{N}]/u);
      });
    });

    it("is blind to CRLF and to non-breaking spaces", () => {
      holds((text) => {
        expect(split(text.replaceAll("\n", "\r\n").replaceAll(" ", "\u00a0"))).toEqual(split(text));
      });
    });
  });
});

describe("the English pack", () => {
  const { pack } = resolveLanguage("en");

  it("answers to regional tags in any case", () => {
    for (const tag of ["EN", "en-GB", "en_US"]) expect(resolveLanguage(tag).pack).toBe(pack);
  });

  it("stops function words and filler, and keeps content and numbers", () => {
    expect(pack.stopWords).toEqual(expect.arrayContaining(["the", "don't", "said", "mr", "um"]));
    for (const word of ["fire", "million", "world", "one", "first"])
      expect(pack.stopWords).not.toContain(word);
  });
});
