import { stemmer } from "@orama/stemmers/swedish";
import { european } from "../european.js";

export const sv = european({
  code: "sv",
  stem: stemmer,
  stopWords: `är var vara varit blir blev bli blivit har hade ha haft finns fanns kan kunde ska skall skulle måste får fick
    kommer du vi ni dem oss mig honom henne hans hennes deras dess sin sitt sina min mitt mina vår vårt våra man denna
    detta dessa alla allt andra någon något några vad vem vilka vilken vilket hur här där då nu så än bara mer mycket
    redan ännu ju om inte ej ingen inget inga utan upp ut in`,
  abbreviations:
    "bl.a t.ex dvs d.v.s s.k p.g.a pga fr.o.m t.o.m ca resp inkl exkl ang jan feb aug sept okt nov dec",
  titles: "dr prof",
  closingAbbreviations: "osv etc m.m m.fl",
  numberAbbreviations: "kl nr sid kap tel fig",
  numbers: `noll en/ett två tre fyra fem sex sju åtta nio tio elva tolv tretton fjorton femton sexton sjutton arton
    nitton tjugo 30:trettio 40:fyrtio 50:femtio 60:sextio 70:sjuttio 80:åttio 90:nittio`,
  scales: "100:hundra 1e3:tusen 1e6:miljon/miljoner 1e9:miljard/miljarder",
  numberJoiners: "och",
  articles: "en ett",
  weekdays: "söndag måndag tisdag onsdag torsdag fredag lördag",
  today: "idag igår inatt",
  pointsBack: "han hon detta därför dessutom",
  notices: "prenumerera, klicka här, läs också|mer|även, alla rättigheter, vi använder cookies|kakor",
  headings: { keyHeadings: "sammanfattning", closingHeadings: "slutsats*" },
  turns: "men dock",
  subordinators: "eftersom när medan",
  pronouns: "jag han hon",
  claims: {
    spellings:
      "mer_än fler_än, mindre_än färre_än, inte inte_längre, idag i_dag, igår i_går, imorgon i_morgon",
    fillers: "den det de sig också även",
    joiners: "och som samt",
    reporters: "att sa sade säger enligt",
    prepositions:
      "i på, av, till, från, för, mot, med, efter, före, sedan, över, under, mellan, genom, vid, hos, ur, eller",
    negations: "inte inte_längre ej icke ingen inget inga ingenting aldrig varken utan",
    modals: "kan ska skall skulle bör måste vill kommer",
    hedges:
      "väntas planerar möjligen troligen kanske sannolikt försöker kräver hotar hindra vägrar tror verkar knappast bara endast",
    denials: "om ifall förnekar dementerar falsk felaktig rykte påstådd påstår tvivlar befarar",
    qualifiers: "nästan delvis tillfälligt",
    opposites: `öppen öppet öppnar / stängd stängt stänger avstängd, stiger steg ökar höjer / sjunker sjönk minskar sänker,
      godkände / avslog, vann / förlorade, levande / död, positiv / negativ, före / efter, över / under`,
    futureVerbs: "hålls äger börjar slutar avgår gäller",
    limits: "med inom",
    conditions: "förutsatt såvida utom",
    counters: "visningar kommentarer följare",
    stamps: "senast_uppdaterad uppdaterad_för uppdaterad:",
    people: "personer människor invånare",
    durations: "minut minuter timme timmar dag vecka månad år",
    tallies: `döda dog omkom
      omkomna dödssiffran, skadade skadades, saknade`,
    negativePrefixes: "o",
    distinguishers: "norra södra östra västra kvinna morgon kväll",
    totals: "nu ännu redan fortfarande",
    units: "% procent, kr kronor, € euro, $ dollar, km kilometer, m meter, kg kilo, ° grader",
    bounds: "mer_än över drygt, mindre_än nästan knappt, minst, cirka ca omkring ungefär runt",
    months: "januari februari mars april maj juni juli augusti september oktober november december",
    days: "imorgon söndagen måndagen tisdagen onsdagen torsdagen fredagen lördagen söndags måndags tisdags onsdags torsdags fredags lördags",
    labels: "linje flyg spår väg artikel nummer sal fas zon",
    locatives: "i",
    amounts: "antalet",
    moves: "stiger steg stigit ökat sjunkit",
  },
});
