// Invented and model-written. `read` is the earlier sentence; `same` says it again, and `changed` corrects it.
export const UPDATES = {
  es: [
    {
      read: "La policía evacuó 25 viviendas el lunes.",
      same: ["El lunes, la policía evacuó veinticinco viviendas."],
      changed: [
        "La policía evacuó treinta y dos viviendas el lunes.",
        "La policía no evacuó 25 viviendas el lunes.",
      ],
    },
    {
      read: "La reparación costará 1,5 millones de euros.",
      same: ["La reparación costará 1.500.000 euros."],
      changed: [
        "La reparación costará 15 millones de euros.",
        "La reparación costará 1,7 millones de euros.",
      ],
    },
    {
      read: "El puente está abierto al tráfico.",
      changed: ["El puente no está abierto al tráfico.", "El puente está cerrado al tráfico."],
      other: ["El puente estará abierto al tráfico."],
    },
    {
      read: "Doscientas cincuenta personas murieron en el incendio.",
      same: ["En el incendio murieron 250 personas."],
      other: ["Doscientas cincuenta personas murieron en el terremoto."],
    },
    { read: "El puerto abrió sus muelles.", other: ["El puerto abrirá sus muelles."] },
  ],
  fr: [
    { read: "Il y a des blessés dans le village.", changed: ["Il n'y a pas de blessés dans le village."] },
    { read: "Une personne est morte dans la crue.", changed: ["Trois personnes sont mortes dans la crue."] },
    {
      read: "La police a évacué 92 maisons lundi.",
      same: ["Lundi, la police a évacué quatre-vingt-douze maisons."],
      changed: ["La police a évacué soixante et onze maisons lundi."],
    },
    {
      read: "L'eau est potable dans la ville.",
      same: ["Dans la ville, l’eau est potable."],
      changed: ["L'eau n'est pas potable dans la ville.", "L'eau n'est plus potable dans la ville."],
    },
    {
      read: "Le fleuve a atteint 3,5 mètres.",
      same: ["Le fleuve a atteint 3,50 m."],
      changed: ["Le fleuve a atteint 4,2 mètres."],
    },
    {
      read: "La crue a touché 1 200 foyers.",
      same: ["La crue a touché mille deux cents foyers."],
      changed: ["La crue a touché 1 300 foyers."],
    },
  ],
  de: [
    {
      read: "Die Polizei räumte am Montag 25 Häuser.",
      same: ["Am Montag räumte die Polizei fünfundzwanzig Häuser."],
      changed: ["Die Polizei räumte am Montag zweihundertdrei Häuser."],
    },
    {
      read: "Die Brücke ist gesperrt.",
      changed: ["Die Brücke ist nicht gesperrt.", "Die Brücke ist nicht mehr gesperrt."],
    },
    { read: "Der Pegel stieg auf 3,5 Meter.", changed: ["Der Pegel stieg auf 4,2 Meter."] },
    {
      read: "Drei Menschen wurden bei dem Brand verletzt.",
      same: ["Bei dem Brand wurden 3 Menschen verletzt."],
      changed: ["Zwölf Menschen wurden bei dem Brand verletzt."],
    },
    { read: "Meier schlug Schulz am Sonntag.", other: ["Am Sonntag schlug Schulz Meier."] },
  ],
  it: [
    {
      read: "La polizia ha evacuato 38 case lunedì.",
      same: ["Lunedì la polizia ha evacuato trentotto case."],
      changed: ["La polizia ha evacuato duemila case lunedì."],
    },
    { read: "L'acqua è potabile nell'isola.", changed: ["L'acqua non è potabile nell'isola."] },
    { read: "Il fiume ha raggiunto 3,5 metri.", changed: ["Il fiume ha raggiunto 4,2 metri."] },
  ],
  pt: [
    {
      read: "A polícia evacuou 25 casas na segunda-feira.",
      same: ["Na segunda-feira, a polícia evacuou vinte e cinco casas."],
      changed: ["A polícia evacuou quarenta casas na segunda-feira."],
    },
    { read: "A ponte está aberta no centro.", changed: ["A ponte não está aberta no centro."] },
    { read: "O rio atingiu 3,5 metros.", changed: ["O rio atingiu 4,2 metros."] },
  ],
  nl: [
    {
      read: "De politie ontruimde maandag 22 huizen.",
      same: ["Maandag ontruimde de politie tweeëntwintig huizen."],
      changed: ["De politie ontruimde maandag veertig huizen."],
    },
    {
      read: "Het water is drinkbaar.",
      changed: ["Het water is niet drinkbaar.", "Het water is ondrinkbaar."],
    },
    { read: "De rivier steeg tot 3,5 meter.", changed: ["De rivier steeg tot 4,2 meter."] },
  ],
  sv: [
    {
      read: "Polisen utrymde 25 hus på måndagen.",
      same: ["På måndagen utrymde polisen tjugofem hus."],
      changed: ["Polisen utrymde fyrtio hus på måndagen."],
    },
    { read: "Bron är öppen för trafik.", changed: ["Bron är inte öppen för trafik."] },
    { read: "Floden steg till 3,5 meter.", changed: ["Floden steg till 4,2 meter."] },
  ],
  ru: [
    {
      read: "Полиция эвакуировала 25 домов в понедельник.",
      same: ["В понедельник полиция эвакуировала двадцать пять домов."],
      changed: ["Полиция эвакуировала сорок два дома в понедельник."],
    },
    {
      read: "Мост открыт для движения.",
      changed: ["Мост не открыт для движения.", "Мост закрыт для движения."],
    },
    { read: "Река поднялась на 3,5 метра.", changed: ["Река поднялась на 4,2 метра."] },
  ],
  zh: [
    {
      read: "洪水造成12人死亡。",
      same: ["洪水造成十二人死亡。"],
      changed: ["洪水造成15人死亡。", "洪水造成三十五人死亡。"],
    },
    {
      read: "政府疏散了1.2万名居民。",
      same: ["政府疏散了12000名居民。"],
      changed: ["政府疏散了两万名居民。"],
    },
    { read: "大桥今天已经开放。", changed: ["大桥今天没有开放。", "大桥今天尚未开放。"] },
    { read: "自来水可以饮用。", changed: ["自来水不可以饮用。"] },
  ],
  ja: [
    {
      read: "洪水で12人が死亡した。",
      same: ["洪水で１２人が死亡した。", "洪水で十二人が死亡した。"],
      changed: ["洪水で15人が死亡した。", "洪水で三人が死亡した。"],
    },
    { read: "橋は閉鎖されている。", changed: ["橋は閉鎖されていない。", "橋は閉鎖されていません。"] },
    { read: "電車は運転を再開した。", changed: ["電車は運転を再開しなかった。"] },
  ],
  ko: [
    {
      read: "홍수로 주민 12명이 대피했다.",
      changed: ["홍수로 주민 15명이 대피했다."],
      other: ["홍수로 주민 12명이 대피하지 않았다."],
    },
  ],
  th: [
    {
      read: "น้ำท่วมทำให้มีผู้เสียชีวิต 12 คน",
      same: ["น้ำท่วมทำให้มีผู้เสียชีวิต ๑๒ คน"],
      changed: ["น้ำท่วมทำให้มีผู้เสียชีวิต 15 คน"],
    },
    { read: "สะพานเปิดให้รถผ่าน", changed: ["สะพานไม่เปิดให้รถผ่าน"] },
  ],
  ar: [
    {
      read: "أخلت الشرطة 12 منزلا في المدينة.",
      same: ["أخلت الشرطة ١٢ منزلا في المدينة."],
      changed: ["أخلت الشرطة ١٥ منزلا في المدينة."],
    },
    { read: "تعمل المدارس في المدينة.", changed: ["لا تعمل المدارس في المدينة."] },
  ],
  hi: [
    { read: "बाढ़ में 12 लोग घायल हुए।", same: ["बाढ़ में १२ लोग घायल हुए।"], changed: ["बाढ़ में बीस लोग घायल हुए।"] },
    { read: "पुल आज बंद रहेगा।", changed: ["पुल आज बंद नहीं रहेगा।"] },
  ],
};

/** A bar stands where a sentence ends. */
export const PROSE = {
  es: "La Sra. Vidal viajó a EE. UU. en mayo.| ¿Volverá pronto?| ¡Nadie lo sabe!| «No hay fecha», dijo.| Véase la pág. 4 del informe.",
  fr: "M. Le Goff a parlé.| « Le pont est fermé. »| Pourquoi ?| « Qui paiera ? », demande-t-il.| L'eau monte de 3,5 m.| Il pleut.",
  de: "Am 3. Mai kam Dr. Weiß.| „Die Brücke ist zu.“| Sie feiert ihren 80. Geburtstag, z. B. mit Musik.| „Warum?“ fragte er.| Es waren 12.| Alle kamen.",
  it: "Il dott. Neri è arrivato.| «L'acqua sale.»| Vedi l'art. 5 della legge.",
  pt: "O Sr. Lima mora na Av. Brasil.| A ponte fechou.",
  nl: "Dhr. Smit kwam o.a. met de trein.| De brug is dicht.",
  sv: "Mötet börjar kl. 14 i bl.a. Umeå.| Bron är stängd.",
  ru: "В г. Твери на ул. Мира живёт А. С. Орлов.| «Мост закрыт?» — спросил он.| Ущерб оценили в 5 млн руб.| Ремонт начат.",
  zh: "他说：“大桥关闭了。”|真的吗？|“是的！”|水位是3.5米。|3人受伤!|大家都走了。",
  ja: "市長は「橋を閉鎖する。」と述べた。|本当ですか？|「はい。」|雨は続く。",
  ko: "다리가 폐쇄됐다.| 언제 열리나요?| 2031. 7. 5. (토) 개통한다.",
  th: "ฝนตกหนักเมื่อคืนนี้| ถนนหลายสายถูกน้ำท่วม และมีผู้บาดเจ็บ 3 คน| ตำรวจปิดสะพานตั้งแต่ พ.ศ. 2574",
  ar: "أغلق الجسر اليوم.| متى يفتح؟| قال د. سامي إن المياه ترتفع.",
  hi: "डॉ. वर्मा ने कहा, “पुल बंद है।”| क्या पानी बढ़ेगा?| कोई नहीं जानता।",
};
