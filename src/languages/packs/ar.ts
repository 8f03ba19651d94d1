import { caseless } from "../caseless.js";

/** Vowel signs and the stretching stroke, which writers may leave out. */
const OPTIONAL_MARKS = /[\u064b-\u0652\u0640]/g;

const ENDINGS = ["ها", "هم", "ان", "ات", "ون", "ين", "يه", "ه", "ي", "ت", "ا"];

/** A light stemmer: it takes off "and", the article and common endings, and leaves a word's pattern alone. */
function stem(word: string): string {
  let root = word
    .replace(OPTIONAL_MARKS, "")
    .replace(/[أإآ]/g, "ا")
    .replaceAll("ى", "ي")
    .replaceAll("ة", "ه")
    .replace(/^و(?=...)/, "")
    .replace(/^(?:[بكف]?ال|لل)(?=..)/, "")
    .replace(/^[وبل](?=....)/, "");
  for (const ending of ENDINGS)
    if (root.length >= ending.length + 3 && root.endsWith(ending)) root = root.slice(0, -ending.length);
  return root || word;
}

export const ar = caseless({
  code: "ar",
  stem,
  stopWords: `في من إلى الى على عن مع و أو او ثم أن ان إن أنه إنه أنها كان كانت يكون تكون هو هي هم نحن أنا هذا هذه ذلك تلك الذي
    التي الذين ما ماذا كيف أين قد لقد وقد وفي ومن كما لكن بل حتى إذا بعد قبل بين عند خلال منذ حيث كل بعض أي أيضا تم له لها لهم
    به بها فيه فيها منه منها عليه قال قالت وقال وقالت لا لم لن ليس
    كم متى هل لماذا أية وهو وهي وكان وكانت والتي والذي أيضاً أيضًا يتم عندما بينما لأن إلا أما بأن هناك`,
  claims: {
    negations: "لا لم لن ليس ليست ولا ولم ولن وليس غير بدون دون",
    opposites: "مفتوح فتح / مغلق إغلاق, ارتفع ارتفاع / انخفض انخفاض",
    scales: { ألف: 1e3, آلاف: 1e3, مليون: 1e6, ملايين: 1e6, مليار: 1e9 },
    numbers: {
      اثنان: 2,
      اثنين: 2,
      ثلاثة: 3,
      ثلاث: 3,
      أربعة: 4,
      أربع: 4,
      خمسة: 5,
      خمس: 5,
      ستة: 6,
      سبعة: 7,
      ثمانية: 8,
      تسعة: 9,
      عشرة: 10,
    },
    units: "% بالمئة بالمائة,",
    amounts: "عدد حصيلة",
    moves: "ارتفع ارتفعت",
    people: "شخصا أشخاص",
    tallies: "قتل مقتل القتلى قتيلا, أصيب الجرحى جريحا",
  },
});
