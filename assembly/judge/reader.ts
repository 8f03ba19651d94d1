// Turns a sentence's tokens into a statement: words with their roles, and figures with their values.

import { Slice } from "../slice";
import {
  CLOSER,
  classOf,
  DIGIT,
  LETTER,
  OPENER,
  PAUSE,
  SPACE,
  STOP as STOP_MARK,
  UNSPACED,
  UPPER as UPPER_CASE,
  WORD_PART,
} from "../text/characters";
import { Corpus } from "../text/corpus";
import { Text } from "../text/lasting";
import { BLANK_SPACE, DOT, HYPHEN } from "../text/passage";
import { STOP, termOf, UPPER } from "../text/tokens";
import { Dictionary, extend } from "./dictionary";
import { findDatesAndTags, findNames, markClauses, markVerbs } from "./grammar";
import { IDLE, Role } from "./lists";
import { FigureReader, isDigit } from "./numbers";
import { CONTENT, MOST_WORDS, NAME, STOP_WORD, Statement } from "./statement";

/** Statements that are kept for the next comparison. A power of two. */
const KEPT: i32 = 32;

const FOOTNOTE_DIGITS: i32 = 3;
/** Closing marks and a footnote's may follow a sentence's stop, for up to this many characters. */
const AFTER_STOP: i32 = 6;

const CLOSING_PARENTHESIS: i32 = 0x29;
const CLOSING_BRACKET: i32 = 0x5d;
const CARET: i32 = 0x5e;
const QUESTION_MARK: i32 = 0x3f;

@unmanaged
export class StatementReader {
  readonly text: Text;
  private readonly figures: FigureReader;
  private readonly judged: Statement = new Statement();
  private readonly kept: Slice<Statement> = new Slice<Statement>(KEPT);

  // The sentence being read.
  private statement: Statement;
  private at: i32 = 0;
  private limit: i32 = 0;
  private clause: i32 = 0;

  constructor(
    readonly corpus: Corpus,
    readonly dictionary: Dictionary,
  ) {
    this.text = corpus.text;
    this.figures = new FigureReader(corpus.text, dictionary);
    this.statement = changetype<Statement>(0);
    for (let slot = 0; slot < KEPT; slot++) this.kept[slot] = new Statement();
  }

  /** The sentence that is being judged. It stays as it is until another one is. */
  later(sentence: i32): Statement {
    return this.read(sentence, this.judged);
  }

  /** A sentence to compare it with. The next call may overwrite it. */
  earlier(sentence: i32): Statement {
    return this.read(sentence, this.kept[sentence & (KEPT - 1)]);
  }

  marked(statement: Statement): Statement {
    return markVerbs(this.corpus, this.dictionary, statement);
  }

  /** Whether two sentences have the same terms in the same order. */
  areTwins(a: i32, b: i32): bool {
    const tokens = this.corpus.tokens;
    const size = tokens.size(a);
    if (size !== tokens.size(b)) return false;
    let k = 0;
    while (
      k < size &&
      termOf(tokens.items[tokens.start(a) + k]) === termOf(tokens.items[tokens.start(b) + k])
    )
      k++;
    return k === size;
  }

  private read(sentence: i32, statement: Statement): Statement {
    if (statement.sentence === sentence) return statement;
    const corpus = this.corpus;
    const tokens = corpus.tokens;
    this.statement = statement;
    this.at = corpus.start[sentence];
    this.limit = corpus.end[sentence];
    this.clause = 0;
    statement.sentence = sentence;
    statement.count = statement.signs = 0;
    statement.isMarked = false;
    statement.blank(-1);
    for (let k = tokens.start(sentence); k < tokens.end(sentence); k++) {
      const start = corpus.tokenStart(k);
      // Most words end at the one space before the next, which spares scanning them again.
      const gap = k + 1 < tokens.end(sentence) ? corpus.tokenStart(k + 1) - 1 : start + 1;
      const end =
        this.text[gap] === BLANK_SPACE && classOf(this.text[gap - 1]) & LETTER ? gap : corpus.tokenEnd(k);
      this.readGap(start);
      while (this.at < end && statement.count < MOST_WORDS) this.readWord(tokens.items[k], start, end);
    }
    this.readGap(this.limit);
    statement.blank(statement.count);
    statement.isQuestion = this.text[this.limit - 1] === QUESTION_MARK;
    statement.isHeadline = this.dictionary.knowsTense && !this.endsInStop(corpus.start[sentence]);
    findNames(statement, this.dictionary);
    findDatesAndTags(statement, this.dictionary);
    markClauses(statement, this.text, this.dictionary.knowsTense);
    return statement;
  }

  private endsInStop(start: i32): bool {
    for (let at = this.limit - 1; at >= max(start, this.limit - AFTER_STOP); at--)
      if (classOf(this.text[at]) & STOP_MARK && !isDigit(this.text[at + 1])) return true;
    return false;
  }

  /** Reads on over what stands between two words. */
  private readGap(end: i32): void {
    for (; this.at < end; this.at++) {
      if (this.text[this.at] === BLANK_SPACE) continue;
      if (this.isPause(this.at)) this.clause++;
      else if (this.isSign(this.at)) this.statement.signs = extend(this.statement.signs, this.text[this.at]);
    }
  }

  /** Whether a mark says something, as in "< 5", ".5" and "AA-". Punctuation does not. */
  private isSign(at: i32): bool {
    const unit = this.text[at];
    const next = classOf(this.text[at + 1]);
    if (unit === DOT) return (next & DIGIT) !== 0;
    if (unit === HYPHEN) return !(next & WORD_PART);
    return unit !== CARET && !(classOf(unit) & (SPACE | STOP_MARK | OPENER | CLOSER | WORD_PART));
  }

  private isPause(at: i32): bool {
    const unit = this.text[at];
    return (
      (classOf(unit) & PAUSE) !== 0 ||
      (unit === HYPHEN && at > 0 && !(classOf(this.text[at - 1]) & WORD_PART))
    );
  }

  /** Reads on from within a token. A phrase or a figure may take the next tokens too. */
  private readWord(token: i32, tokenStart: i32, tokenEnd: i32): void {
    const text = this.text;
    const dictionary = this.dictionary;
    const start = this.at;
    const isWhole = start === tokenStart;
    if (this.isMark(start, tokenEnd)) {
      this.at = tokenEnd;
      return;
    }
    const word = this.statement.blank(this.statement.count++);
    word.start = start;
    word.clause = this.clause;
    word.term = termOf(token);
    const isListed = !isDigit(text[start]) && dictionary.findWord(text, start, this.limit);
    const roles = isListed ? dictionary.roles : 0;
    const key = dictionary.key;
    const value = dictionary.value;
    let end = isListed ? dictionary.end : tokenEnd;
    const isNumeral = (roles & (Role.numbers | Role.scales)) !== 0 && !(roles & Role.units);
    // English writes no number as one compound word, as German does.
    const mayBeNumber = isListed
      ? isNumeral
      : isDigit(text[start]) || (!(token & STOP) && !dictionary.knowsTense);
    if (mayBeNumber && this.figures.read(this.statement, tokenEnd, this.limit)) {
      const figure = this.statement[this.statement.count - 1];
      // An article that is a number word too, such as "un", asserts nothing.
      if (token & STOP && figure.value === 1) figure.roles = Role.fillers;
      this.at = figure.end;
      return;
    }

    // "IT" and "AM" in capitals are names.
    const isAcronym =
      (token & (UPPER | STOP)) === UPPER && end === tokenEnd && !(roles & (Role.months | Role.days));
    // In a script without spaces an entry can match the start of another word.
    const isPart = end < tokenEnd && (classOf(text[start]) & UNSPACED) !== 0 && !(roles & Role.negations);
    // "No-fly zone".
    const isCompound = roles & Role.negations && text[end] === HYPHEN;
    if (isListed && !isAcronym && !isPart && !isCompound) {
      word.key = key;
      word.roles = roles;
      word.value = value;
      const isFunctionWord =
        token & STOP ||
        roles & (IDLE | Role.prepositions | Role.negations | Role.modals | Role.bounds | Role.rates);
      word.kind = isFunctionWord && !(roles & Role.distinguishers) ? STOP_WORD : CONTENT;
    } else {
      end = tokenEnd;
      // The "eau" of "l'eau" is its token's term. What is glued to a figure is not.
      const isTerm = isWhole ? !(classOf(text[start]) & UNSPACED) : !(classOf(text[start - 1]) & WORD_PART);
      word.key = isTerm ? termOf(token) : this.keyOfSpelling(start, end);
      word.kind = token & STOP ? STOP_WORD : CONTENT;
    }
    word.end = this.at = end;
    if (end !== tokenEnd) return;
    const meaning = dictionary.meaningOf(termOf(token));
    word.stance = meaning.stance;
    word.opposite = meaning.opposite;
    word.measure = meaning.measure;
    word.hasCapital = i32(
      (classOf(text[start]) & UPPER_CASE) !== 0 &&
        (word.kind === CONTENT || (word.roles & Role.months) !== 0),
    );
    if (word.hasCapital) word.kind = NAME;
  }

  private keyOfSpelling(start: i32, end: i32): i32 {
    let hash = 1;
    for (let at = start; at < end; at++) hash = extend(hash, this.text[at]);
    return hash | 0x40000000;
  }

  /** A footnote's "[12]", or the "3." or "7.2" that numbers a clause. A number that counts has no capital after it. */
  private isMark(start: i32, end: i32): bool {
    const text = this.text;
    if (!isDigit(text[start])) return false;
    if (text[end] === CLOSING_BRACKET) return end - start <= FOOTNOTE_DIGITS;
    if (this.statement.count > 0 || end + 2 >= this.limit) return false;
    const isDotted =
      text[start + 1] === DOT && classOf(text[end + 1]) & UPPER_CASE && !this.dictionary.hasCapitalNouns;
    return isDotted || text[end] === CLOSING_PARENTHESIS || text[end] === DOT;
  }
}
