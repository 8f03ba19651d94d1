import { stemmer } from "@orama/stemmers/portuguese";
import { por } from "stopword";
import { european } from "../european.js";

export const pt = european({
  code: "pt",
  stem: stemmer,
  stopWords: `${por.join(" ")} é são era eram foi foram ser sido será serão está estão estava estavam estar há havia houve
    tem têm tinha tinham ter todo toda todos todas outro outra outros outras uns ainda assim aqui onde cada neste nesta`,
  abbreviations: "av aprox cia ltda lda ex séc s.a",
  titles: "sr sra srs srta dr dra prof profa eng exmo exma gen dep sen sto sta",
  closingAbbreviations: "etc",
  numberAbbreviations: "art pág págs cap vol tel fig núm",
  numbers: `zero um/uma dois/duas três quatro cinco seis sete oito nove dez onze doze treze catorze/quatorze quinze
    dezesseis/dezasseis dezessete/dezassete dezoito dezenove/dezanove vinte 30:trinta 40:quarenta 50:cinquenta 60:sessenta
    70:setenta 80:oitenta 90:noventa 100:cem/cento 200:duzentos/duzentas 300:trezentos/trezentas 500:quinhentos/quinhentas`,
  scales: "12:dúzia/dúzias 100:centos/centas 1e3:mil 1e6:milhão/milhões 1e9:bilhão/bilhões",
  numberJoiners: "e",
  articles: "um uma",
  weekdays: "domingo segunda terça quarta quinta sexta sábado",
  today: "hoje ontem",
  pointsBack: "ele ela eles elas isso isto também",
  notices: "assine|subscreva|clique, leia mais|também, todos os direitos, utilizamos|usamos cookies",
  headings: { keyHeadings: "resumo|destaques", closingHeadings: "conclus*" },
  turns: "mas porém contudo",
  subordinators: "porque quando enquanto",
  pronouns: "eu ele ela eles elas",
  claims: {
    spellings: "está estão, é são, foi foram, mais_de, menos_de, pelo_menos ao_menos, cerca_de, não já_não",
    fillers: "o a os as também",
    joiners: "e",
    reporters: "que disse disseram diz segundo",
    prepositions:
      "em no na nos nas, de do da dos das, ao aos à às, por pelo pela pelos pelas, para, com, contra, desde, até, entre, sobre, sob, durante, após, ou",
    negations: "não já_não nunca jamais ninguém nada nenhum nenhuma nem sem",
    modals: "pode podem poderá poderia poderiam deve devem deverá deveria vai vão teria teriam",
    hedges:
      "espera prevê previsto planeja planeia possível provável provavelmente talvez tenta quer pede ameaça evita impede descarta acredita só apenas",
    denials: "nega negou desmente desmentiu falso boato rumor suposto supostamente alegado duvida teme",
    qualifiers: "quase ex parcialmente temporariamente",
    opposites: `aberto abre reaberto / fechado encerrado, sobe subiu aumenta / cai caiu desce diminui, aprovado / rejeitado,
      ganhou venceu / perdeu, culpado / inocente, vivo / morto, positivo / negativo`,
    futureVerbs: "será serão estará terá terão acontecerá ocorrerá começará abrirá fechará haverá",
    limits: "com até mediante",
    conditions: "salvo exceto desde_que a_menos_que",
    counters: "visualizações comentários seguidores",
    stamps: "última_atualização atualizado_há atualizado_em atualizado: publicado_há",
    people: "pessoas moradores",
    durations: "minuto hora dia dias semana mês meses ano anos",
    tallies: `mortos mortes morreram matou mataram,
      feridos, desaparecidos, detidos, casos`,
    negativePrefixes: "in im i des",
    distinguishers: "norte sul leste oeste homem mulher manhã noite",
    totals: "já agora ainda mais",
    units:
      "% por_cento, € euro euros, $ dólar dólares, reais, km quilômetros quilómetros, m metro metros, kg quilos, ° graus",
    bounds: "mais_de, menos_de quase, pelo_menos, cerca_de aproximadamente",
    months: "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    days: "amanhã",
    labels: "linha voo portão plataforma artigo número sala fase zona",
    locatives: "em no na",
    amounts: "número balanço",
    moves: "sobe subiu aumentou caiu",
  },
});
