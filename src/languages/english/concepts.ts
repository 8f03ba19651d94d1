import type { Concept } from "../full-pack.js";

/** Fields of meaning for guided summaries. An aspect that names one of the `heads` is anchored to all `words`. */
export const concepts: readonly Concept[] = [
  { heads: "event overview", words: "", opening: true },
  {
    heads: "date time timing timeline schedule",
    words: `monday tuesday wednesday thursday friday saturday sunday january february march april june july august
      september october november december yesterday today tonight tomorrow morning afternoon evening night midnight
      noon dawn overnight weekend pm gmt`,
    incidental: true,
  },
  {
    heads: "location place geography region area site",
    words: `north south east west northern southern eastern western northeast northwest southeast southwest central
      northeastern northwestern southeastern southwestern mile kilometer kilometre km coast island border capital city
      town village province district county region area located epicenter epicentre centered centred depth offshore
      mountain valley peninsula ocean sea remote suburb downtown struck`,
    namesAfter: "in near off outside across throughout",
    incidental: true,
  },
  {
    heads: "cause reason motive explanation",
    words: `caused blame triggered sparked fault faulty failure failed error negligence malfunction defect stemmed
      linked attributed resulted prompted motive retaliation revenge`,
  },
  {
    heads: "casualty victim death injury fatality toll",
    words: `killed dead death died injured injury wounded hurt missing toll victim casualty fatality bodies survivor
      hospitalized drowned perished trapped`,
    counted: true,
  },
  {
    heads: "damage destruction aftermath recovery",
    words: `damaged destroyed destruction collapsed wrecked flattened toppled ruined shattered gutted burned rubble
      debris devastated cracked outage homeless swept loss`,
    counted: true,
  },
  {
    heads: "rescue recovery aid relief response emergency",
    words: `rescue rescuer aid relief evacuated evacuation shelter emergency firefighter crew volunteer search
      helicopter ambulance hospital supplies food tent blanket medical donate donation assistance help rebuild
      reconstruction recovery restore deployed dispatched troops humanitarian warning`,
  },
  {
    heads: "countermeasure prevention precaution",
    words: `prevent measure ban recall regulation inspection tighten precaution protect curb monitor urged advised
      campaign restriction`,
  },
  {
    heads: "perpetrator attacker culprit",
    words: `attacker gunman gunmen bomber militant terrorist insurgent rebel suspect responsibility assailant extremist
      shooter hijacker mastermind arrested`,
  },
  {
    heads: "disease illness",
    words: "disease virus outbreak infection epidemic contaminated bacteria illness toxic syndrome strain",
  },
  {
    heads: "population patients",
    words:
      "patient children infant adult elderly women men resident worker consumer pregnant aged vulnerable",
    counted: true,
  },
  {
    heads: "symptom",
    words:
      "symptom fever pain cough vomiting nausea rash diarrhea diarrhoea sick ill suffer complication breathing",
  },
  {
    heads: "treatment cure",
    words: "treatment vaccine vaccination drug therapy medicine quarantine screening cure dose",
  },
  {
    heads: "habitat",
    words: "species habitat native forest reef wetland river lake wild population hectare acre",
  },
  {
    heads: "importance significance benefit",
    words:
      "important vital essential crucial valuable depend rely provide supply support livelihood unique source",
  },
  {
    heads: "threat risk danger",
    words: `threat threatened endangered risk danger decline extinction pollution poaching logging overfishing drought
      warming shrinking depleted invasive`,
  },
  { heads: "conservation", words: "conservation reserve sanctuary preserve restore breeding quota treaty" },
  {
    heads: "defendant suspect",
    words: "defendant suspect accused arrested detained indicted custody former",
  },
  {
    heads: "prosecutor investigator investigation inquiry",
    words: `prosecutor investigator investigation inquiry probe police detective attorney regulator commission fbi
      plaintiff sued lawsuit`,
  },
  {
    heads: "crime charge offence offense allegation",
    words: `charged count alleged allegedly accused indictment murder manslaughter assault theft conspiracy fraud
      bribery corruption laundering illegal`,
  },
  {
    heads: "fraud scam scheme",
    words: `fraud fraudulent defraud scam scheme stole stolen fake false falsely bogus forged lied conned swindled
      cheated embezzled claimed claiming pocketed pretended posed duped tricked`,
  },
  {
    heads: "penalty fined punishment sentence consequence jail prison verdict",
    words: `sentenced jailed jail prison imprisonment penalty probation parole convicted conviction guilty faces
      maximum suspended restitution repay ordered banned disqualified bars punishment acquitted judge magistrate term`,
    counted: true,
  },
  {
    heads: "plea defence defense reaction",
    words:
      "plea pleaded pled denied admitted confessed innocent innocence guilty appeal lawyer apologized apologised",
  },
  {
    heads: "money cost amount price finance funding budget",
    words:
      "cost paid pay price worth million billion dollar pound euro cash money fund spent budget bank account investor tax loan payment",
    priced: true,
  },
];
