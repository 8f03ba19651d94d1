// What tells languages apart: their script, and within a script their commonest words and their own letters.
// All are model-written.

/** Its code, its commonest words, and letters or runs of them that few others have, with "_" for a word's edge. */
export type Signature = readonly [code: string, words: string, fragments?: string];

/** Of two that score the same, the earlier is taken. */
// biome-ignore format: a table
export const LATIN: Signature[] = [
  ["en", "a i the and of to in is was that with for on at by this from were have has had been which they their would will it its you not said she he his are be as an or but we after over up out off into new says who how why what can more about may any if our your there when", "th wh ing_ ed_ ly_ ght sh ea ow ll_ ck ss_ ty_ ry_ tion_"],
  ["es", "de la el en y que los las del se un una por con para al es su sus fue ha han más como pero lo le no son está este esta entre sobre desde también fueron según ayer hay muy sin qué quién cómo cuál", "ñ á í ó ú é ción_ ado_ ada_ os_ dad_"],
  ["fr", "de la le les des et en du un une est que qui dans pour par sur au aux il elle a ont été sont pas ne se ce cette ses son plus avec mais à où était sera nous vous l d qu n", "è ê ç à ù œ é ô eau eux ée aient_ ois"],
  ["de", "der die das und in den von zu mit ist im des dem ein eine einen einer nicht auf für sich als auch an wurde wurden sind war bei nach aus am hat haben wird werden es sie er dass zum zur über um", "ß ä ö ü sch ung_ cht ei"],
  ["pt", "de a o e que do da em um uma os as dos das no na nos para com por não se ao à é foi são mais como mas seu sua pelo pela foram está também já vai ser tem após sim ele ela", "ã õ ç ê á ô ção nh lh ou_"],
  ["it", "di e il la che in a per un una del della dei delle degli le i gli è non con si da al alla nel nella sono ha hanno più come ma anche stato stata sul dal lo ed dopo l dell all", "ò ì ù à zion gli cc zz tto_ ato_ ti_"],
  ["nl", "de het een van en in is dat op te zijn met voor niet aan er ook als bij door werd werden wordt worden heeft hebben naar om uit dan nog maar hij zij ze die deze tot was over", "ij aa uw sch"],
  ["sv", "och i att det som en på är av för med till den har de inte om ett var han hon från ska kan men sig efter vid också enligt blev under mot nu", "å ä ö ck"],
  ["no", "og i det på som er en til å av for med at har de ikke den et om fra var han hun seg ble etter men skal kan også ved mot sier nå blir ut noe", "ø æ å sjon øy"],
  ["da", "og i det på som er en til at af for med har de ikke den et om fra var han hun sig blev efter men skal kan også ved mod siger nu bliver ud noget", "ø æ å tion øj"],
  ["ca", "de la el i que a en els les del dels un una per amb al és ha han va més com però es no són aquest aquesta també seva seu l d", "à è ò ç"],
  ["ro", "de și şi în a la cu o un din pe care că este au nu se pentru mai al ale fost sunt să sau după dar lui prin", "ă ș ț ş ţ î â"],
  ["pl", "i w z na się nie do to że jest o po od przez dla jak ale za co oraz są był była było który która został zostało roku już", "ą ę ł ń ś ź ż rz sz cz"],
  ["cs", "a v se na je že s z o do to k ve pro za by ale jako po od který která jsou byl byla bylo podle také není při už", "ě ř ů č š ž ý"],
  ["sk", "a v sa na je že s z o do to k vo pre za by ale ako po od ktorý ktorá sú bol bola bolo podľa aj nie pri už", "ľ ĺ ô ä č š ž ý"],
  ["sl", "in je v na se za da so z s ki pa bo tudi ne po iz pri bi od kot še ter ali bil bila bilo zaradi", "č š ž"],
  ["hr", "i je u na se za da su s od a o koji koja će ne iz kao što bi nije ali ili bio bila nakon zbog biti sa", "ć đ č š ž"],
  ["hu", "a az és hogy nem is egy meg de volt van már csak még mint el ki be szerint után miatt között vagy ez azt", "ő ű á é ö ü sz gy"],
  ["fi", "ja on ei että oli se hän ovat myös mutta kun tai joka mukaan sen ole kuin jo nyt vuonna olivat jälkeen sekä", "ä ö ää ssa_ ssä_"],
  ["et", "ja on ei et oli ka kui see ta aga mis ning oma või kes siis veel pärast selle nad ole", "õ ä ü"],
  ["lt", "ir į kad su iš yra buvo o bet tai kaip ar apie nuo po dėl taip per jo savo metu", "ė į ų ū ą č š ž"],
  ["lv", "un ir ar par no uz ka kas bet arī lai to tā bija nav vai pēc līdz tiek kā", "ā ē ī ķ ļ ņ ģ"],
  ["tr", "ve bir bu da de için ile olarak çok daha en ne gibi sonra olan ama kadar var değil göre ise her", "ı ğ ş ç ö ü"],
  ["az", "və bir bu da də üçün ilə ki olan çox daha sonra edib olub görə isə amma", "ə ı ğ ş"],
  ["sq", "të e në dhe i një për me që nga është se më ka do u së janë nuk por", "ë ç"],
  ["is", "og að í á er sem til um við en með var af ekki það hann fyrir frá eru hefur", "þ ð æ"],
  ["eu", "eta da ez du bat dira zen ere izan baina dute bere hau egin zuen behar dago arabera"],
  ["ku", "û di de li ji bi ku ya yên ye re ev jî bo hat wê xwe", "ê î û ş"],
  ["ms", "yang dan di untuk dengan ini itu dari dalam tidak pada akan ke adalah oleh juga telah ada mereka orang karena kerana", "kan_ nya_ _meng"],
  ["tl", "ang ng sa na mga at ay si ni para hindi ito siya niya may kung noong dahil"],
  ["vi", "và của là có không được trong đã cho với những các một người này để sẽ vào khi tại", "đ ơ ư ạ ả ấ ầ ậ ắ ế ề ệ ị ọ ố ồ ộ ớ ờ ợ ụ ủ ứ ừ ự"],
  ["yo", "ni ti àti ní tí wọn won si sí fún pé kò jẹ́ awọn àwọn náà", "ẹ ọ ṣ"],
  ["sw", "na ya wa kwa za katika ni la cha kuwa hiyo huo kwamba pia baada watu lakini"],
];

// biome-ignore format: a table
const CYRILLIC: Signature[] = [
  ["ru", "и в не на что с по как это из за от для к о он был была были было его также после но", "ы э ё ии ие_ ть_"],
  ["uk", "і в у не на що з та до як це за від для про він був була були було його також після але", "ї є ґ і"],
  ["bg", "и в не на че с по от за да се е са ще като това които който беше след към", "ъ"],
  ["sr", "и у не на да је се су за од са који која ће што као био након", "ђ ћ џ љ њ ј"],
  ["be", "і у ў не на што з па як гэта за ад для ён быў была былі яго пасля але", "ў і ы э"],
];
// biome-ignore format: a table
const ARABIC: Signature[] = [
  ["ar", "في من على إلى أن عن مع التي الذي هذا كان قد لا", "ة أ إ ك ي ى"],
  ["fa", "در به از که را با این است برای شد می یک", "پ چ ژ گ ک ی"],
  ["ur", "کے میں کی ہے اور سے کو نے کا پر ہیں", "ٹ ڈ ڑ ں ھ ہ ے"],
];
// biome-ignore format: a table
const DEVANAGARI: Signature[] = [
  ["hi", "के में की है और से को ने का पर हैं कि था नहीं"],
  ["mr", "आहे आणि या आहेत होते यांनी केली केले नाही मध्ये असून", "ळ"],
  ["ne", "छ र छन् पनि भएको गरेको लागि थियो गर्न हो"],
];
const only = (code: string): Signature[] => [[code, ""]];
/** Japanese is Han with kana among it. */
const HAN: Signature[] = [
  ["zh", "", "的 了 是 在 这 這 们 們"],
  ["ja", "", "の は を に が で と た し て る い す ま か な れ ら も ん ー ン"],
];

/** Each script's first and last code unit, and its languages. */
export const SCRIPTS: [first: number, last: number, languages: Signature[]][] = [
  [0x370, 0x3ff, only("el")],
  [0x400, 0x52f, CYRILLIC],
  [0x530, 0x58f, only("hy")],
  [0x590, 0x5ff, only("he")],
  [0x600, 0x77f, ARABIC],
  [0x900, 0x963, DEVANAGARI],
  [0x980, 0x9ff, only("bn")],
  [0xa00, 0xa7f, only("pa")],
  [0xa80, 0xaff, only("gu")],
  [0xb00, 0xb7f, only("or")],
  [0xb80, 0xbff, only("ta")],
  [0xc00, 0xc7f, only("te")],
  [0xc80, 0xcff, only("kn")],
  [0xd00, 0xd7f, only("ml")],
  [0xd80, 0xdff, only("si")],
  [0xe00, 0xe7f, only("th")],
  [0xe80, 0xeff, only("lo")],
  [0x1000, 0x109f, only("my")],
  [0x10a0, 0x10ff, only("ka")],
  [0x1200, 0x139f, only("am")],
  [0x1780, 0x17ff, only("km")],
  [0x3041, 0x9fff, HAN],
  [0xac00, 0xd7a3, only("ko")],
];
