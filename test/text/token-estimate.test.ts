import { countTokens as cl100k } from "gpt-tokenizer/encoding/cl100k_base";
import { countTokens as o200k } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { estimateTokens } from "../../src/text/token-estimate.js";

test.each([
  "The harbour authority said that the ferry would not sail before Thursday.",
  "Die Hafenbehörde erklärte, die Fähre werde frühestens am Donnerstag auslaufen.",
  "La autoridad portuaria señaló que el transbordador no zarpará antes del jueves.",
  "Управление порта сообщило, что паром не выйдет в море раньше четверга.",
  "قالت هيئة الميناء إن العبّارة لن تبحر قبل يوم الخميس.",
  "बंदरगाह प्राधिकरण ने कहा कि नौका गुरुवार से पहले नहीं चलेगी।",
  "港务局表示，渡轮在星期四之前不会起航。",
  "การท่าเรือแจ้งว่าเรือข้ามฟากจะไม่ออกก่อนวันพฤหัสบดี",
  "港湾局によると、フェリーは木曜日まで出航しない。",
  "항만청은 여객선이 목요일 전에는 출항하지 않는다고 밝혔다.",
  "ბორანი ხუთშაბათამდე არ გავა. 🚢⚓",
  "Q3 EBITDA: $1,204.5M (+7.2% YoY), see https://example.com/r?id=9f3A.",
])("the estimate errs high, but not wildly: %s", (text) => {
  const real = Math.max(cl100k(text), o200k(text));
  expect(estimateTokens(text)).toBeGreaterThanOrEqual(real);
  expect(estimateTokens(text)).toBeLessThanOrEqual(2.5 * real);
});
