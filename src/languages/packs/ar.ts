import { stemmer } from "@orama/stemmers/arabic";
import { caseless } from "../caseless.js";

/** Vowel signs and the stretching stroke, which writers may leave out. */
const OPTIONAL_MARKS = /[\u064b-\u0652\u0640]/g;

export const ar = caseless({
  code: "ar",
  // The stemmer leaves the article after "and".
  stem: (word) => stemmer(word.replace(OPTIONAL_MARKS, "").replace(/^و(?=ال...)/, "")) || word,
  stopWords: `في من إلى الى على عن مع و أو او ثم أن ان إن أنه إنه أنها كان كانت يكون تكون هو هي هم نحن أنا هذا هذه ذلك تلك الذي
    التي الذين ما ماذا كيف أين قد لقد وقد وفي ومن كما لكن بل حتى إذا بعد قبل بين عند خلال منذ حيث كل بعض أي أيضا تم له لها لهم
    به بها فيه فيها منه منها عليه قال قالت وقال وقالت لا لم لن ليس`,
  claims: {
    rewrite: (text) =>
      text
        .replace(OPTIONAL_MARKS, "")
        .replaceAll("،", ",")
        .replaceAll("؟", "?")
        .replace(/(?<!\p{L})(?:لا|ما)\s+([يت]زال|زال|زالت)(?!\p{L})/gu, "$1"),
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
    units: "% بالمئة بالمائة",
  },
});
