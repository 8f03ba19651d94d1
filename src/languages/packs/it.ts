import { stemmer } from "@orama/stemmers/italian";
import { ita } from "stopword";
import { european } from "../european.js";

export const it = european({
  code: "it",
  stem: stemmer,
  stopWords: `${ita.join(" ")} è essere stata stati state già ancora poi molto ogni altro altri altre tutta tutte così qui ciò`,
  elisions:
    "l:lo d:di c:ci un:una all:allo dall:dallo dell:dello nell:nello sull:sullo quest:questo quell:quello anch:anche",
  abbreviations: "ca es sec soc spa s.p.a s.r.l cfr",
  titles: "sig sigg dott dr prof avv ing arch on sen mons gen",
  closingAbbreviations: "ecc etc",
  numberAbbreviations: "art pag pagg cap vol tel fig nr",
  numbers: `zero un/uno/una due tre/tré quattro cinque sei sette otto nove dieci undici dodici tredici quattordici
    quindici sedici diciassette diciotto diciannove venti ventuno 28:ventotto 30:trenta/trent 40:quaranta/quarant
    50:cinquanta/cinquant 60:sessanta/sessant 70:settanta/settant 80:ottanta/ottant 90:novanta/novant`,
  scales: "100:cento 1e3:mille/mila 1e6:milione/milioni 1e9:miliardo/miliardi",
  numberJoiners: "e",
  articles: "un uno una",
  weekdays: "domenica lunedì martedì mercoledì giovedì venerdì sabato",
  today: "oggi ieri stanotte",
  pointsBack: "lui lei egli essi ciò inoltre",
  notices:
    "abbonati|iscriviti|clicca, leggi anche|tutto, riproduzione riservata, tutti i diritti, utilizziamo i cookie",
  headings: { keyHeadings: "riassunto|sintesi", closingHeadings: "conclusion*" },
  turns: "ma però tuttavia",
  subordinators: "perché quando mentre",
  pronouns: "io lui lei loro",
  claims: {
    spellings: "è sono, ha hanno, stato stata stati state, più_di, meno_di",
    fillers: "il lo la i gli le si ci anche",
    joiners: "e ed",
    reporters: "che detto dice secondo",
    prepositions: `in nel nello nella nei negli nelle, a ad al allo alla ai agli alle, di del dello della dei degli delle,
      da dal dallo dalla dai dagli dalle, su sul sullo sulla sui sugli sulle, per, con, contro, tra fra, dopo, durante, sotto, verso, o`,
    negations: "non no mai nessuno nessun nessuna niente nulla né neanche nemmeno senza",
    modals:
      "può possono potrebbe potrebbero potrà deve devono dovrebbe dovrebbero sarebbe sarebbero avrebbe avrebbero",
    hedges:
      "previsto prevede spera possibile probabile probabilmente forse tenta vuole chiede minaccia evita impedisce esclude crede sembra solo",
    denials: "se nega negato smentisce smentito falso presunto dubita teme",
    qualifiers: "quasi ex parzialmente temporaneamente",
    opposites: `aperto apre riaperto / chiuso chiude, salito aumenta / sceso scende cala diminuisce, approvato / respinto
      bocciato, vinto / perso, colpevole / innocente, vivo / morto, positivo / negativo`,
    futureVerbs: "sarà saranno avrà terrà terranno svolgerà inizierà aprirà chiuderà partirà",
    limits: "con entro previo previa",
    conditions: "salvo tranne purché a_meno_che",
    counters: "visualizzazioni commenti",
    stamps: "ultimo_aggiornamento aggiornato:",
    relativeTimes: "secondi_fa minuto_fa minuti_fa ora_fa ore_fa giorni_fa",
    people: "persone abitanti",
    durations: "minuto minuti ore giorno giorni settimana mese anno anni",
    tallies: `morti vittime
      uccisi, feriti, dispersi, arrestati, evacuati`,
    negativePrefixes: "in im il ir dis",
    distinguishers: "nord sud est ovest uomo donna mattina sera",
    totals: "già ancora ora adesso più",
    units:
      "% per_cento percento, € euro, $ dollaro dollari, km chilometro chilometri, m metro metri, kg chili, ° gradi",
    bounds: "più_di oltre, meno_di quasi, almeno, circa",
    months: "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    days: "domani",
    labels: "linea volo binario uscita articolo numero sala fase zona",
    locatives: "a in",
    amounts: "numero bilancio",
    moves: "sale salito aumenta sceso",
  },
});
