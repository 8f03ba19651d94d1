import { caseless } from "../caseless.js";

/** Particles, and the endings of verbs made from nouns, after a stem of two syllables or more. */
const ENDING =
  /(?<=..)(?:에서는|에서|에게|으로|까지|부터|에는|했다|한다|됐다|된다|되었다|하였다|했습니다|합니다|하지|되지|[은는이가을를의에와과도로])$/;

export const ko = caseless({
  code: "ko",
  stem: (word) => word.replace(ENDING, ""),
  stopWords: `이 그 저 것 것은 것이 것을 것으로 수 등 및 또 또한 또는 그리고 그러나 하지만 그래서 더 이미 아직 나는 우리 우리는 그는
    그녀는 그들은 이는 이번 있다 있는 있었다 있습니다 했다 한다 하는 하고 된다 됐다 위해 대한 대해 통해 따르면 말했다 밝혔다`,
  claims: {
    negations: "않* 못하* 못했* 안 못 없다 없었다 없습니다 아니다 아닙니다",
    opposites: "개통 재개 / 폐쇄 중단, 상승 증가 / 하락 감소, 승인 가결 / 거부 부결",
    scales: { 천: 1e3, 만: 1e4, 억: 1e8 },
    units: "% 퍼센트,",
    bounds: ", , 최소, 약",
    days: "오늘 어제 내일 월요일 화요일 수요일 목요일 금요일 토요일 일요일",
  },
});
