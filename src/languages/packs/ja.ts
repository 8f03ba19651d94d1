import { jpn } from "stopword";
import { caseless } from "../caseless.js";
import { hanNumeralsToDigits } from "../numerals.js";

const COUNTERS = "人名件軒棟戸台個本回日月年週時分円歳倍階つ";

export const ja = caseless({
  code: "ja",
  stopWords: `${jpn.join(" ")} した して され された ました まし でした てい いま ませ せん しま あの 私 彼 彼女`,
  claims: {
    // The segmenter cuts endings unevenly, so the common ones become one word each, with the negation apart.
    rewrite: (text) =>
      hanNumeralsToDigits(text, COUNTERS)
        .replace(/ませんでした|なかった/g, " ない た ")
        .replace(/ません|ない/g, " ない ")
        .replace(/ました/g, " た ")
        .replace(/ます|(?<=[いれ])る/g, " ")
        .replace(/(?<=[いれし])た|され|てい|(?<=\p{sc=Han})し/gu, " $& ")
        .replace(/(?<=\p{sc=Han})する/gu, " し "),
    negations: "ない ず なし",
    opposites: "再開 開通 / 閉鎖 中止 停止, 上昇 増加 / 下落 低下 減少, 可決 承認 / 否決",
    units: "% パーセント",
    bounds: "≥ 少なくとも, ~ 約 およそ",
    days: "今日 昨日 明日 月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日",
  },
});
