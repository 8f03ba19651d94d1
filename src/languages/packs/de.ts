import { stemmer } from "@orama/stemmers/german";
import { european } from "../european.js";
import { words } from "../lists.js";

const MONTHS = "januar jänner februar märz april mai juni juli august september oktober november dezember";
const POSSESSIVES = words("jed sein ihr unser").flatMap((word) =>
  words("e em en er es").map((end) => word + end),
);

export const de = european({
  code: "de",
  stem: stemmer,
  stopWords: `ist sind war waren sei seien sein gewesen bin bist wird werden wurde wurden worden würde würden hat haben
    hatte hatten habe gibt gab kann können konnte konnten muss müssen musste mussten soll sollen sollte will wollen du
    wir ihr ihre ihrem ihren ihrer ihres ihm ihn ihnen uns unser unsere mich mir mein meine seine seinem seinen seiner
    seines man dies diese diesem diesen dieser dieses jede jedem jeden jeder jedes alle allem allen aller alles andere
    anderen anderer was wer wie wo wann warum welche welcher welches welchem welchen wem wen wessen wofür womit da dabei dafür daher damit dann darauf davon dazu
    dort hier nun jetzt noch schon bereits nur sehr so mehr wieder etwa etwas ob wenn als also denn nicht kein keine
    keinen keinem keiner nichts ohne ja nein eines deren dessen selbst zwar`,
  abbreviations:
    "bzw ca evtl ggf inkl zzgl bspw sog vgl mio mrd tsd str abs allg ehem gem lt max mind min std jh jan feb aug sept okt nov dez co",
  titles: "dr prof hr fr st dipl ing z.b d.h u.a",
  closingAbbreviations: "usw etc",
  numberAbbreviations: "nr art abb bd kap tel ziff",
  beforeOrdinals: `am im vom zum zur beim ins der die das den dem des sein ihr unser ${POSSESSIVES.join(" ")}`,
  afterOrdinals: `${MONTHS} jan feb aug sept okt nov dez jahrhundert jahrhunderts mal platz stock etage klasse liga
    bundesliga und bis`,
  numbers: `null ein/eins/eine/einen/einem/einer zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn
    vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig 30:dreißig/dreissig 40:vierzig 50:fünfzig 60:sechzig
    70:siebzig 80:achtzig 90:neunzig`,
  scales: "12:dutzend 100:hundert 1e3:tausend 1e6:million/millionen/mio 1e9:milliarde/milliarden/mrd",
  numberJoiners: "und",
  articles: "ein eine einen einem einer",
  weekdays: "sonntag montag dienstag mittwoch donnerstag freitag samstag",
  today: "heute gestern",
  pointsBack: "er sie dies dabei dazu deshalb daher außerdem zudem",
  notices: "abonnieren|klicken sie, lesen sie auch|mehr, mehr zum thema, alle rechte, wir verwenden cookies",
  headings: {
    keyHeadings: "zusammenfassung|kurzfassung|überblick|abstract",
    closingHeadings: "fazit|schlussfolgerung*|ausblick",
  },
  turns: "aber doch jedoch sondern",
  subordinators: "weil nachdem während",
  pronouns: "ich er sie",
  claims: {
    hasCapitalNouns: true,
    spellings:
      "ist sind, wurde wurden, hat haben, war waren, mehr_als, weniger_als, bis_zu, nicht nicht_mehr",
    fillers: "der die das den dem des es sich auch",
    joiners: "und sowie",
    reporters: "dass sagte sagten sagt laut",
    prepositions:
      "in im ins an am, auf, aus, bei beim, von vom, zu zum zur, für, gegen, mit, nach, vor, seit, bis, über, unter, zwischen, durch, um, wegen, trotz, oder",
    negations:
      "nicht nicht_mehr kein keine keinen keinem keiner keines nie niemals niemand nichts weder ohne keineswegs",
    modals:
      "kann können könnte könnten muss müssen soll sollen sollte sollten will wollen darf dürfen dürfte wird werden würde würden",
    hedges:
      "erwartet geplant plant möglich möglicherweise wahrscheinlich vielleicht voraussichtlich vermutlich versucht fordert droht verhindert glaubt kaum nur",
    denials:
      "wenn falls ob bestreitet bestritt dementiert falsch gerücht angeblich mutmaßlich bezweifelt befürchtet",
    qualifiers: "fast beinahe ehemalig teilweise vorübergehend",
    opposites: `geöffnet offen öffnet freigegeben / geschlossen gesperrt schließt, steigt stieg gestiegen erhöht / sinkt
      sank gesunken fällt fiel gefallen senkt gesenkt, angenommen genehmigt / abgelehnt, gewann gewonnen / verlor verloren,
      lebend / tot, positiv / negativ, vor / nach, über / unter`,
    futureVerbs: "findet finden beginnt beginnen endet enden startet fährt fahren gilt gelten tagt",
    limits: "mit bis innerhalb",
    conditions: "sofern solange außer ausgenommen vorbehaltlich",
    counters: "aufrufe aufrufen kommentare likes follower",
    stamps: "zuletzt_aktualisiert aktualisiert_vor aktualisiert_am aktualisiert: stand: veröffentlicht_vor",
    reschedulings: "verschoben verlegt vertagt",
    increments: "weitere neue davon",
    people: "menschen personen einwohner bewohner",
    durations: "sekunde minute stunde tag woche monat jahr",
    tallies: `tote tot
      getötet gestorben starben todesopfer leben, verletzt verletzte, vermisst vermisste,
      festgenommen festnahmen, evakuiert, infiziert infizierte infektionen fälle`,
    negativePrefixes: "un in il",
    distinguishers: "norden süden osten westen mann frau",
    totals: "jetzt nun noch schon bereits inzwischen",
    units: "% prozent, € euro, $ dollar, km kilometer kilometern, m meter metern, kg kilo kilogramm, ° grad",
    clocks: "uhr",
    bounds: "mehr_als über, weniger_als bis_zu fast knapp, mindestens, etwa rund ca circa ungefähr",
    months: MONTHS,
    days: "morgen sonnabend",
    labels: "linie flug gleis tor artikel nummer nr raum phase zone",
    locatives: "in im",
    amounts: "zahl insgesamt",
    moves: "steigt stieg gestiegen erhöht sinkt sank gesunken",
  },
});
