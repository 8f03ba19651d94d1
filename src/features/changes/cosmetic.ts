// The closed list of edits that change no meaning: see docs/changes.md. Whatever is not sure to be on it is a change.
import type { ClaimWords } from "../../languages/claim-words.js";
import type { LanguagePack } from "../../languages/full-pack.js";
import { anyOf, words } from "../../languages/lists.js";
import { groupBy } from "../../task/group-by.js";
import { memoize } from "../../task/memoize.js";
import { isRespelling } from "./spelling.js";
import type { Versions } from "./versions.js";

const TOKEN = /\d+(?:[.,]\d+)*|[\p{L}\p{M}]+|\S/gu;
/** The digits that a product of two numbers keeps exactly. */
const PRECISION = 15;

const phrases = (...lists: (string | undefined)[]) =>
  words(lists.join(" ").replace(/[,:]/g, " ")).map((entry) => entry.replaceAll("_", " "));

const wordingOf = memoize(({ claims = {} }: LanguagePack) => {
  const percent = phrases(claims.units?.split(",").find((group) => group.includes("%")) ?? "%");
  return {
    isReading: readingTest(claims),
    percentSign: new RegExp(`${anyOf(percent)}(?!\\p{L})`, "gu"),
    references: words(claims.references),
  };
});

/** Gives the test of whether an edit is cosmetic. Renumbering goes by the sentences that are paired by now. */
export function cosmeticTest(versions: Versions): (old: number, fresh: number) => boolean {
  const { corpus, forms } = versions;
  const { claims = {}, code } = corpus.language.pack;
  const { isReading, percentSign, references } = wordingOf(corpus.language.pack);
  const numbered = groupBy(versions.numbers.keys(), (sentence) => versions.numbers[sentence]);
  return (old, fresh) => {
    if (corpus.workspace.core.isSameWording(corpus.pointer, old, fresh)) return true;
    const kind = versions.kinds[fresh];
    if (kind === "code") return false;
    // In a price plan, "10,000 views" is an allowance. It is an item or a cell there, or else a round number.
    const isAllowance =
      kind === "list-item" ||
      kind === "table-row" ||
      [old, fresh].every((one) => /\d0 \D*$/.test(forms[one]));
    if ([old, fresh].every((one) => isReading(forms[one], isAllowance))) return true;

    const [before, after] = [old, fresh].map((sentence) =>
      tokensOf(forms[sentence].replace(percentSign, "%"), claims),
    );
    const texts = [corpus.text(old), corpus.text(fresh)];
    return (
      before.length === after.length &&
      before.every((token, k) => {
        if (token === after[k]) return true;
        const isOwnNumber = k === 0 && (kind === "heading" || /^\d+\.[\d.]+ \p{Lu}/u.test(texts[0]));
        const isReference = references.includes(before[k - 1]?.toLowerCase().replace(/s$/, ""));
        if (isOwnNumber || isReference) return isRenumbered(versions, numbered, token, after[k]);
        // The form has lost a first capital, which may be a name's.
        return code === "en" && texts[0].includes(token) && isRespelling(corpus, token, after[k]);
      })
    );
  };
}

/** A form's words, signs and numbers. Each number is in plain digits, however it was spelled. */
function tokensOf(form: string, claims: Partial<ClaimWords>): string[] {
  const { numbers = {}, scales = {}, hasDecimalComma } = claims;
  const written = form.match(TOKEN) ?? [];
  const grouped = hasDecimalComma ? /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/ : /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
  const valueIn = (list: Record<string, number>, word = "") =>
    Object.hasOwn(list, word) ? list[word] : undefined;
  const tokens: string[] = [];
  for (let at = 0; at < written.length; ) {
    let token = written[at++];
    if (grouped.test(token)) token = token.replaceAll(hasDecimalComma ? "." : ",", "");
    // "$5.00" is "$5", but version 3.10 is not 3.1.
    if (/\p{Sc}/u.test(written[at - 2]) || written[at] === "%") token = token.replace(/\.00?$/, "");
    const isSpelled = valueIn(numbers, token) !== undefined;
    let [total, part] = [
      0,
      valueIn(numbers, token) ?? Number(hasDecimalComma ? token.replace(",", ".") : token),
    ];
    const first = at;
    for (; !Number.isNaN(part); at++) {
      // The "m" of "5 m" may be a unit.
      const scale = written[at]?.length > 1 ? valueIn(scales, written[at]) : undefined;
      const isJoined = written[at] === "-" || words(claims.numberJoiners).includes(written[at]);
      const next = isSpelled ? valueIn(numbers, written[at + Number(isJoined)]) : undefined;
      if (scale) [total, part] = scale < 1000 ? [total, part * scale] : [total + part * scale, 0];
      // "Twenty-one" is one number, and "two-three" two.
      else if (next && total + part > next && part % 10 ** String(next).length === 0) {
        part += next;
        at += Number(isJoined);
      } else break;
    }
    tokens.push(isSpelled || at > first ? String(Number((total + part).toPrecision(PRECISION))) : token);
  }
  return tokens;
}

/** Whether a line is only a clock or a counter: "Updated 5m ago", "1,204 views". */
function readingTest(claims: Partial<ClaimWords>): (form: string, clockOnly: boolean) => boolean {
  const test = (cues: string[], others: string[]) => {
    const known = new Set(words([...cues, ...others].join(" ")));
    return (form: string) =>
      cues.some((cue) => form.includes(cue)) &&
      !/[\p{So}\p{Sc}]/u.test(form) &&
      (form.match(/\p{L}{2,}/gu) ?? []).every((word) => known.has(word));
  };
  const { counters, stamps, relativeTimes, months, days, clocks, prepositions } = claims;
  const isCounter = test(phrases(counters), []);
  const isClock = test(phrases(stamps, relativeTimes), phrases(counters, months, days, clocks, prepositions));
  return (form, clockOnly) => isClock(form.toLowerCase()) || (!clockOnly && isCounter(form.toLowerCase()));
}

/** Whether a part that had one number has the other now, because some part before it came or went. */
function isRenumbered(
  versions: Versions,
  numbered: Map<string | undefined, number[]>,
  before: string,
  after: string,
): boolean {
  const { numbers, partners } = versions;
  const [from, to] = [before, after].map((number) => numbered.get(number) ?? []);
  const isShift = from.some((one) => !versions.isOld(one)) || to.some((one) => versions.isOld(one));
  if (isShift && from.some((one) => versions.isOld(one) && numbers[partners[one]] === after)) return true;
  // "4.2" goes to "5.2" with "4".
  const [, outer, part] = /^(.+)(\.\d+)$/.exec(before) ?? [];
  return (
    Boolean(part && after.endsWith(part)) &&
    isRenumbered(versions, numbered, outer, after.slice(0, -part.length))
  );
}
