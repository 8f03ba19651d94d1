import { caseless } from "../caseless.js";
import { hanNumeralsToDigits } from "../numerals.js";

const COUNTERS = "人名位个個户戶家所座栋棟间間辆輛架艘条條起例次天日月年周米元吨噸岁歲倍层層点點小公";
/** The segmenter joins a negation to its verb in some words and not in others. */
const NEGATION = /[并並尚]?(?:没有?|沒有?|未(?![来來])|不(?![过過少断斷仅僅久]))/g;

export const zh = caseless({
  code: "zh",
  stopWords: `的 地 得 了 着 过 過 和 与 與 及 或 并 並 而 但 但是 也 都 就 又 还 還 很 更 已 已经 已經 将 將 会 會 是 有 在 于 於
    从 從 到 向 对 對 为 為 把 被 给 給 由 以 之 其 等 中 我 你 他 她 它 我们 我們 你们 他们 他們 她们 这 這 那 这个 這個 这些
    這些 那些 该 該 此 各 每 个 個 所 因为 因為 所以 如果 吗 嗎 呢 吧 啊 说 說 表示 称 稱 据 據 目前 不 没 沒 没有 沒有
    什么 什麼 谁 誰 哪 哪个 哪個 哪些 哪里 哪裡 哪一 哪种 哪種 多少 何时 何時 如何 怎么 怎麼 怎样 怎樣 为什么 為什麼 是否`,
  claims: {
    rewrite: (text) =>
      hanNumeralsToDigits(text.replace(/百分之([\d.零一二三四五六七八九十百]+)/g, "$1个%"), COUNTERS)
        .replaceAll("个%", "%")
        .replace(NEGATION, " 不 ")
        .replace(/(?:星期|[周週])([一二三四五六日])/g, " 周$1 ")
        .replace(/(?<=\d[^\d\s]{0,2})[户戶人名]/g, " $& "),
    fillers: "了 的 已 已经 已經",
    turns: "但 但是",
    negations: "不 无 無 无法 無法 非",
    modals: "将 將 可能 应该 應該",
    denials: "如果 否认 否認 传言 傳言",
    opposites:
      "开放 開放 开通 恢复 恢復 / 关闭 關閉 封闭 暂停 暫停, 上涨 上升 增加 / 下跌 下降 减少 減少, 批准 通过 / 否决 拒绝",
    units: "%",
    bounds: "> 超过 超過 逾, ≥ 至少, ~ 约 約 大约 大約",
    days: "今天 昨天 明天 周一 周二 周三 周四 周五 周六 周日",
  },
});
