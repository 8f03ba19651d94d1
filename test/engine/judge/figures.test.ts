import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Reader, registerLanguage, summarize } from "../../../src/entries/index.js";
import * as shipped from "../../../src/languages/packs.js";
import { sides } from "./pairs.js";

for (const pack of Object.values(shipped)) registerLanguage(pack);

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");
const onDay = (day) => new Date(Date.UTC(2031, 6, day)).toISOString().slice(0, 10);
const daily = (texts) => texts.map((text, day) => ({ text, date: onDay(day + 1) }));

/** The last text is new, and the others were read on the days before. */
function judged(texts, more = {}) {
  const previous = daily(texts);
  const current = previous.pop();
  return summarize({ previous, current, explain: true, ...more }).explanation.sentences.at(-1);
}
const was = (texts, more) => judged(texts, more).figures?.[0].before;

test.each(JSON.parse(fixture("figures.json")))("$kind", ({ read, sentence, was: wanted }) => {
  const { figures, supersedes } = judged([...read, sentence]);
  if (wanted === null) expect(supersedes).toBeUndefined();
  else
    expect([figures[0].before, supersedes[0].text]).toEqual([expect.stringContaining(wanted), read.at(-1)]);
});

test.each(["retellings.jsonl", "figure-stories.jsonl"])(
  "in %s, most new figures are linked, and none wrongly",
  (name) => {
    const stories = fixture(name).trim().split("\n").map(JSON.parse);
    const cases = stories.flatMap(({ read, sentences }) =>
      sentences.filter((one) => "replaces" in one).map((one) => ({ ...one, before: was([read, one.text]) })),
    );
    const linked = cases.filter(({ before }) => before !== undefined);
    const isRight = ({ before, replaces }) =>
      replaces?.includes(before) || (replaces && before.includes(replaces));
    expect(linked.filter((one) => !isRight(one))).toEqual([]);
    expect(linked.length / cases.filter(({ replaces }) => replaces).length).toBeGreaterThan(0.85);
  },
);

test("in streams of reports with many like figures, only values of one quantity are linked", () => {
  const reports = fixture("streams.jsonl").trim().split("\n").map(JSON.parse);
  const readers = new Map(reports.map(({ group }) => [group, new Reader()]));
  for (const { group, date, text, links } of reports) {
    const reader = readers.get(group);
    const { sentences } = reader.summarize({ current: { text, date }, explain: true }).explanation;
    const changes = sentences.flatMap(({ figures = [] }) => figures);
    expect(
      changes.map(({ before, after }) => `${before} → ${after}`),
      text,
    ).toEqual(links);
    reader.read({ text, date });
  }
});

describe("a series", () => {
  const TOLLS = [
    "The earthquake in Almeria killed at least 12 people.",
    "The death toll from the Almeria earthquake has risen to 47.",
    "Officials say 47 people have died in Almeria.",
    "The Almeria earthquake has now killed 63 people.",
  ];
  const LATEST = "The death toll in Almeria has reached 90.";

  test("is given oldest first, each value once, in whatever order it was read", () => {
    const current = { text: LATEST, date: onDay(5) };
    for (const previous of [daily(TOLLS), daily(TOLLS).reverse()]) {
      const [figure] = summarize({ previous, current }).sentences[0].figures;
      expect(figure).toMatchObject({ before: "63", after: "90", value: 90 });
      expect(
        figure.history.map(({ figure, value, date, quote }) => [figure, value, date, quote.text]),
      ).toEqual([
        ["12", 12, onDay(1), TOLLS[0]],
        ["47", 47, onDay(3), TOLLS[2]],
        ["63", 63, onDay(4), TOLLS[3]],
      ]);
    }
  });

  test("has values as numbers, and no dates where its documents have none", () => {
    const [read, fresh] = sides("The tunnel will cost {$1.5 million|$2 million}.");
    const [{ value, history }] = summarize({ previous: read, current: fresh }).sentences[0].figures;
    expect([value, history]).toEqual([
      2e6,
      [{ figure: "$1.5 million", value: 1.5e6, quote: expect.anything() }],
    ]);
  });

  test("of one sentence is whole over ten days", () => {
    const rates = Array.from({ length: 10 }, (_, day) => `The reservoir is ${60 - day} percent full.`);
    const values = judged(rates).figures[0].history.map(({ value }) => value);
    expect(values).toEqual([60, 59, 58, 57, 56, 55, 54, 53, 52]);
  });

  test("keeps each place's values apart", () => {
    const cases = (north, south) =>
      `There are ${north} cases in Norland. There are ${south} cases in Estavia.`;
    const { figures } = judged([
      cases(10, 14),
      cases(16, 21),
      "The number of cases in Norland has risen to 25.",
    ]);
    expect(figures[0].history.map(({ value }) => value)).toEqual([10, 16]);
  });

  test("is found in a long memory of other stories", () => {
    const reader = new Reader();
    reader.read(daily(TOLLS));
    reader.read(Array.from({ length: 500 }, (_, n) => `Ship ${n} left Karsk with ${n % 7} crates of pumps.`));
    const [{ figures }] = reader.summarize({ current: { text: LATEST, date: onDay(5) } }).sentences;
    expect(figures[0].history.map(({ value }) => value)).toEqual([12, 47, 63]);
  });

  test("is not continued, in a long memory, by a count with other names", () => {
    const reader = new Reader();
    reader.read(Array.from({ length: 60 }, (_, n) => `Ship ${n} left Karsk with crates of pumps.`));
    reader.read(daily(["Another 17 people in Norland fell ill, taking the total number of cases to 203."]));
    const text =
      "With 264 cases so far, and new ones cropping up around Estavia, the ministry has a new plan.";
    expect(reader.summarize({ current: { text, date: onDay(2) } }).sentences[0].supersedes).toBeUndefined();
  });

  test("does not go back to a value that was replaced", () => {
    const stale = judged([...TOLLS, "The earthquake in Almeria has killed at least 12 people."]);
    expect([stale.supersedes, stale.selected]).toEqual([undefined, false]);
  });

  test("makes an older report no news, unless that tells more", () => {
    const previous = { text: TOLLS[1], date: onDay(3) };
    const told = (text) => summarize({ previous, current: { text, date: onDay(2) } }).text === text;
    const toll = "The Almeria earthquake has killed 30 people";
    expect([`${toll}.`, `${toll} and destroyed the old cathedral.`].map(told)).toEqual([false, true]);
  });

  test("ends, among new reports in other words, with the latest", () => {
    const { sentences } = summarize({ current: daily(TOLLS.slice(0, 2)) });
    expect(sentences).toMatchObject([{ text: TOLLS[1], figures: [{ before: "12", after: "47" }] }]);
  });
});

test.each([
  "{A car bomb has killed 20 people in Qasra on Monday|A car bomb has killed 35 people in Qasra on Thursday}.",
  "{The crash killed 12 people|Three more people have died since the crash}.",
  "{The index is worth $40 million|The index has fallen in value from $120 million to $80 million}.",
  "{Roughly 1,000 prisoners have escaped|Nearly 2,100 prisoners have been arrested}.",
  "{A fifth, or 20%, of homes are damp|Between 20% and 30% of homes are damp}.",
  "The minister will meet the governor {on Tuesday|today} in the capital.",
  "The trial of the {Qaddafi|Gaddafi} family will open in the capital.",
  "The mayor wrote that the old harbour wall will protect {people|humans} for a century.",
  "NEWPORT | Fri May {7|14}, 2031 1:59 pm",
  "Acme reported revenue of {$4.2 billion for the second|$4.6 billion for the third} quarter.",
  "Economists expect the economy to shrink {0.5 percent this|1.8 percent next} year.",
  "{Officials have confirmed 14 cases of measles in the county|There are now 61 cases statewide}.",
  "Tickets for the {final cost £45|semi-final cost £30}.",
  "Tickets for the {semi-final cost £30|final cost £45}.",
  "{Food inflation rose to 6|Inflation rose to 3.1}%.",
  "{Unemployment rose to 5|Youth unemployment rose to 12}%.",
  "{Tuition will rise to $24,000|Graduate tuition will rise to $31,000}.",
  "The average {house price rose to $412,000|flat price rose to $265,000}.",
  "The college {has 6,200|now has 850 international} students.",
  "Farmers have {lost 8,000 tonnes of wheat|now lost 9,000 tonnes of barley}.",
  "{United have 41 points|Rovers now have 52 points}.",
  "{Japan has reported four cases|Australia has now reported six cases}.",
  "{The shares have risen from their June low of 296p|The shares have risen to 504p}.",
  "{More than 1,000 people have died|Estimates of the death toll range from 1,000 to 2,000}.",
  "The charity {has raised £50,000|needs £120,000} for the new roof.",
  "A {two-year loan costs 5|five-year loan costs 4}%.",
  "{Support for the strike stands at 58|Support for the government has dropped to 29} percent.",
])("nothing is replaced in: %s", (pair) => {
  expect(judged(sides(pair)).supersedes).toBeUndefined();
});

test("a figure may name the one that it replaces", () => {
  expect(was(["The quake killed 12 people.", "The death toll stands at 47, up from 12."])).toBe("12");
});

test("a range of sums is one figure", () => {
  expect(was(["The bill is $3bn to $6bn.", "The bill is now $8bn."])).toBe("$3bn to $6bn");
});

test("a date with its year is corrected", () => {
  const texts = sides("The band released its second studio album on {14|18} May 2003 through Vane Records.");
  expect(judged(texts).verdict).toBe("changed");
});

test.each([
  ["de", "Bei dem Erdbeben kamen 12 Menschen ums Leben.", "Die Zahl der Todesopfer ist auf 47 gestiegen."],
  ["es", "Al menos 12 personas murieron en el terremoto.", "El número de muertos subió a 47."],
  ["fr", "Le séisme a fait 12 morts.", "Le bilan du séisme est passé à 47 morts."],
  ["it", "Il terremoto ha causato 12 morti.", "Il bilancio delle vittime è salito a 47."],
  ["pt", "Pelo menos 12 pessoas morreram no terremoto.", "O número de mortos subiu para 47."],
  ["nl", "Bij de aardbeving zijn 12 mensen omgekomen.", "Het dodental is opgelopen tot 47."],
  ["sv", "Minst 12 personer omkom i jordbävningen.", "Dödssiffran har stigit till 47."],
  ["ru", "При землетрясении погибли 12 человек.", "Число погибших выросло до 47."],
  ["ar", "قتل 12 شخصا في الزلزال.", "ارتفع عدد القتلى إلى 47."],
  ["hi", "भूकंप में 12 लोगों की मौत हो गई।", "मृतकों की संख्या बढ़कर 47 हो गई।"],
  ["zh", "地震造成12人死亡。", "地震死亡人数上升至47人。"],
  ["ja", "地震で12人が死亡した。", "地震の死者は47人に増えた。"],
])("a reworded toll is linked in %s", (language, read, fresh) => {
  expect(was([read, fresh], { language })).toMatch(/^12/);
});

test.each([
  ["de", "Der Sturm hat in Haiti 20 Menschen getötet.", "Die Zahl der Toten in Kuba stieg auf 22."],
  ["de", "Bei dem Erdbeben kamen 12 Menschen ums Leben.", "Die Zahl der Verletzten stieg auf 47."],
  ["es", "La tormenta dejó 20 muertos en Haití.", "El número de muertos en Cuba subió a 22."],
  ["zh", "地震造成12人死亡。", "地震受伤人数上升至47人。"],
])("another place or state is not linked in %s: %s", (language, read, fresh) => {
  expect(judged([read, fresh], { language }).supersedes).toBeUndefined();
});
