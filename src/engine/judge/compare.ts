import type { Verdict } from "../../task/types.js";
import { type Alignment, align } from "./align.js";
import type { Claim, Part } from "./claim.js";
import { isRounding } from "./figures.js";
import type { Grammar } from "./grammar.js";
import { holds } from "./holds.js";

/** The cosine from which two claims are a near match. */
const NEAR = 0.7;
/** Short sentences reach that cosine by chance, so they must share this many words or all. */
const LEAST_SHARED = 4;
/** The share of the aligned words that an update may add or drop besides. */
const SLACK = 1 / 3;
/** Sentences that are the same but for this many swapped words are about different things. */
const SWAPS = 2;
/** A sentence with a pronoun needs this many aligned words to be known for the same fact. */
const PRONOUN_CONTEXT = 7;
/** With fewer aligned words than this, even the stop words must agree. */
const FIRM_CONTEXT = 4;

/**
 * What `later` is to someone who has read `earlier`. Between two `versions` of one document, a swapped name
 * or date is a change; elsewhere it means another subject.
 */
export function compare(earlier: Claim, later: Claim, grammar: Grammar, versions = false): Verdict {
  if (holds(earlier, later, grammar)) return "repeat";
  const alignment = align(earlier.parts, later.parts);
  if (!earlier.isQuestion && !later.isQuestion && isUpdate(alignment, grammar, versions)) return "changed";
  return isNear(earlier, later, grammar) && !differs(earlier, later, alignment, grammar) ? "restated" : "new";
}

const isContent = (part: Part) => !part.isSlight;
const isMood = ({ kind }: Part) =>
  kind === "modal" || kind === "hedge" || kind === "denial" || kind === "qualifier";
const isNegation = ({ kind }: Part) => kind === "negation";
const isLabel = ({ kind }: Part) => kind === "name" || kind === "date";

/** Whether the sentences are the same statement but for a figure, a negation or an opposite. */
function isUpdate({ pairs, edits }: Alignment, grammar: Grammar, versions: boolean): boolean {
  let [values, flips, slack, context] = [0, 0, 0, 0];
  let hasPronoun = false;
  let retied = false;
  // "Three were boarded" does not say three of what.
  let isLoose =
    pairs[0]?.[0].kind === "figure" && Boolean(pairs[1]?.[0].tie) && edits.length + pairs.length > 2;
  // An added conversion, as in "3 miles (5 km)", can push a figure out of line.
  const moved = new Set(edits.flatMap(({ before, after }) => [...before, ...after].map(({ key }) => key)));
  for (const [before, after] of pairs) {
    const [a, b] = [before.figure, after.figure];
    if (a && b && before.key !== after.key) {
      if (a.unit !== b.unit || (before.tie !== after.tie && before.tie && after.tie)) return false;
      if (!isRounding(a, b) && !moved.has(before.key) && !moved.has(after.key)) values++;
    } else if (a && b && /^(<[>≥]|[>≥]<)$/.test(a.bound + b.bound)) flips++;
    else if (isContent(before)) context++;
    if (before.tie !== after.tie) {
      if (grammar.areOpposites(lastWord(before.tie), lastWord(after.tie))) flips++;
      else if (
        before.tie &&
        after.tie &&
        grammar.dateTies.has(before.tie) !== grammar.dateTies.has(after.tie)
      )
        retied = true;
      else
        isLoose ||=
          before.tie !== "" &&
          after.tie !== "" &&
          before.kind !== "figure" &&
          lastWord(before.tie) !== lastWord(after.tie);
    }
    hasPronoun ||= before.kind === "word" && grammar.pronouns.has(before.key);
  }

  for (const edit of edits) {
    const negations = [...edit.before, ...edit.after].filter(isNegation).length;
    let [before, after] = [edit.before, edit.after].map((parts) => parts.filter((part) => !isNegation(part)));
    const isAside = edit.atEdge && negations > 0 && before.length + after.length > 1;
    if (isAside) return false;
    const [opposed] = before.flatMap((a) =>
      after.filter((b) => areOpposed(a, b, grammar)).map((b) => [a, b]),
    );
    if (opposed) {
      flips++;
      [before, after] = [before, after].map((parts) => parts.filter((part) => !opposed.includes(part)));
    }
    const rest = [...before, ...after];
    // "No homes" becomes "three homes".
    if (negations === 1 && rest.length === 1 && rest[0].kind === "figure") {
      values++;
      continue;
    }
    flips += negations;
    if (rest.some(isMood)) return false;
    isLoose ||= rest.some(({ key, isSlight }) => isSlight && !grammar.timeAdverbs.has(key));
    const [dropped, added] = [before, after].map((parts) =>
      parts.filter((part) => isContent(part) || grammar.distinguishers.has(part.key)),
    );
    if (dropped.length > 0 && added.length > 0) {
      if (versions && dropped.every(isLabel) && added.every(isLabel)) values++;
      else if (!areSynonymous(dropped, added, grammar)) return false;
    } else {
      const extra = [...dropped, ...added];
      if (extra.some((part) => tellsApart(part, grammar))) return false;
      // A word more beside a negation or an opposite may be what is negated.
      if (extra.length > 0 && (negations > 0 || opposed)) return false;
      slack += extra.length;
    }
  }
  if (
    retied ||
    (isLoose && context < FIRM_CONTEXT) ||
    // "We know" could be about anything.
    context < (hasPronoun ? PRONOUN_CONTEXT : pairs[0]?.[0].isSlight ? 2 : 1) ||
    slack > SLACK * context
  )
    return false;
  // A new direction with all new figures is another day's trading, not a correction.
  if (flips > 0 && values > 1) return false;
  return values > 0 || flips % 2 === 1;
}

function lastWord(tie: string): string {
  return tie.slice(tie.lastIndexOf(" ") + 1);
}

function areOpposed(a: Part, b: Part, grammar: Grammar): boolean {
  return a.kind !== "name" && b.kind !== "name" && grammar.areOpposites(a.word, b.word);
}

function areSynonymous(before: Part[], after: Part[], grammar: Grammar): boolean {
  return (
    before.length === after.length && before.every(({ key }, i) => grammar.areSynonyms(key, after[i].key))
  );
}

function tellsApart(part: Part, grammar: Grammar): boolean {
  return isLabel(part) || grammar.distinguishers.has(part.key);
}

function isNear(a: Claim, b: Claim, grammar: Grammar): boolean {
  const [first, second] = [a, b].map(({ parts }) => [
    ...new Set(parts.filter(isContent).map(({ key }) => key)),
  ]);
  const shared = first.filter(
    (key) => b.keys.has(key) || second.some((other) => grammar.areSynonyms(key, other)),
  ).length;
  const enough = Math.max(1, Math.min(LEAST_SHARED, first.length, second.length));
  return shared >= enough && shared >= NEAR * Math.sqrt(first.length * second.length);
}

/** Whether a near match shows a sign of being about something else, or of saying something else about it. */
function differs(earlier: Claim, later: Claim, { pairs, edits }: Alignment, grammar: Grammar): boolean {
  const dropped = earlier.parts.filter(({ key }) => !later.keys.has(key));
  const added = later.parts.filter(({ key }) => !earlier.keys.has(key));
  const isRough = ({ figure }: Part) =>
    dropped.some((part) => figure && part.figure && isRounding(part.figure, figure));
  if (added.some((part) => part.kind === "figure" && !isRough(part))) return true;
  if ([dropped, added].every((parts) => parts.some((part) => tellsApart(part, grammar)))) return true;
  if (dropped.some((a) => added.some((b) => areOpposed(a, b, grammar)))) return true;
  const count = (test: (part: Part) => boolean) =>
    later.parts.filter(test).length - earlier.parts.filter(test).length;
  if (earlier.isQuestion !== later.isQuestion || count(isNegation) !== 0 || count(isMood) !== 0) return true;

  // In the same frame of words, what was swapped is the point.
  if (
    edits.length > SWAPS ||
    edits.some(
      ({ before, after }) =>
        before.length === 0 || after.length === 0 || before.length + after.length > 2 * SWAPS,
    )
  )
    return false;
  if (edits.length > 0) return edits.some(({ before, after }) => !areSynonymous(before, after, grammar));
  return pairs.some(
    ([a, b]) =>
      a.tie !== b.tie ||
      a.tense !== b.tense ||
      (!isRough(b) && (a.key !== b.key || a.figure?.bound !== b.figure?.bound)),
  );
}
