import type { ClaimWords } from "./claim-words.js";
import { counted } from "./lists.js";

/** The numerals that Chinese and Japanese share. */
export const hanNumerals: Pick<ClaimWords, "numbers" | "scales"> = {
  numbers: counted("零/〇 一 二/两/兩 三 四 五 六 七 八 九"),
  scales: counted("10:十 100:百 1e3:千 1e4:万/萬 1e8:亿/億"),
};
