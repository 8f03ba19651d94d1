export const groupsOf = (list) => list.split(",").map((group) => group.trim().split(/\s+/));

/** English words with forms that a stemmer cannot join, each first. WordNet's own list is not in the npm package. */
export const IRREGULAR_VERBS =
  groupsOf(`arise arose arisen, awake awoke, bear bore borne born, beat beaten, become became,
  begin began begun, bend bent, bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred,
  bring brought, build built, burn burnt, buy bought, catch caught, choose chose chosen, cling clung, come came,
  creep crept, deal dealt, dig dug, draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten,
  fall fell fallen, feed fed, feel felt, fight fought, find found, flee fled, fly flew flown, forbid forbade forbidden,
  foresee foresaw foreseen, forget forgot forgotten, forgive forgave forgiven, freeze froze frozen, get got,
  give gave given, go went gone, grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept,
  know knew known, lay laid, lead led, leap leapt, learn learnt, leave left, lend lent, light lit, lose lost, make made,
  mean meant, meet met, mislead misled, mistake mistook mistaken, overcome overcame, oversee oversaw overseen,
  overtake overtook overtaken, overthrow overthrew overthrown, pay paid, plead pled, prove proven, rebuild rebuilt,
  repay repaid, ride rode ridden, ring rang rung, rise rose risen, run ran, see saw seen, seek sought, sell sold,
  send sent, shake shook shaken, shine shone, shoot shot, show shown, shrink shrank shrunk, sing sang sung,
  sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, speak spoke spoken, speed sped, spend spent,
  spill spilt, spin spun, spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung,
  strike struck stricken, swear swore sworn, sweep swept, swell swollen, swim swam swum, swing swung, take took taken,
  teach taught, tear tore torn, think thought, throw threw thrown, undergo underwent undergone, understand understood,
  undertake undertook undertaken, uphold upheld, wake woke woken, wear wore worn, weep wept, win won,
  withdraw withdrew withdrawn, withhold withheld, write wrote written, burst burst, cut cut, hit hit, hurt hurt,
  quit quit, set set, shut shut, split split, spread spread`);

const OTHERS =
  groupsOf(`child children, man men, woman women, person people, foot feet, tooth teeth, mouse mice, life lives, wife wives,
  thief thieves, knife knives, half halves, wolf wolves, crisis crises, bacterium bacteria, fisherman fishermen,
  gunman gunmen, policeman policemen, businessman businessmen, spokesman spokesmen,
  big bigger biggest, large larger largest, small smaller smallest, high higher highest, low lower lowest,
  strong stronger strongest, weak weaker weakest, long longer longest, short shorter shortest, old older oldest,
  young younger youngest, cheap cheaper cheapest, fast faster fastest, early earlier earliest, bad worse worst`);

export const IRREGULAR = [...IRREGULAR_VERBS, ...OTHERS];
