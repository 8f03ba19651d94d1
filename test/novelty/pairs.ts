// Invented pairs of a read and a new sentence. Where they differ is written {read|new}.

export const REPEATS = {
  "another spelling of a figure": [
    "The storm cut power to {1,200|1200} homes.",
    "{Twelve|12} people died.",
    "The council closed {twenty-five|25} schools.",
    "The ferry carried {two hundred and forty|240} passengers.",
    "The drought has affected {1.5 million|1,500,000} farmers.",
    "The drought has affected {half a million|500,000} farmers.",
    "The tunnel will cost {$7bn|$7 billion}.",
    "The tunnel will cost {$7m|seven million dollars}.",
    "Rents rose {5%|5 per cent} last year.",
    "Rents rose {five percent|5.0%} last year.",
    "The bank held its rate at {3-1/2|3.5} percent.",
    "The bank held its rate at {3½|3 1/2} percent.",
    "The ferry leaves the quay at {9 a.m.|9:00am} each day.",
    "The slick is {40km|40 kilometres} long.",
    "The market reopens on {3 May|May 3rd}.",
    "The {third|3rd} reactor was shut down.",
    "Police seized {a dozen|12} rifles.",
    "{More than|Over} 300 homes were flooded.",
  ],
  contractions: [
    "The bridge {will not|won't} reopen on Friday.",
    "The crew {didn’t|did not} hear the alarm.",
    "Divers {cannot|can't} reach the wreck.",
    "{It is|It's} the worst flood since records began.",
    "The {U.S.|US} sent two ships.",
  ],
  reordered: [
    "{On Monday, the river flooded the town|The river flooded the town on Monday}.",
    "{The river flooded the town on Monday|On Monday the river flooded the town}.",
    "{Officials said the dam is safe|The dam is safe, officials said}.",
    "{The dam is safe, officials said|Officials said that the dam is safe}.",
    "The crash {killed 12 people and injured 47|injured 47 and killed 12 people}.",
    "{Schools closed because the boiler failed|Because the boiler failed, schools closed}.",
    "{Crews moved 300 residents to the gym after the levee broke|After the levee broke, crews moved 300 residents to the gym}.",
    "{Fares rose in the capital by 4%|In the capital, fares rose by 4%}.",
    "{Engineers found a crack in the ramp during a routine check|During a routine check engineers found a crack in the ramp}.",
  ],
  shortened: [
    "The river flooded the {lower |}town{ after three days of rain|}.",
    "The dam has failed{, but nobody was hurt|}.",
    "Ada Quill{, the mayor of Eastmere,|} resigned on Friday.",
    "The storm {cut power and |}closed twelve schools.",
    "The pier was {badly |}damaged{ by the storm|}.",
    "{Police said that the|The} driver was arrested.",
    "The ferry will not sail{ until the ramp is mended|}.",
  ],
};

export const CHANGES = {
  "a figure": [
    "The death toll rose to {12|47}.",
    "{Twelve|Forty} people died.",
    "At least {50|52} people were hurt in the crash.",
    "The crash killed {12|15} people and injured {47|60}.",
    "The flood has {damaged 12|now damaged 47} houses.",
    "The flood has damaged {12|47} houses in the old town{|, officials said}.",
    "The tunnel will cost {$7 million|$7 billion}.",
    "Output changed by {0.3|-0.3}% in the quarter.",
    "The storm is a Category {3|4} hurricane.",
    "{No|Three} injuries were reported at the plant.",
    "The fire has burned {1,900|2,100} hectares.",
    "{More|Fewer} than 100 homes are still dark.",
  ],
  "a negation": [
    "The water {is|isn't} safe to drink.",
    "The missing boat has {not yet |}been found.",
    "The council {approved|did not approve} the budget.",
    "The port is {|no longer }accepting cargo.",
    "The water is {safe|unsafe} to drink.",
  ],
  "an opposite": [
    "Prices {rose|fell}.",
    "Exports were {up|down} 4% in March.",
    "The coast road is {open|closed}.",
    "The senate {approved|rejected} the fishing treaty.",
    "The senate voted {for|against} the fishing treaty.",
    "The river is {above|below} its flood mark.",
    "The jury found the captain {guilty|innocent}.",
    "The ministry {denied|confirmed} that the dam has failed.",
  ],
};

/** Returned, and with no link. */
export const NEWS = {
  "units and currencies": [
    "The tunnel will cost {$|€}7 billion.",
    "The slick is 40 {miles|km} long.",
    "The ferry leaves the quay at 9 {am|pm} each day.",
    "Unemployment rose {by|to} 5%.",
    "The aid was sent to {us|US} bases.",
  ],
  "tense and mood": [
    "The bridge {will reopen|reopened} on Friday.",
    "The bridge {may|will} reopen on Friday.",
    "The airport {was|is} closed.",
    "{If the levee breaks, the|The} town will flood.",
    "The captain {allegedly |}left the ship.",
    "The dam has failed{, a report which engineers deny|}.",
    "{Has the dam failed?|The dam has failed.}",
    "The ferry {almost |}sank near the harbour.",
    "{Police do not believe that the|The} driver was drunk.",
  ],
  roles: [
    "The {dog bit the postman|postman bit the dog}.",
    "Norland {was attacked by|attacked} Estavia.",
    "Flights {from Norland to|to Norland from} Estavia are cancelled.",
    "The {deputy |}mayor resigned on Friday.",
    "The {mayor's brother|mayor} was arrested.",
    "Police arrested the {brother of the |}mayor.",
    "Police arrested a {man, and a woman fled|woman}.",
    "The minister visited {Paris and the president visited |}Rome.",
  ],
  "another subject": [
    "The {north|south} pier will close for {two|three} weeks.",
    "Gate {4|7} is closed for repairs.",
    "Flight {370|412} was diverted to the coast.",
    "A {34|52}-year-old man was arrested at the port.",
    "The flood damaged {12|47} houses in {Eastmere|Westby}.",
    "The index rose {2|3}% on {Monday|Tuesday}.",
    "The shares closed {down 2|up 3}% at {404|421} pence.",
    "The mill was flooded in {1998|2004}.",
    "{Schools|Libraries} across the county will stay shut until the end of the week.",
  ],
};

export const RESTATEMENTS = {
  reworded: [
    "Rescue {crews|teams} moved 300 residents to the school gym on the hill.",
    "{Crews moved 300 residents|300 residents were moved by crews} to the school gym on the hill.",
    "The storm cut power to {1,187|about 1,200} homes in the county.",
  ],
};

export function sides(pair) {
  return ["$1", "$2"].map((side) => pair.replace(/\{([^|]*)\|([^}]*)\}/g, side));
}
