import type { Claim, Part } from "./claim.js";
import type { Grammar } from "./grammar.js";

/** Sentences that repeat one word many times could be matched in very many ways. The search gives up after this many steps a part. */
const STEPS = 8;

/** Whether `whole` says all that `claim` says: part for part, in the same roles, and with no doubt cast on it. */
export function holds(whole: Claim, claim: Claim, grammar: Grammar): boolean {
  const { parts } = claim;
  if (whole.isQuestion !== claim.isQuestion || parts.length === 0) return false;
  if (!parts.every(({ key }) => whole.keys.has(key))) return false;
  const { foreign, isReordering } = grammar.words;
  // A word that the lists do not cover may be a negation, so that none can be left out of a repeat.
  if (whole.parts.length !== parts.length && whole.parts.some(({ word }) => foreign?.test(word) ?? true))
    return false;
  if (isReordering?.(whole.parts, parts)) return true;

  // A word or two can be found scattered in many a sentence, so the less a claim has, the less it may skip.
  const content = parts.filter(({ isSlight }) => !isSlight).length;
  if (content < 2 && whole.parts.length > parts.length + 1) return false;

  const used = whole.parts.map(() => false);
  let steps = STEPS * parts.length;
  const place = (next: number, last: number): boolean => {
    if (next === parts.length) return isUnqualified(whole.parts, used);
    const part = parts[next];
    for (let offset = 1; offset <= used.length; offset++) {
      const at = (last + offset) % used.length;
      const other = whole.parts[at];
      if (used[at] || other.key !== part.key || !agrees(other, part, next === 0)) continue;
      // In "the man who attacked the mayor died", the mayor is no subject.
      const verb = whole.parts[at - 1];
      if (next === 0 && at > 1 && !other.opens && verb.opens && verb.tense) continue;
      // Two verbs of one subject may change places.
      const resumes = part.opens && other.tense !== "" && used[at - 1];
      if (next > 0 && !resumes && !mayFollow(whole.parts, last, at, part)) continue;
      if (steps-- <= 0) return false;
      used[at] = true;
      if (place(next + 1, at)) return true;
      used[at] = false;
    }
    return false;
  };
  return place(0, -1);
}

function agrees(known: Part, part: Part, isFirst: boolean): boolean {
  if (known.tense !== part.tense || known.isPossessive !== part.isPossessive) return false;
  const [bound, knownBound] = [part.figure?.bound ?? "", known.figure?.bound ?? ""];
  if (bound !== knownBound && (/[<>]/.test(bound + knownBound) || bound === "≥")) return false;
  if (part.tie) return part.tie === known.phraseTie;
  if (isFirst) return known.phraseTie === "" || known.isSubordinate;
  return known.tie === "";
}

/** Words may be left out, and clauses and phrases may move, but a word may not join another clause or change sides. */
function mayFollow(known: readonly Part[], from: number, to: number, part: Part): boolean {
  const [last, next] = [known[from], known[to]];
  if (to === from + 1) return true;
  if (next.opens) {
    // One subject may have two verbs, but "arrested a man, and a woman fled" arrests no woman.
    const isVerb = next.tense !== "" || next.tie !== "" || next.kind === "modal";
    const endsPhrase = known[from + 1]?.opens !== false;
    if (part.opens || endsPhrase || to < from || (isVerb && next.clause === last.clause + 1)) return true;
  }
  // "Quill said that Marsh resigned" does not say that Quill did.
  if (
    known
      .slice(from + 1, to)
      .some(({ opens, kind, clause }) => opens && kind === "name" && clause === next.clause)
  )
    return false;
  const sameClause = last.clause === next.clause;
  if (sameClause && (to > from || part.tie !== "" || part.kind === "date")) return true;
  // A date that stands as a clause of its own may be put anywhere.
  return last.kind === "date" && last.opens && known[from + 1]?.clause !== last.clause && part.tie !== "";
}

/** Whether nothing that was left out denies or weakens what was kept. */
function isUnqualified(known: readonly Part[], used: readonly boolean[]): boolean {
  return known.every(({ kind, clause, passage }, at) => {
    // "No serious injuries" does not say "no injuries".
    if (used[at]) {
      const gap = used.indexOf(false, at);
      return kind !== "negation" || gap < 0 || known[used.indexOf(true, gap)]?.clause !== clause;
    }
    if (kind === "denial") return false;
    if (kind === "qualifier") return !used[at + 1];
    if (kind !== "negation" && kind !== "hedge" && kind !== "modal") return true;
    const reaches = (other: Part, place: number) =>
      other.clause === clause
        ? place > at || kind !== "modal"
        : kind !== "modal" && place > at && other.passage === passage;
    return !known.some((other, place) => used[place] && reaches(other, place));
  });
}
