import { jpn } from "stopword";
import { caseless } from "../caseless.js";
import { hanNumerals } from "../han.js";

export const ja = caseless({
  code: "ja",
  stopWords: `${jpn.join(" ")} した して され された ました まし でした てい いま ませ せん しま あの 私 彼 彼女`,
  claims: {
    ...hanNumerals,
    negations: "ない なかった ません ませんでした ず なし",
    opposites: "再開 開通 / 閉鎖 中止 停止, 上昇 増加 / 下落 低下 減少, 可決 承認 / 否決",
    units:
      "% ％ パーセント, 人, 名, 件, 軒, 棟, 戸, 台, 個, 本, 回, 日, 月, 年, 週, 時, 分, 円, 歳, 倍, 階, つ",
    bounds: ", , 少なくとも, 約 およそ",
    days: "今日 昨日 明日 月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日",
    revisions: "増え 増加",
    tallies: "死亡 死者, 負傷, 不明",
  },
});
