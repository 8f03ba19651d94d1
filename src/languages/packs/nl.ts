import { stemmer } from "@orama/stemmers/dutch";
import { nld } from "stopword";
import { european } from "../european.js";

export const nl = european({
  code: "nl",
  stem: stemmer,
  stopWords: `${nld.join(" ")} wordt werden hadden zullen zouden moeten onze hen alle elk elke waar welke weer zeer z'n`,
  abbreviations: "bijv bv ca resp incl excl evt mln mld jl jan feb aug sept okt nov dec o.a m.b.t t.o.v",
  titles: "dhr mevr mw dr drs mr ir ing prof st",
  closingAbbreviations: "enz etc",
  numberAbbreviations: "nr art blz tel fig",
  numbers: `nul een/één twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien
    zeventien achttien negentien twintig 30:dertig 40:veertig 50:vijftig 60:zestig 70:zeventig 80:tachtig 90:negentig`,
  scales: "100:honderd 1e3:duizend 1e6:miljoen/mln 1e9:miljard/mld",
  numberJoiners: "en ën",
  articles: "een",
  weekdays: "zondag maandag dinsdag woensdag donderdag vrijdag zaterdag",
  today: "vandaag gisteren vannacht",
  pointsBack: "hij zij ze daarom daardoor daarna bovendien",
  notices: "abonneer, klik hier, lees ook|meer, alle rechten, we|wij gebruiken cookies",
  headings: { keyHeadings: "samenvatting", closingHeadings: "conclusie*" },
  turns: "maar echter toch",
  subordinators: "omdat nadat terwijl toen want",
  pronouns: "ik hij zij ze",
  claims: {
    spellings:
      "is zijn, werd werden, heeft hebben, meer_dan, minder_dan, minstens ten_minste, niet niet_meer niet_langer",
    fillers: "de het er ook zich",
    joiners: "en",
    reporters: "dat zei zeiden zegt volgens",
    prepositions:
      "in op, aan, bij, van, naar, voor, tegen, met, na, sinds, tot, over, onder, boven, tussen, door, uit, om, te, tijdens, of",
    negations: "niet niet_meer niet_langer geen nooit niemand niets nergens noch zonder",
    modals: "kan kunnen moet moeten zal zullen zou zouden mag mogen wil willen",
    hedges:
      "verwacht gepland mogelijk waarschijnlijk misschien vermoedelijk probeert eist dreigt voorkomen weigert denkt lijkt nauwelijks alleen",
    denials: "als indien ontkent ontkende onjuist vals gerucht vermeend betwijfelt vreest",
    qualifiers: "bijna voormalig oud gedeeltelijk tijdelijk",
    opposites: `open geopend heropend / dicht gesloten afgesloten, stijgt steeg gestegen verhoogd / daalt daalde gedaald
      verlaagd, aangenomen goedgekeurd / verworpen afgewezen, won gewonnen / verloor verloren, levend / dood, positief / negatief`,
    futureVerbs: "vindt vinden begint beginnen eindigt vertrekt geldt",
    limits: "met binnen",
    conditions: "mits tenzij behalve zolang",
    counters: "weergaven reacties volgers",
    stamps: "laatst_bijgewerkt bijgewerkt:",
    relativeTimes: "seconden_geleden minuut_geleden minuten_geleden uur_geleden dagen_geleden",
    people: "mensen personen inwoners",
    durations: "minuut minuten uur dag dagen week weken maand jaar",
    tallies: `doden dodental
      omgekomen overleden gedood leven, gewond gewonden, vermist vermisten`,
    negativePrefixes: "on in il",
    distinguishers: "noorden zuiden oosten westen man vrouw ochtend avond",
    totals: "nu nog al inmiddels meer",
    units: "% procent, € euro, $ dollar, km kilometer, m meter, kg kilo, ° graden",
    bounds: "meer_dan ruim, minder_dan bijna, minstens zeker, ongeveer circa zo'n",
    months: "januari februari maart april mei juni juli augustus september oktober november december",
    days: "morgen",
    labels: "lijn vlucht spoor perron artikel nummer zaal fase zone",
    locatives: "in",
    amounts: "aantal",
    moves: "stijgt steeg gestegen opgelopen gedaald",
  },
});
