import type { ClaimWords } from "../claim-words.js";
import { counted } from "../lists.js";

export const claims: Partial<ClaimWords> = {
  spellings: "it it's, nobody no_one, not n't no_longer, and as_well_as",
  fillers: `a an the has have do does did it its it's there there's also mr mrs ms dr meanwhile however yet still
    already hasn't haven't don't doesn't didn't 's then just as_you_know as_you_may_know of_course in_fact please_note as_a_reminder`,
  joiners: "and as_well_as but although though whereas which who while because after when",
  reporters: "said says say saying told that that's according_to",
  auxiliaries: "is are am isn't aren't, was were been wasn't weren't, be, being",
  prepositions: `in on at, of, to, from, by, for, against, with, without, into, onto, toward towards, until till,
    since, before, during, despite, over, under, above, below, inside, outside, near,
    between range_from ranges_from ranged_from ranging_from, among, per, as, than,
    through, across, behind, beyond, within, about, around, upon, because_of due_to`,
  agents: "by",
  origins: "from",
  locatives: "in at across into near among",
  limits: "with without for until till within after before when where under during upon once",
  conditions:
    "if unless only except excluding provided_that subject_to as_long_as so_long_as on_condition permitting depending barring pending assuming in_case",
  negations: `not n't no never none nobody no_one nothing neither nor nowhere no_longer cannot can't won't isn't aren't
    wasn't weren't hasn't haven't hadn't don't doesn't didn't couldn't wouldn't shouldn't mustn't`,
  modals: `will would won't wouldn't 'll we'll they'll he'll she'll it'll you'll i'll is_to are_to is_going_to are_going_to
    is_set_to are_set_to is_due_to are_due_to, shall must mustn't has_to have_to, should shouldn't ought,
    can could cannot can't couldn't, may might`,
  pastVerbs: `was were been wasn't weren't had hadn't did didn't became began beat bought broke brought built came caught
    chose drew drove fell felt fled flew fought found gave gone got grew held hit kept led left lost made met paid ran rose
    sank saw sent shot sold spent spoke stood struck swept threw took went withdrew won wrote`,
  qualifiers: `almost nearly partly partially former ex deputy vice acting assistant fake mock non anti half few
    temporarily reportedly most some another again sometimes occasionally often usually normally typically`,
  distinguishers: `north south east west northern southern eastern western upper inner outer men women man woman boy girl
    morning afternoon evening`,
  negativePrefixes: "un in im il ir dis non",

  numbers:
    counted(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty 30:thirty 40:forty 50:fifty 60:sixty 70:seventy 80:eighty 90:ninety
    0.5:half_a/and_a_half`),
  scales: counted(
    "12:dozen 100:hundred 1e3:thousand/k 1e5:lakh 1e6:million/mn/m 1e7:crore 1e9:billion/bn 1e12:trillion/tn",
  ),
  numberJoiners: "and",
  ranges: "to and",
  bounds: `more_than over above, less_than fewer_than under below up_to at_most as_many_as as_much_as nearly almost close_to,
    at_least, about around roughly approximately some an_estimated`,
  units: `% percent per_cent pct pc, percentage_point percentage_points, $ dollar dollars usd, € euro euros eur,
    £ pound pounds gbp, p pence, cent cents, ¥ yen, ° degree degrees, km kilometre kilometres kilometer kilometers,
    m metre metres meter meters, kg kilogram kilograms kilos, cm centimetre centimetres centimeter centimeters,
    mm millimetre millimetres millimeter millimeters, ft foot feet, mile miles, mph miles_per_hour, mg milligrams,
    ml, gb, mb, k, year_old years_old`,
  clocks: "am a.m, pm p.m, o'clock, gmt utc bst edt est",
  ordinals: counted("st/nd/rd/th first second third fourth fifth sixth seventh eighth ninth tenth"),
  labels: `gate platform line route flight unit reactor ward room floor pier terminal junction exit lane track bus train
    block building section article chapter page part step item number zone district sector table day week round
    game version model aged age site station tower runway highway phase stage type clause court year_old years_old`,
  months: `january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sept sep, october oct,
    november nov, december dec`,
  days: `monday mon, tuesday tue tues, wednesday wed, thursday thu thurs, friday fri, saturday, sunday, today, yesterday,
    tomorrow, tonight`,
  totals: "has have now so_far to_date total totalling totaling in_all as_of currently latest",
  increments: "new more another other further additional extra fresh including of",
  rates: `a_day per_day each_day daily, a_week per_week weekly, a_month per_month monthly,
    a_year per_year each_year every_year annually, an_hour per_hour`,
  counters: "views viewed likes comments replies followers retweets upvotes points:",
  relativeTimes: `second_ago seconds_ago sec_ago secs_ago minute_ago minutes_ago min_ago mins_ago hour_ago hours_ago
    hr_ago hrs_ago day_ago days_ago just_now ago`,
  stamps: `last_updated last_modified last_checked last_edited last_refreshed updated: updated_at posted: page_generated
    page_was_last_updated this_page_was_last_modified    retrieved`,

  hedges: `expect plan likely unlikely probably probable possibly possible perhaps maybe hope intend propose proposal
    threaten threat try attempt want seek consider urge demand predict forecast risk refuse prevent avoid avert warn
    promise pledge vow aim ask whether chance hardly rarely seldom suggest believe think thought suspect accuse seem
    appear apparently fail`,
  denials: `deny denial doubt false falsely untrue wrongly mistakenly incorrectly rumor rumour hoax myth refute retract
    unconfirmed unfounded baseless allege allegedly speculate speculation lied`,
  duties: `must shall may cannot agree liable liability responsible require obligation oblige entitle right consent permit permission prohibit
    waive warrant indemnify reserve grant terminate owe`,
  decisions: `decide approve authorize adopt reject ban forbid cancel suspend discontinue revoke raise lower fee charge
    price cost penalty refund pay arbitration deprecate resolve abolish withdraw close cease increase reduce`,
  records: "meet met session effect force update revise dated publish issue version",
  requests:
    "call request appeal apply recommend advise invite offer await campaign fear need wish favour favor",
  additions: "also too another again",
  determiners: "the his her their this these those",
  infinitives: "to",
  perfects: "has have",
  reschedulings: "postpone reschedule delay defer adjourn",
  references: "section clause article paragraph schedule appendix footnote",
  opposites: `
    raise increase boost lift hike rise rose risen climb jump gain grow grew grown surge soar up higher expand /
    lower cut reduce decrease fall fell fallen drop decline shrink shrank plunge slump sink sank down contract,
    open reopen / close shut, approve accept pass adopt uphold upheld support allow permit /
    reject block veto refuse oppose overturn ban forbid prohibit dismiss fail, confirm admit / deny,
    win won / lose lost, guilty / innocent, convict / acquit, alive survive / dead die,
    positive / negative, safe / dangerous, success / failure, more / less fewer, high / low,
    improve better / worsen worse deteriorate, strengthen strong stronger / weaken weak weaker,
    tighten / loosen ease relax, start begin began begun resume continue / stop end halt suspend pause,
    profit surplus / loss deficit, true / false, include add / exclude remove, enable / disable, beat / miss,
    accelerate / slow, widen / narrow, upgrade / downgrade, advance / retreat recede, buy bought / sell sold,
    arrest detain / release free, mandatory compulsory / voluntary optional, on / off, with / without,
    for / against, over above / under below, before / after, early earlier / late later, inside / outside`,
  people: "people person resident victim individual",
  durations: "second minute hour day week month quarter season year decade time",
  amounts: "number total count tally figure reach stand top exceed pass bring price",
  reportings: "confirm report estimate announce show known record official authority set hold held found",
  moves: `rise rose risen climb jump grow grew grown increase raise double up improve surge soar extend widen expand swell fall fell fallen
    drop decline slip ease shrink shrank shrunk down cut lower reduce trim slash plunge plummet tumble slump scale`,
  revisions: "now still remain revise correct recount update amend amendment",
  everywhere: "worldwide nationwide statewide global globally world",
  indefinites: "a an",
  tallies: `die dead death kill toll fatality perish slain, injure injury wound hurt, missing unaccounted,
    arrest detain, flee fled evacuate displace refugee, infect infection case sicken ill diagnose,
    hospitalize hospitalise hospital, rescue`,
  levels: `cost spend spent bill, pay paid compensation payout, fine penalty, share stock,
    revenue sales turnover, profit earnings, unemployment jobless`,
};
