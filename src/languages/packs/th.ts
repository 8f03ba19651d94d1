import { caseless } from "../caseless.js";
import { anyOf, words } from "../lists.js";

/** A space before or after one of these parts two phrases of one sentence. */
const CARRIES_ON = anyOf(
  words("และ หรือ แต่ ซึ่ง โดย เพื่อ เพราะ เนื่องจาก ว่า จึง ทำให้ ที่ ของ กับ ได้แก่ เช่น พร้อม รวมทั้ง"),
);
const LEADS_ON = anyOf(words("ว่า คือ ได้แก่ เช่น และ หรือ ๆ ฯ นาย[ก-์]{2,12}"));

export const th = caseless({
  code: "th",
  stopWords: `การ ความ ของ ที่ ซึ่ง และ หรือ แต่ กับ ใน บน จาก ถึง โดย เพื่อ เพราะ ว่า คือ เป็น อยู่ มี ได้ ให้ จะ ก็ จึง แล้ว ยัง ไป มา นี้ นั้น
    เขา เรา ผม ฉัน ถูก ต้อง อาจ เมื่อ ตาม ด้วย อีก ทุก อย่าง กัน ไว้ กล่าว ครับ ค่ะ นะ ไม่ ๆ`,
  // Thai marks a sentence's end with a space, but also sets off figures and names with one, so both sides must be long.
  breaks: new RegExp(`[^]{12,}?[ก-์] (?<!${LEADS_ON} ) *(?!${CARRIES_ON})(?=[ก-์]{8})`, "y"),
  // Its dots mark abbreviations: "พ.ศ."
  innerStop: /(?<=(?:^|[\s.\d])[ก-์]{1,4})\./y,
  claims: {
    rewrite: (text) => text.replace(/ไม่(?:ได้)?/g, " ไม่ "),
    negations: "ไม่ มิ ไร้",
    opposites: "เปิด / ปิด, เพิ่ม / ลด",
    scales: { พัน: 1e3, หมื่น: 1e4, แสน: 1e5, ล้าน: 1e6 },
    units: "% เปอร์เซ็นต์",
  },
});
