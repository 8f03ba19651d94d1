// Finds the sentences that would read badly in a summary. A false alarm hides news, so doubt means no flaw.
import { mark, release } from "../arena";
import { Ints, newInts, newVector, Vector } from "../slice";
import { BLANK, DIGIT, SPACE, UPPER } from "../text/characters";
import { Phrase } from "../text/lists";
import { countOf, findOneOf, has, hasOneOf, is, isOneOf, skip } from "../text/passage";
import { CAPITAL, FIGURE, STOP } from "../text/tokens";
import { Fragments } from "./fragments";
import { Kind, Outline } from "./outline";
import { LEANING_WEIGHTS, UNFIT_WEIGHTS } from "./sign-weights";
import { bit, PASTED, REFERS_BACK, Sign, Signs } from "./signs";

/** What keeps a sentence from standing alone in a summary, from the least grave. */
export enum Flaw {
  None,
  /** It more likely than not needs an earlier sentence, as one that opens with "He" does. */
  Leaning,
  /** A row in a document that is mostly table, or that may have been read before. */
  TableRow,
  Fragment,
  /** A title, heading, caption, footnote or code. */
  NotProse,
  /** A byline, reference, menu or notice. */
  Furniture,
}

/** The lists that are not sought at every word. */
const NOT_INSIDE: i32 =
  Phrase.notices |
  Phrase.credits |
  Phrase.pointsBack |
  Phrase.keyHeadings |
  Phrase.closingHeadings |
  Phrase.findings;
/** A byline or time stamp has at most this many words in lower case, such as "staff writer". */
const LABEL_WORDS: i32 = 2;
/** In characters. */
const LONGEST_CREDIT: i32 = 84;

/** With this chance of being unfit, what tops a report is taken for its headline or caption. */
const SURELY_UNFIT: f64 = 0.5;
/** The signs of a headline that the splitter has cut from the lead. */
const HEADS: i32 = (1 << Sign.First) | (1 << Sign.Unstopped);
/** A caption stands within this many sentences of the top. Further down, a credit may follow the report itself. */
const CAPTION_REACH: i32 = 3;

/**
 * Gives each current sentence its flaw, when first asked. Rules find what form makes certain. The rest is weighed by a
 * fitted model with three outcomes: it stands alone, it leans on an earlier sentence, or it is unfit even with that.
 */
@unmanaged
export class Flaws {
  private readonly found: Ints;
  /** The model's chances, once `of` has been asked. Both are 0 where it has no say. */
  readonly leaning: Vector;
  readonly unfit: Vector;
  readonly signs: Ints;
  private readonly fragments: Fragments;
  private readonly reader: Signs;
  private readonly rowsCount: bool;

  constructor(
    readonly outline: Outline,
    /** The published methods see no flaw when the guards are off. */
    isStrict: bool,
  ) {
    let rows = 0;
    for (let s = 0; s < outline.count; s++) rows += i32(outline.kind[s] === Kind.TableRow);
    this.found = newInts(outline.count).fill(isStrict ? -1 : Flaw.None);
    this.leaning = newVector(outline.count);
    this.unfit = newVector(outline.count);
    this.signs = newInts(outline.count);
    this.fragments = new Fragments(outline);
    this.reader = new Signs(outline);
    this.rowsCount = outline.first > 0 || rows > outline.prose.length;
  }

  of(s: i32): Flaw {
    if (this.found[s] < 0) this.found[s] = this.find(s);
    return this.found[s];
  }

  private find(s: i32): Flaw {
    const kind = this.outline.kind[s];
    if (kind >= Kind.Reference) return Flaw.Furniture;
    if (kind === Kind.TableRow) return this.rowsCount ? Flaw.TableRow : Flaw.Fragment;
    const outline = this.outline;
    const scratch = mark();
    const lists = newInts(outline.corpus.tokens.size(outline.first + s));
    const opening = outline.opening(s);
    outline.open(s);
    let flaw = this.byRule(s, opening, outline.phrasesIn(s, ~NOT_INSIDE, lists));
    if (!outline.isProse(s)) flaw = max(flaw, Flaw.NotProse);
    // Speech opens with "But" and "I" anyway.
    if (flaw === Flaw.None && !this.fragments.isTranscript(s))
      flaw = this.byModel(s, this.reader.of(s, lists, opening));
    release(scratch);
    return flaw;
  }

  private byRule(s: i32, opening: i32, inside: i32): Flaw {
    const outline = this.outline;
    if (opening & (Phrase.notices | Phrase.credits) || inside & Phrase.mentions || this.looksLikeFurniture(s))
      return Flaw.Furniture;
    if (inside & Phrase.labels && !(inside & Phrase.verbs) && this.isLabel(s)) {
      if (opening & Phrase.labels) return Flaw.Furniture;
      // A date above the text is the document's own.
      if (outline.position[s] === 0 && outline.after(s) >= 0) return Flaw.Fragment;
    }
    if (this.isCredited(s)) return Flaw.Furniture;
    if (inside & Phrase.pointsAway || (inside & Phrase.introductions && this.precedesExhibit(s)))
      return Flaw.Fragment;
    return this.fragments.isFragment(s, (inside & Phrase.verbs) !== 0) ? Flaw.Fragment : Flaw.None;
  }

  private byModel(s: i32, signs: i32): Flaw {
    const leaning = oddsOf(signs, LEANING_WEIGHTS);
    const unfit = oddsOf(signs, UNFIT_WEIGHTS);
    this.signs[s] = signs;
    this.leaning[s] = leaning / (1 + leaning + unfit);
    this.unfit[s] = unfit / (1 + leaning + unfit);
    const isFollowedInLine = is(this.outline.end(s), BLANK) && is(this.outline.end(s) + 1, UPPER);
    const isHeadline = isFollowedInLine && (signs & HEADS) === HEADS;
    const isSuspect =
      isHeadline ||
      ((signs & bit(Sign.Top)) !== 0 && (this.outline.hasManyReports || (signs & PASTED) !== 0));
    if (isSuspect && this.unfit[s] >= SURELY_UNFIT) return Flaw.Fragment;
    if (leaning <= 1 || !(signs & REFERS_BACK)) return Flaw.None;
    return this.addsNothing(s) ? Flaw.Fragment : Flaw.Leaning;
  }

  /** Whether its one content word is from the sentence before, as in "He said that about the ferry too." */
  private addsNothing(s: i32): bool {
    const corpus = this.outline.corpus;
    const i = this.outline.first + s;
    if (corpus.terms.size(i) !== 1 || this.outline.before(s) < 0) return false;
    return corpus.earlierPosting[corpus.terms.start(i)] >= corpus.terms.start(i - 1);
  }

  /** Whether it is the caption above a photograph's credit. */
  private isCredited(s: i32): bool {
    const outline = this.outline;
    const d = outline.document[s];
    const isAtHead = s < outline.documentStart(d) + CAPTION_REACH || outline.position[s] <= 1;
    return (
      isAtHead && s + 2 < outline.documentStart(d + 1) && (outline.opening(s + 1) & Phrase.credits) !== 0
    );
  }

  /** In any language: a copyright line, a menu, a bare address or a credit such as "(Ann Holt/Wire)". */
  private looksLikeFurniture(s: i32): bool {
    const start = this.outline.start(s);
    const end = this.outline.end(s);
    const copyright = findOneOf(start, end, "©");
    if (copyright === start || (copyright < end && is(skip(copyright + 1, SPACE, 2), DIGIT))) return true;
    if (isOneOf(end - 1, "»") && is(end - 2, SPACE) && !hasOneOf(start, end, "«")) return true;
    if (countOf(start, end, "|") >= 2 && !has(start, end, DIGIT)) return true;
    const isCredit = isOneOf(start, "(") && isOneOf(end - 1, ")") && end - start < LONGEST_CREDIT;
    return hasOneOf(start, end, "/") && (isCredit || (!has(start, end, SPACE) && hasOneOf(start, end, ".")));
  }

  /** Whether it is names and figures with no stop, as "By Ann Holt" is and "By Friday the river fell." is not. */
  private isLabel(s: i32): bool {
    const outline = this.outline;
    const tokens = outline.corpus.tokens;
    let plain = 0;
    for (let k = tokens.start(outline.first + s); k < tokens.end(outline.first + s); k++)
      plain += i32((tokens.items[k] & (STOP | CAPITAL | FIGURE)) === 0);
    if (outline.kind[s] === Kind.ListItem) return false;
    return plain === 0 || (plain <= LABEL_WORDS && !outline.hasStop(s));
  }

  /** Whether code, a table or a list comes next. */
  private precedesExhibit(s: i32): bool {
    const outline = this.outline;
    const next = outline.after(s);
    const kind = next < 0 ? Kind.Unknown : outline.kind[next];
    return (
      kind !== outline.kind[s] && (kind === Kind.Code || kind === Kind.TableRow || kind === Kind.ListItem)
    );
  }
}

/** Against standing alone. */
function oddsOf(signs: i32, weights: StaticArray<f64>): f64 {
  let sum = 0.0;
  for (let rest = signs; rest !== 0; rest &= rest - 1) sum += weights[ctz(rest)];
  return NativeMath.exp(sum);
}

/** For fitting and tests: every current sentence's flaw, or its signs, which are 0 where a rule decides. */
export function flawsOf(outline: Outline, givesSigns: bool): Ints {
  const flaws = new Flaws(outline, true);
  const all = newInts(outline.count);
  for (let s = 0; s < all.length; s++) all[s] = flaws.of(s);
  return givesSigns ? flaws.signs : all;
}
