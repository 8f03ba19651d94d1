import { expect, test } from "vitest";
import { detectLanguage } from "../../src/text/detect.js";
import { PROSE, UPDATES } from "../languages/stories.js";

test.each(Object.keys(PROSE))("detects %s", (code) => {
  expect(detectLanguage([{ text: PROSE[code].replaceAll("|", "") }])).toBe(code);
  expect(detectLanguage(UPDATES[code].map(({ read }) => read))).toBe(code);
});

test.each([
  ["pt", "Vinte pessoas ficaram feridas. O governo vai reparar a ponte em maio."],
  ["es", "Pedro de la Rosa llegó ayer a Santiago de Chile con su equipo."],
  ["pl", "Rannych zostało 20 osób. Rząd naprawi most."],
  ["da", "Broen blev lukket efter stormen, men den skal åbne igen på mandag, siger politiet."],
  ["uk", "Міст закрили після повені, але його відкриють у понеділок."],
  ["fa", "پل پس از سیل بسته شد و پلیس گفت که دوشنبه باز می شود."],
  ["el", "Η γέφυρα έκλεισε μετά την πλημμύρα."],
  ["zh", "苹果公司今天发布了新款 iPhone 和 MacBook。"],
])("detects %s in %s", (code, text) => {
  expect(detectLanguage([text])).toBe(code);
});

test.each([
  "",
  "12 34",
  "We refund within 14 days. You may cancel at any time. We refund within 60 days. You may cancel at any time.",
  "Dam fails.",
  "Send us an e-mail.",
  "EMPIRE, La. (AP) --",
  "- milk\n- pasta\n- salsa\n- tomato\n- banana",
  "Fix parser\nAdd tests\nUpdate docs\nRemove lodash",
  "ERROR db timeout\nWARN retry 3\nINFO server start",
  "José Núñez wins Málaga marathon",
  "Luiz Inácio Lula da Silva met Ursula von der Leyen in Rio de Janeiro on Monday.",
  "Oscar de la Renta opens a café in Rio de Janeiro",
  "Dam in Puerto de la Cruz is at risk, mayor says.",
  "Los Angeles, San Diego, Las Vegas, El Paso",
  "Police evacuated 40 homes on Monday.",
  "The sign said 出口, and the crowd left.",
])("takes %j for English", (text) => {
  expect(detectLanguage([text])).toBe("en");
});
