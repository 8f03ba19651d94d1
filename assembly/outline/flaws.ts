// Finds the sentences that would read badly in a summary. A false alarm hides news, so doubt means no flaw.
import { Ints, newInts } from "../slice";
import { CLOSER, classOf, DIGIT, LOWER, SPACE, UPPER } from "../text/characters";
import { has, hasOneOf, is, isOneOf, skip, skipBack, text } from "../text/passage";
import { CAPITAL, FIGURE, STOP } from "../text/tokens";
import { Fragments } from "./fragments";
import { Kind, Outline } from "./outline";
import {
  CREDIT,
  INTRODUCES,
  LABEL,
  MENTION,
  NOTICE,
  POINTS_AWAY,
  POINTS_BACK,
  STANDS_ALONE,
  UNNAMED_SPEAKER,
  VERB,
} from "./phrases";
import { isCredited, isWireDebris, topsOneOfMany } from "./wire-copy";

/** What keeps a sentence from standing alone in a summary, from the least grave. */
export enum Flaw {
  None,
  /** It opens with "He" or "However", and so needs the sentence before it. */
  Leaning,
  /** A row in a document that is mostly table, or that may have been read before. */
  TableRow,
  Fragment,
  /** A title, heading, caption, footnote or code. */
  NotProse,
  /** A byline, reference, menu or notice. */
  Furniture,
}

/** How closely sentences are looked at. The published methods go by the blocks alone, and without guards by nothing. */
export enum Scrutiny {
  None,
  Blocks,
  Wording,
}

/** The phrases that count anywhere in a sentence. The others must open it. */
const SOUGHT_INSIDE: i32 = MENTION | LABEL | VERB | POINTS_AWAY | INTRODUCES | UNNAMED_SPEAKER;
/** A byline or time stamp has at most this many words in lower case, such as "staff writer". */
const LABEL_WORDS: i32 = 2;

/** Gives each current sentence its flaw, when first asked. */
@unmanaged
export class Flaws {
  private readonly found: Ints;
  private readonly fragments: Fragments;
  private readonly rowsCount: bool;

  constructor(
    readonly outline: Outline,
    private readonly scrutiny: Scrutiny,
  ) {
    let rows = 0;
    for (let s = 0; s < outline.count; s++) rows += i32(outline.kind[s] === Kind.TableRow);
    this.found = newInts(outline.count).fill(-1);
    this.fragments = new Fragments(outline);
    this.rowsCount = outline.first > 0 || rows > outline.prose.length;
  }

  of(s: i32): Flaw {
    if (this.found[s] < 0) this.found[s] = this.find(s);
    return this.found[s];
  }

  private find(s: i32): Flaw {
    if (this.scrutiny === Scrutiny.None) return Flaw.None;
    const kind = this.outline.kind[s];
    if (kind >= Kind.Reference) return Flaw.Furniture;
    if (kind === Kind.TableRow) return this.rowsCount ? Flaw.TableRow : Flaw.Fragment;
    const flaw = this.scrutiny === Scrutiny.Wording ? this.inWording(s) : Flaw.None;
    return this.outline.isProse(s) ? flaw : max(flaw, Flaw.NotProse);
  }

  private inWording(s: i32): Flaw {
    const outline = this.outline;
    const fragments = this.fragments;
    const opening = outline.opening(s);
    const inside = outline.phrasesIn(s, SOUGHT_INSIDE);
    outline.open(s);
    if (opening & (NOTICE | CREDIT) || inside & MENTION || this.looksLikeFurniture(s)) return Flaw.Furniture;
    if (inside & LABEL && !(inside & VERB) && this.isLabel(s)) {
      if (opening & LABEL) return Flaw.Furniture;
      // A date above the text is the document's own.
      if (outline.position[s] === 0 && outline.after(s) >= 0) return Flaw.Fragment;
    }
    if (isCredited(outline, s)) return Flaw.Furniture;
    if (inside & POINTS_AWAY || (inside & INTRODUCES && this.precedesExhibit(s))) return Flaw.Fragment;
    if (isWireDebris(outline, s)) return Flaw.Fragment;
    if (fragments.isFragment(s, (inside & VERB) !== 0)) return Flaw.Fragment;
    if (inside & UNNAMED_SPEAKER && this.hasUnnamedSpeaker(s)) return this.leaning(s);
    if (!(opening & POINTS_BACK) || opening & STANDS_ALONE) return Flaw.None;
    // "IT" is a name where the words beside it are not in capitals.
    const start = outline.start(s);
    if (is(start + 1, UPPER) && has(start, outline.end(s), LOWER)) return Flaw.None;
    // A document's first words have nothing to hang on, unless a report lost its top. Speech opens so anyway.
    if (outline.before(s) < 0) return topsOneOfMany(outline, s) ? Flaw.Leaning : Flaw.None;
    return fragments.isTranscript(s) ? Flaw.None : this.leaning(s);
  }

  /** One that has no word beyond the sentence before it, as "He said so too" has none, is not worth a place. */
  private leaning(s: i32): Flaw {
    const outline = this.outline;
    const corpus = outline.corpus;
    const i = outline.first + s;
    if (outline.before(s) < 0) return Flaw.Leaning;
    for (let k = corpus.terms.start(i); k < corpus.terms.end(i); k++)
      if (corpus.earlierPosting[k] < corpus.terms.start(i - 1)) return Flaw.Leaning;
    return Flaw.Fragment;
  }

  /** In any language: a copyright line, a menu, a bare address or a credit such as "(Ann Holt/Wire)". */
  private looksLikeFurniture(s: i32): bool {
    const start = this.outline.start(s);
    const end = this.outline.end(s);
    let bars = 0;
    let spaces = 0;
    for (let at = start; at < end; at++) {
      const unit = i32(text[at]);
      bars += i32(unit === BAR);
      spaces += i32((classOf(unit) & SPACE) !== 0);
      if (unit !== COPYRIGHT && unit !== CHEVRON) continue;
      if (
        unit === COPYRIGHT
          ? at === start || is(skip(at + 1, SPACE, 2), DIGIT)
          : at === end - 1 && is(at - 1, SPACE) && !hasOneOf(start, at, "«")
      )
        return true;
    }
    if (bars >= 2 && !has(start, end, DIGIT)) return true;
    if (!hasOneOf(start, min(end, start + 48), "/")) return false;
    return (
      (spaces === 0 && hasOneOf(start, end, ".")) ||
      (isOneOf(start, "(") && isOneOf(end - 1, ")") && end - start < 84)
    );
  }

  /** Whether it is names and figures with no stop, as "By Ann Holt" is and "By Friday the river fell." is not. */
  private isLabel(s: i32): bool {
    const outline = this.outline;
    const tokens = outline.corpus.tokens;
    let plain = 0;
    for (let k = tokens.start(outline.first + s); k < tokens.end(outline.first + s); k++)
      plain += i32((tokens.items[k] & (STOP | CAPITAL | FIGURE)) === 0);
    if (outline.kind[s] === Kind.ListItem) return false;
    return plain === 0 || (plain <= LABEL_WORDS && !this.fragments.hasStop(s));
  }

  /** Whether code, a table or a list comes next. */
  private precedesExhibit(s: i32): bool {
    const outline = this.outline;
    const next = outline.after(s);
    if (next < 0 || outline.kind[next] === outline.kind[s]) return false;
    return (
      outline.kind[next] === Kind.Code ||
      outline.kind[next] === Kind.TableRow ||
      outline.kind[next] === Kind.ListItem
    );
  }

  /** Whether "she said" follows a comma or a quotation, where a name would stand. */
  private hasUnnamedSpeaker(s: i32): bool {
    const outline = this.outline;
    const corpus = outline.corpus;
    const end = outline.end(s);
    for (let k = corpus.tokens.start(outline.first + s) + 1; k < corpus.tokens.end(outline.first + s); k++) {
      const at = corpus.tokenStart(k);
      const mark = skipBack(at, SPACE, 4) - 1;
      const followsQuotation = is(mark, CLOSER) && hasOneOf(mark - 2, mark, ",?!");
      const closes =
        isOneOf(mark, ",") && (is(mark - 1, CLOSER) || corpus.tokens.end(outline.first + s) - k <= 2);
      if ((followsQuotation || closes) && outline.phrases.at(at, end, UNNAMED_SPEAKER)) return true;
    }
    return false;
  }
}

const BAR: i32 = 124;
const COPYRIGHT: i32 = 0xa9;
const CHEVRON: i32 = 0xbb;

/** Every current sentence's flaw. */
export function flawsOf(outline: Outline): Ints {
  const flaws = new Flaws(outline, Scrutiny.Wording);
  const all = newInts(outline.count);
  for (let s = 0; s < all.length; s++) all[s] = flaws.of(s);
  return all;
}
