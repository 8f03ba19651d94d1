import { stemmer } from "@orama/stemmers/french";
import { fra } from "stopword";
import { european } from "../european.js";

export const fr = european({
  code: "fr",
  stem: stemmer,
  stopWords: `${fra.join(" ")} tout toute tous toutes autre autres plus très comme dont donc alors ainsi encore déjà
    celui celle ceux celles fait chaque si là`,
  elisions: "l:le d:de n:ne s:se c:ce j:je m:me t:te qu:que jusqu:jusque lorsqu:lorsque puisqu:puisque",
  abbreviations: "av bd boul env cie janv févr avr juil oct nov déc apr hab",
  titles: "m mm mme mmes mlle dr pr mgr st ste cf",
  closingAbbreviations: "etc",
  numberAbbreviations: "art no pp vol chap fig tél",
  numbers: `zéro un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize 20:vingt
    30:trente 40:quarante 50:cinquante 60:soixante 70:septante 80:quatre-vingt/quatre-vingts/huitante 90:nonante`,
  scales: "100:cent/cents 1e3:mille 1e6:million/millions 1e9:milliard/milliards",
  numberJoiners: "et",
  articles: "un une",
  weekdays: "dimanche lundi mardi mercredi jeudi vendredi samedi",
  today: "aujourd'hui hier",
  pointsBack: "elle elles ils cela celui-ci celle-ci",
  notices:
    "abonnez-vous|cliquez, lire aussi, lire la suite, à lire aussi, tous droits, nous utilisons des cookies",
  headings: { keyHeadings: "résumé|synthèse", closingHeadings: "conclusion*|perspectives" },
  turns: "mais cependant pourtant toutefois",
  subordinators: "car quand lorsque puisque",
  pronouns: "je il elle ils elles",
  claims: {
    spellings: "est sont, a ont, était étaient, plus_de, moins_de, au_moins, près_de",
    auxiliaries: "est sont, était étaient",
    fillers: "le la les se aussi également",
    joiners: "et qui",
    reporters: "que dit déclaré selon",
    prepositions:
      "à au aux en dans, de du des, par, pour, avec, contre, depuis, jusque, entre, sur, sous, pendant, avant, après, vers, chez, ou",
    negations: "ne pas non jamais rien aucun aucune ni nul sans",
    modals:
      "peut peuvent pourrait pourraient pourra doit doivent devrait devraient va vont aurait auraient serait seraient",
    hedges:
      "prévu prévoit espère possible probable probablement tente veut demande menace évite empêche refuse exclut pense semble seulement",
    denials: "si nie dément démenti faux fausse rumeur présumé prétend doute craint rejette",
    qualifiers: "presque ancien ex partiellement temporairement",
    opposites: `ouvert ouverte ouvre rouvert rouverte / fermé, hausse augmente monte / baisse diminue chute,
      adopté approuvé / rejeté, gagné / perdu, coupable / innocent, vivant / mort, positif / négatif, avant / après`,
    futureVerbs: "sera seront aura auront tiendra déroulera commencera débutera ouvrira fermera partira",
    limits: "avec jusque",
    conditions: "sauf excepté à_condition à_moins sous_réserve",
    counters: "vues commentaires abonnés",
    stamps: "mis_à_jour_il_y_a mis_à_jour_le dernière_mise_à_jour publié_il_y_a",
    people: "personnes habitants",
    durations: "seconde minute heure jour semaine mois an ans",
    tallies: `morts tués décès bilan,
      blessés, disparus, interpellés, évacués`,
    negativePrefixes: "in im il ir dé",
    distinguishers: "nord sud ouest homme femme matin soir",
    totals: "déjà encore toujours désormais maintenant",
    units:
      "% pour_cent, € euro euros, $ dollar dollars, km kilomètre kilomètres, m mètre mètres, kg kilos, ° degrés",
    bounds: "plus_de, moins_de près_de presque, au_moins, environ quelque",
    months: "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    days: "demain",
    labels: "ligne vol porte quai route article numéro salle phase zone",
    locatives: "à au en dans",
    amounts: "nombre",
    moves: "monte passe alourdi grimpe baisse",
  },
});
