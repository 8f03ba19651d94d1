import type { ClaimWords } from "../claim-words.js";

const ENDINGS: Record<string, string> = {
  "n't": "not",
  "'ll": "will",
  "'re": "are",
  "'ve": "have",
  "'m": "am",
  "'d": "would",
};

const counting = (list: string, first: number, step: number) =>
  Object.fromEntries(list.split(/\s+/).map((word, i) => [word, first + i * step]));

export const claims: ClaimWords = {
  foreign: /[\u0370-\u1dff]{2}|[\u3041-\ud7ff]/,
  expand: (word) =>
    word
      .replace(/^won't$/, "will not")
      .replace(/^can(no|')t$/, "can not")
      .replace(/^(it|he|she|that|there|here|who|what)'s$/, "$1 is")
      .replace(/(n't|'ll|'re|'ve|'m|'d)$/, (ending) => ` ${ENDINGS[ending]}`),
  tenseOf: (word) => /..(ed|ing)$/.exec(word)?.[1] ?? "",
  spellings: `
    percent per_cent pct pc, nobody no_one, at_least, at_most, up_to, more_than, less_than fewer_than,
    was has_been have_been is_been, had_been, no_longer, according_to, because_of due_to, and as_well_as,
    0.5 half_a, 1/2 and_a_half, ruled_out rule_out rules_out, called_off call_off calls_off,
    year_old years_old, 1st first, 2nd second, 3rd third, 4th fourth, 5th fifth, 6th sixth, 7th seventh,
    8th eighth, 9th ninth, 10th tenth, january jan, february feb, august aug, september sept sep,
    october oct, november nov, december dec, toward towards, until till, mph miles_per_hour`,

  fillers: "a an the has have do does it there also mr mrs ms dr meanwhile however",
  joiners: "and which who",
  turns: "but although though whereas",
  reporters: "said says say saying told that according_to",
  ties: `
    in on at, is are am, was were been, be, being, had, had_been, did, of, to, from, by, for, against, with,
    without, into, onto, toward, until, since, before, during, despite, over, under, above, below, inside,
    outside, near, between, among, per, as, than, through, across, behind, beyond, within, or, about,
    around, because_of`,
  subordinators: "after because when while",
  dateTies: "in",

  negations: "not no never none nobody nothing neither nor nowhere no_longer",
  modals: "will would shall should can could may might must ought",
  hedges: `
    expect plan likely unlikely probably probable possibly possible perhaps maybe hope intend propose proposal
    threaten threat try attempt want seek consider urge demand predict forecast risk refuse prevent avoid
    avert warn promise pledge vow aim ask whether chance ruled_out called_off hardly rarely seldom suggest
    believe think thought suspect accuse seem appear apparently only except ban`,
  denials: `
    deny denial dispute doubt false falsely untrue wrong wrongly mistakenly incorrect incorrectly rumor rumour
    hoax myth refute retract dismiss reject unconfirmed unfounded baseless allege allegedly allegation claim
    reportedly fear if unless provided assuming suppose speculate speculation lied`,
  qualifiers: `
    almost nearly partly partially former ex deputy vice acting assistant fake mock non anti half few
    temporarily most some another again`,
  synonyms: `
    crew team worker, home house, resident people person, official authority, move take took
    taken evacuate transfer bring brought, begin began begun start, close shut, big large huge major,
    injure hurt wound, kill die dead, buy bought purchase, announce report state, road street, fire blaze,
    town city, company firm, help aid assist, stop halt suspend, repair fix mend, find found discover,
    rise rose risen climb increase jump grow grew, fall fell fallen drop decline decrease, hit strike struck,
    arrest detain, resign quit, show reveal, need require, stay remain`,
  opposites: `
    raise increase boost lift hike rise rose risen climb jump gain grow grew grown surge soar up higher expand /
    lower cut reduce decrease fall fell fallen drop decline shrink shrank plunge slump down lose lost contract,
    open reopen / close shut, approve accept pass adopt uphold upheld back support grant allow permit /
    reject deny block veto refuse oppose overturn ban forbid prohibit dismiss, confirm admit / deny,
    win won / lose lost, guilty / innocent, convict / acquit clear, alive / dead, survive / die,
    positive / negative, safe / dangerous, success succeed pass / failure fail, more / less fewer, high / low,
    improve better / worsen worse deteriorate, strengthen strong stronger / weaken weak weaker,
    tighten / loosen ease relax, start begin began begun resume continue / stop end halt suspend pause,
    impose / lift, profit surplus / loss deficit, true / false, include add / exclude remove,
    enable / disable, beat / miss, accelerate / slow,
    widen / narrow, upgrade / downgrade, advance / retreat recede, buy bought / sell sold, found / missing,
    arrest detain / release free, mandatory compulsory / voluntary optional, on in / off out, with / without,
    for / against, over above / under below, before / after, early earlier / late later, inside / outside`,
  negativePrefixes: "un in im il ir dis non",
  distinguishers: `
    north south east west northern southern eastern western upper lower left right inner outer men women
    man woman boy girl morning afternoon he she`,
  timeAdverbs: "now yet still already so far after all",
  pronouns: "i he she they me him them my",

  numbers: {
    ...counting(
      `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
      seventeen eighteen nineteen`,
      0,
      1,
    ),
    ...counting("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
  },
  scales: {
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    million: 1e6,
    mn: 1e6,
    billion: 1e9,
    bn: 1e9,
    trillion: 1e12,
    tn: 1e12,
  },
  moneyScales: { k: 1e3, m: 1e6, b: 1e9 },
  numberJoiner: "and",
  minus: "minus",
  ordinals: /^(st|nd|rd|th)$/,
  units: `
    % percent, $ dollar dollars usd, € euro euros eur, £ pound pounds gbp, ¥ yen, ° degree degrees,
    km kilometre kilometres kilometer kilometers, m metre metres meter meters, kg kilogram kilograms kilos,
    cm centimetre centimetres centimeter centimeters, mm millimetre millimetres millimeter millimeters,
    ft foot feet, mile miles, mph, mg milligrams, ml, gb, mb, am, pm, o'clock, gmt, year_old`,
  namingUnits: "am pm o'clock gmt year_old",
  bounds: `
    > more_than over above, < less_than under below up_to at_most nearly almost, ≥ at_least,
    ~ about around roughly approximately some estimated`,
  months: "january february march april may june july august september october november december",
  days: "monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow tonight",
  labels: `
    gate platform line route flight unit reactor ward room floor pier terminal junction exit lane track bus
    train block building section article chapter page part step item number no zone district sector table
    figure day week round game version model aged age site station tower runway highway case
    phase stage type clause`,
  grades: "category level magnitude force grade",
};
