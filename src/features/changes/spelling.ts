// English typos and regional spellings. One letter often makes another word, as in "trail" and "trial" or "statue" and
// "statute", so only the few slips that hardly ever do are let pass.

/** Each rewrites the spellings of one word to a common form, which need not be right. */
const RESPELLINGS: [RegExp, string][] = [
  [/(?<=.{3})our/, "or"],
  [/(?<=.{3}[iy])s(?=e|ing|ation)/, "z"],
  [/(?<=cent|met|lit|theat|fib|calib)re(?=s?$)/, "er"],
  [/(?<=lic|def|off|pret)ence/, "ense"],
  [/(?<=.{3}log)ue(?=s?$)/, ""],
  [/(?<=c)ie/, "ei"],
];

export function isRespelling(one: string, other: string): boolean {
  if (!/^[a-z]{5,30} [a-z]{5,30}$/.test(`${one} ${other}`)) return false;
  const common = (word: string) => RESPELLINGS.reduce((form, rule) => form.replace(...rule), word);
  return common(one) === common(other);
}
