import { stemmer } from "@orama/stemmers/spanish";
import { spa } from "stopword";
import { european } from "../european.js";

export const es = european({
  code: "es",
  stem: stemmer,
  stopWords: `${spa.join(" ")} es son era eran fue fueron ser sido será serán está están estaba estaban estar hay
    había habían hubo haber he hemos tiene tienen este esta esto estos estas esa esos esas otra otros otras todo toda
    todos todas unos unas les nuestro nuestra así aquí allí aún todavía además cada tan tanto mismo misma quienes
    qué quién quiénes cuál cuáles cuándo dónde cómo cuánto cuánta cuántos cuántas`,
  abbreviations: "ee uu ee.uu aprox av avda cía dpto ej gob admón ud uds vd s.a s.l",
  titles: "sr sra srta sres dr dra prof profa lic ing gral sto sta dña mons p.ej",
  closingAbbreviations: "etc a.m p.m",
  numberAbbreviations: "art núm pág págs cap vol tel fig",
  numbers: `cero un/uno/una/ún dos/dós tres/trés cuatro cinco seis/séis siete ocho nueve diez/dieci once doce trece
    catorce quince 20:veinte/veinti 30:treinta 40:cuarenta 50:cincuenta 60:sesenta 70:setenta 80:ochenta 90:noventa
    100:cien/ciento 500:quinientos/quinientas 700:setecientos/setecientas 900:novecientos/novecientas`,
  scales: "12:docena/docenas 100:cientos/cientas 1e3:mil 1e6:millón/millones 1e12:billón/billones",
  numberJoiners: "y",
  articles: "un una",
  weekdays: "domingo lunes martes miércoles jueves viernes sábado",
  today: "hoy ayer anoche",
  pointsBack: "él ella ellos ellas esto eso ello además también",
  notices: "suscríbete, haz clic, lee|leer más|también, todos los derechos, utilizamos|usamos cookies",
  headings: { keyHeadings: "resumen|destacado*", closingHeadings: "conclusi*|perspectivas" },
  turns: "pero sino",
  subordinators: "porque cuando mientras",
  pronouns: "yo él ella ellos ellas",
  claims: {
    spellings:
      "está están, es son, fue fueron, hubo hubieron, más_de, menos_de, al_menos, cerca_de, alrededor_de, no ya_no, pero sin_embargo",
    fillers: "el la los las lo se también ha han",
    joiners: "y e",
    reporters: "que dijo dijeron dice según",
    prepositions:
      "en, de del, a al, por, para, con, contra, desde, hasta, entre, sobre, bajo, durante, tras, hacia, ante, o u",
    negations: "no ya_no nunca jamás nadie nada ningún ninguno ninguna ni tampoco sin",
    modals: "puede pueden podría podrían podrá debe deben debería deberían",
    hedges:
      "espera prevé previsto planea posible posiblemente probable probablemente quizá quizás intenta quiere pide amenaza evita impide descarta cree solo sólo apenas",
    denials:
      "si niega negó negaron desmiente desmintió falso rumor presunto supuesto supuestamente duda teme rechaza",
    qualifiers: "casi ex parcialmente temporalmente",
    opposites: `abierto abre abrió reabierto reabrió / cerrado cierra, sube subió aumenta / baja cae cayó disminuye,
      aprobado aprueba / rechazado, ganó / perdió pierde, culpable / inocente, vivo / muerto, positivo / negativo`,
    futureVerbs: `será serán estará estarán tendrá tendrán celebrará celebrarán realizará comenzará empezará
      terminará abrirá cerrará saldrá llegará jugará habrá celebra tiene_lugar`,
    limits: "con hasta previo previa",
    conditions: "salvo excepto siempre_que a_menos_que",
    counters: "visitas visualizaciones reproducciones comentarios seguidores",
    stamps: "última_actualización actualizado_hace actualizada_hace actualizado: publicado_hace",
    reschedulings: "aplazado pospuesto retrasado",
    increments: "otros otras nuevos nuevas",
    people: "personas vecinos habitantes",
    durations: "segundo minuto hora día días semana mes meses año años",
    tallies: `muertos
      muertes murieron fallecidos fallecieron, heridos, desaparecidos, detenidos, evacuados, casos
      contagios infectados`,
    negativePrefixes: "in im i des",
    distinguishers: "norte sur oeste hombre mujer",
    totals: "ya ahora aún todavía",
    units:
      "% por_ciento, € euro euros, $ dólar dólares, km kilómetro kilómetros, m metro metros, kg kilos, ° grados",
    bounds: "más_de, menos_de casi, al_menos, unos unas cerca_de alrededor_de aproximadamente",
    months: "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    days: "mañana",
    labels: "línea vuelo puerta andén ruta artículo número sala fase zona",
    locatives: "en",
    amounts: "número cifra balance",
    moves: "sube subió asciende ascendió aumenta eleva baja",
  },
});
