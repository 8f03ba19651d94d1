// Which words of a sentence some earlier ones account for, and how well.
import { Ints, newInts } from "../../slice";
import { Corpus } from "../../text/corpus";
import { Link, linkBetween, NO_ENTRY } from "../../text/thesaurus";
import { isSameFigure } from "../numbers";
import { StatementReader } from "../reader";
import { IDLE, ORDINAL } from "../roles";
import { MOST_WORDS, NAME, NEGATED, QUANTITY, STOP_WORD, Statement, TAG, Word } from "../statement";
import { haveOneRoot, isRespelling } from "./spelling";
import { markVerbs } from "./verbs";

/** How well one word accounts for another, from worst to best. */
export enum Match {
  None,
  /** One implies the other, or they start alike: "tanker" and "ship", "Egypt" and "Egyptian". */
  Loose,
  /** A synonym, or another form: "hurt" and "injured", "won" and "wins". */
  Synonym,
  Same,
}

const MOST_SOURCES: i32 = 10;

export function isSameWord(earlier: Word, later: Word): bool {
  if (earlier.key !== later.key) return false;
  // "A second engineer" is not "two years", and "us" is not "US".
  if (later.roles & ORDINAL && later.kind === TAG && earlier.kind === QUANTITY) return false;
  return later.isNumber
    ? isSameFigure(earlier, later)
    : min(earlier.kind, later.kind) !== STOP_WORD || max(earlier.kind, later.kind) !== NAME;
}

/** Whether it says something by itself, as no stop word and no "then" does. */
export function isContent(word: Word): bool {
  return word.kind !== STOP_WORD && word.roles !== IDLE;
}

@unmanaged
export class Coverage {
  later: Statement = changetype<Statement>(0);
  readonly sources: Ints = newInts(MOST_SOURCES);
  sourceCount: i32 = 0;
  /** The place in `sources` of the one that accounts for most. */
  closest: i32 = 0;

  // By word of the later statement.
  readonly matches: Ints = newInts(MOST_WORDS);
  /** The sources that account for it, as bits. */
  readonly holders: Ints = newInts(MOST_WORDS);
  /** Whether one of them states it as the sentence does, rather than negates it or only plans it. */
  readonly isAsserted: Ints = newInts(MOST_WORDS);

  constructor(
    private readonly corpus: Corpus,
    private readonly reader: StatementReader,
  ) {}

  open(sentence: i32): void {
    this.later = markVerbs(this.corpus, this.reader.later(sentence));
    this.sourceCount = this.closest = 0;
    for (let i = 0; i < this.later.count; i++) this.matches[i] = this.holders[i] = this.isAsserted[i] = 0;
  }

  /** It stays as it is only until the next is asked for. */
  source(place: i32): Statement {
    return markVerbs(this.corpus, this.reader.earlier(this.sources[place]));
  }

  /** Lets one more sentence account for words. */
  add(sentence: i32): void {
    for (let s = 0; s < this.sourceCount; s++) if (this.sources[s] === sentence) return;
    const place = this.sourceCount++;
    this.sources[place] = sentence;
    const source = this.source(place);
    for (let i = 0; i < this.later.count; i++) {
      const word = this.later[i];
      if (!isContent(word)) continue;
      // A word that has been found needs no synonym, unless it is a verb that was found elsewhere.
      const isFound = !word.isNumber && source.has(word.key);
      const needsLinks = !isFound && (word.isVerb || this.matches[i] !== Match.Same);
      for (let j = 0; j < source.count; j++) {
        const other = source[j];
        if (other.key !== word.key && (!needsLinks || other.kind === STOP_WORD)) continue;
        const match = this.match(other, word);
        if (match === Match.None) continue;
        this.matches[i] = max(this.matches[i], match);
        this.holders[i] |= 1 << place;
        if ((!other.isUnreal || word.isUnreal) && !((other.scopes ^ word.scopes) & NEGATED))
          this.isAsserted[i] = 1;
      }
    }
    if (this.countHeld(place) > this.countHeld(this.closest)) this.closest = place;
  }

  match(earlier: Word, later: Word): Match {
    if (isSameWord(earlier, later)) return Match.Same;
    if (max(earlier.kind, later.kind) > NAME || min(earlier.kind, later.kind) === STOP_WORD)
      return Match.None;
    const link = linkBetween(earlier.entry, later.entry);
    if (link === Link.Opposite || areListedOpposites(earlier, later)) return Match.None;
    const text = this.corpus.text;
    const startsAlike = earlier.initials >> 16 === later.initials >> 16;
    if (startsAlike && this.mayBeTypo(earlier, later, link) && isRespelling(text, earlier, later))
      return Match.Same;
    if (link <= Link.Synonym) return Match.Synonym;
    return link === Link.Related || (startsAlike && haveOneRoot(text, earlier, later))
      ? Match.Loose
      : Match.None;
  }

  /** A typo is no word, and what it stands for is one. So "loose" is none for "lose", nor "lactase" for "lactose". */
  private mayBeTypo(a: Word, b: Word, link: Link): bool {
    if (max(a.kind, b.kind) === NAME) return false;
    const isOneUnknown = (a.entry === NO_ENTRY) !== (b.entry === NO_ENTRY);
    return isOneUnknown || link <= Link.Synonym || !this.reader.dictionary.knowsTense;
  }

  /** The number of content words that a source accounts for. */
  countHeld(place: i32): i32 {
    let count = 0;
    for (let i = 0; i < this.later.count; i++) count += (this.holders[i] >> place) & 1;
    return count;
  }

  isInClosest(i: i32): bool {
    return ((this.holders[i] >> this.closest) & 1) !== 0;
  }

  isMissing(i: i32): bool {
    return isContent(this.later[i]) && this.matches[i] === Match.None;
  }

  hasMissingTerm(sentence: i32): bool {
    const terms = this.corpus.terms;
    for (let i = 0; i < this.later.count; i++) {
      if (!this.isMissing(i)) continue;
      for (let k = terms.start(sentence); k < terms.end(sentence); k++)
        if (terms.items[k] === this.later[i].term) return true;
    }
    return false;
  }

  get missingCount(): i32 {
    let count = 0;
    for (let i = 0; i < this.later.count; i++) count += i32(this.isMissing(i));
    return count;
  }
}

/** By the language's pack, which has the opposites of the news: "approve" and "reject". */
export function areListedOpposites(a: Word, b: Word): bool {
  return a.opposite > 1 && a.opposite === (b.opposite ^ 1);
}
