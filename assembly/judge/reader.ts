// Turns a sentence's tokens into a statement: words with their roles, and figures with their values.
import { Slice } from "../slice";
import {
  CURRENCY,
  classOf,
  LETTER,
  lowerCase,
  PAUSE,
  SPACE,
  STOP as STOP_MARK,
  UNSPACED,
  UPPER as UPPER_CASE,
  WORD_PART,
} from "../text/characters";
import { Corpus } from "../text/corpus";
import { Text } from "../text/lasting";
import { CAPITAL, STOP, termOf, UPPER } from "../text/tokens";
import { markClauses } from "./clauses";
import { Dictionary, extend } from "./dictionary";
import { AMOUNT, BARE, CLOCK_OR_DATE, isDigit, NumberReader, VERSION } from "./numbers";
import {
  AGENT,
  BOUND,
  CLOCK,
  COUNTER,
  DAY,
  DISTINGUISHER,
  IDLE,
  JOINER,
  LABEL,
  MODAL,
  MONTH,
  NEGATION,
  NUMBER,
  ORDINAL,
  ORIGIN,
  PREPOSITION,
  RANGE,
  RATE,
  SCALE,
  UNIT,
} from "./roles";
import {
  CONTENT,
  DATE,
  MOST_WORDS,
  NAME,
  NUMBER_KEY,
  QUANTITY,
  STOP_WORD,
  Statement,
  TAG,
  Word,
} from "./statement";

/** Statements that are kept for the next comparison. A power of two. */
const KEPT: i32 = 32;
/** Below the keys of the dictionary's groups. */
const FIRST_SYNONYM_KEY: i32 = -10_000;
/** A sentence with more words reports its count of views, rather than merely shows it. */
const COUNTER_WORDS: i32 = 10;

const BLANK: i32 = 0x20;
const HYPHEN: i32 = 0x2d;
const DOT: i32 = 0x2e;
const OPENING_PARENTHESIS: i32 = 0x28;
const CLOSING_PARENTHESIS: i32 = 0x29;
const MINUS: i32 = 0x2212;
const EN_DASH: i32 = 0x2013;
const OPENING_BRACKET: i32 = 0x5b;
const CLOSING_BRACKET: i32 = 0x5d;
const QUESTION_MARK: i32 = 0x3f;

@unmanaged
export class StatementReader {
  readonly text: Text;
  private readonly numbers: NumberReader;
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
    this.numbers = new NumberReader(corpus.text, dictionary);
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

  /** Whether they are the same character for character. */
  areIdentical(a: i32, b: i32): bool {
    const corpus = this.corpus;
    const length = corpus.end[a] - corpus.start[a];
    if (length !== corpus.end[b] - corpus.start[b]) return false;
    return (
      memory.compare(this.text.address(corpus.start[a]), this.text.address(corpus.start[b]), 2 * length) === 0
    );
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
    statement.count = 0;
    statement.blank(-1);
    for (let k = tokens.start(sentence); k < tokens.end(sentence); k++) {
      const start = corpus.tokenStart(k);
      // Most words end at the one space before the next, which spares scanning them again.
      const gap = k + 1 < tokens.end(sentence) ? corpus.tokenStart(k + 1) - 1 : start + 1;
      const end = this.text[gap] === BLANK && classOf(this.text[gap - 1]) & LETTER ? gap : corpus.tokenEnd(k);
      for (; this.at < start; this.at++) if (this.isPause(this.at)) this.clause++;
      while (this.at < end && statement.count < MOST_WORDS) this.readWord(tokens.items[k], start, end);
    }
    statement.blank(statement.count);
    statement.isQuestion = this.text[this.limit - 1] === QUESTION_MARK;
    statement.isHeadline = this.dictionary.knowsTense && !this.endsInStop(corpus.start[sentence]);
    this.findNames();
    this.findDatesAndTags();
    markClauses(statement, this.text, this.dictionary.knowsTense);
    return statement;
  }

  private endsInStop(start: i32): bool {
    for (let at = this.limit - 1; at >= max(start, this.limit - 6); at--)
      if (classOf(this.text[at]) & STOP_MARK) return true;
    return false;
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
    if (isWhole && this.isFootnoteMark(start, tokenEnd)) {
      this.at = tokenEnd + 1;
      return;
    }
    if (this.isListMark(start, tokenEnd)) {
      this.at = tokenEnd;
      return;
    }
    const word = this.statement.blank(this.statement.count++);
    word.start = start;
    word.clause = this.clause;
    word.term = termOf(token);
    word.initials = (lowerCase(text[start]) << 16) | lowerCase(text[start + 1]);
    const isListed = !isDigit(text[start]) && dictionary.findWord(text, start, this.limit);
    const roles = isListed ? dictionary.roles : 0;
    const key = dictionary.key;
    const value = dictionary.value;
    let end = isListed ? dictionary.end : tokenEnd;
    // An article that is a number word too, such as "un", is left a stop word.
    const mayCount = isListed ? (roles & (NUMBER | SCALE)) !== 0 && !(roles & UNIT) : !(token & STOP);
    if (
      mayCount &&
      (isListed || isDigit(text[start]) || !dictionary.knowsTense) &&
      this.readFigure(word, tokenEnd)
    ) {
      if (token & STOP && word.value === 1) word.roles = IDLE;
      return;
    }

    const isPlainName =
      (token & (CAPITAL | STOP)) === CAPITAL &&
      !(roles & (MONTH | DAY | LABEL | DISTINGUISHER)) &&
      end === tokenEnd &&
      (token & UPPER) !== 0;
    // In a script without spaces an entry can match the start of another word.
    const isPart = end < tokenEnd && (classOf(text[start]) & UNSPACED) !== 0 && !(roles & NEGATION);
    if (isListed && !isPlainName && !isPart) {
      word.key = key;
      word.roles = roles;
      word.value = value;
      const isFunctionWord = token & STOP || roles & (IDLE | PREPOSITION | NEGATION | MODAL | BOUND | RATE);
      word.kind = isFunctionWord && !(roles & DISTINGUISHER) ? STOP_WORD : CONTENT;
    } else {
      end = tokenEnd;
      const isTerm = isWhole && !(classOf(text[start]) & UNSPACED);
      word.key =
        isTerm || (!isWhole && !(classOf(text[start - 1]) & WORD_PART))
          ? termOf(token)
          : this.keyOfSpelling(start, end);
      word.kind = token & STOP ? STOP_WORD : CONTENT;
    }
    word.end = this.at = end;
    if (end !== tokenEnd) return;
    const meaning = dictionary.meaningOf(termOf(token));
    word.stance = meaning.stance;
    word.opposite = meaning.opposite;
    word.measure = meaning.measure;
    if (meaning.synonyms > 0) word.key = FIRST_SYNONYM_KEY - meaning.synonyms;
    word.hasCapital = i32(
      (classOf(text[start]) & UPPER_CASE) !== 0 && (word.kind === CONTENT || (word.roles & MONTH) !== 0),
    );
    if (word.hasCapital) word.kind = NAME;
  }

  private keyOfSpelling(start: i32, end: i32): i32 {
    let hash = 1;
    for (let at = start; at < end; at++) hash = extend(hash, this.text[at]);
    return hash | 0x40000000;
  }

  /** "[12]" and "¹²". */
  private isFootnoteMark(start: i32, end: i32): bool {
    const first = i32(this.text[start]);
    if (first === 0xb9 || first === 0xb2 || first === 0xb3 || (first >= 0x2070 && first <= 0x2079))
      return true;
    return (
      end - start <= 3 &&
      this.text[end] === CLOSING_BRACKET &&
      start > 0 &&
      this.text[start - 1] === OPENING_BRACKET &&
      (isDigit(first) || end - start === 1)
    );
  }

  /** Reads a number with its sign, unit and bound into the statement's last word, if one starts there. */
  private readFigure(word: Word, tokenEnd: i32): bool {
    const text = this.text;
    const dictionary = this.dictionary;
    const numbers = this.numbers;
    const start = word.start;
    const before = start > 0 ? i32(text[start - 1]) : 0;
    const isMoney = (classOf(before) & CURRENCY) !== 0;
    if (!numbers.read(start, this.limit, isMoney)) return false;
    let end = numbers.end;
    word.kind = numbers.form === CLOCK_OR_DATE ? DATE : numbers.form === VERSION ? TAG : QUANTITY;
    if (isMoney) word.unit = dictionary.findUnit(text, start - 1, start) ? dictionary.key : before;
    const isNegative =
      before === MINUS || (before === HYPHEN && start > 1 && (classOf(text[start - 2]) & SPACE) !== 0);

    let next = end + i32(text[end] === HYPHEN || (classOf(text[end]) & SPACE) !== 0);
    // "Millones de euros".
    if (numbers.scale >= 1e6 && dictionary.findWord(text, next, this.limit) && dictionary.roles & PREPOSITION)
      next = dictionary.end + 1;
    const roles = dictionary.findWord(text, next, this.limit) ? dictionary.roles : 0;
    if (roles & (UNIT | CLOCK) || (roles & ORDINAL && next === end)) {
      if (roles & CLOCK) word.kind = DATE;
      else if (roles & (ORDINAL | LABEL)) word.kind = TAG;
      if (!(roles & ORDINAL)) word.unit = dictionary.key;
      end = dictionary.end;
    } else if (end < tokenEnd && classOf(text[end]) & LETTER && text[end] < 0x530) {
      // A code, such as "3G", is a word.
      word.kind = STOP_WORD;
      return false;
    }
    word.key = NUMBER_KEY;
    word.value = word.high = isNegative ? -numbers.value : numbers.value;
    word.start = start - i32(isMoney || isNegative);
    // "C-130".
    if (before === HYPHEN && start > 1 && classOf(text[start - 2]) & UPPER_CASE) word.kind = TAG;
    word.end = this.at = end;
    // For now, a number that could be a year or a label is marked as written in bare digits.
    if (numbers.form === BARE || (numbers.form === AMOUNT && numbers.scale === 1 && word.value < 100))
      word.roles = NUMBER;
    this.joinFigure(word);
    return true;
  }

  /** Makes one word of "10 to 20 km" and of "at least 12", and drops a count that changes by itself. */
  private joinFigure(word: Word): void {
    const statement = this.statement;
    const index = statement.count - 1;
    const previous = statement[index - 1];
    const isDashed =
      previous.isNumber &&
      previous.end + 1 === word.start &&
      (this.text[previous.end] === HYPHEN || this.text[previous.end] === EN_DASH);
    const first = isDashed ? index - 1 : previous.roles & RANGE && index >= 2 ? index - 2 : -1;
    if (first >= 0 && word.kind === QUANTITY && this.opensRange(first, word)) {
      const low = statement[first];
      const scale = low.value * 1000 < word.value ? max(1000, this.numbers.scale) : this.numbers.scale;
      if (low.value * scale < word.value) low.value *= scale;
      low.high = word.value;
      low.unit = word.unit || low.unit;
      low.end = word.end;
      low.clause = this.clause;
      statement.count = first + 1;
    } else if (previous.roles & BOUND) {
      word.bound = i32(previous.value);
      memory.copy(changetype<usize>(previous), changetype<usize>(word), offsetof<Word>());
      statement.count--;
    }
  }

  /** "From 5 to 10" and "by 2% to 384p" are no ranges. */
  private opensRange(index: i32, high: Word): bool {
    const low = this.statement[index];
    const before = this.statement[index - 1].roles;
    // "And" joins a range only after "between".
    const isMove =
      before & (ORIGIN | AGENT) || (this.statement[index + 1].roles & JOINER && !(before & PREPOSITION));
    return (
      low.kind === QUANTITY &&
      low.value === low.high &&
      low.value < high.value &&
      !isMove &&
      (low.unit === 0 || low.unit === high.unit)
    );
  }

  /** A capital marks a name, except at the start, in a headline, and where all nouns have one. */
  private findNames(): void {
    const statement = this.statement;
    let names = 0;
    let others = 0;
    for (let i = 0; i < statement.count; i++) {
      names += i32(statement[i].kind === NAME);
      others += i32(statement[i].kind === CONTENT);
    }
    const hasNames = !this.dictionary.hasCapitalNouns && (names < 4 || others > 0);
    for (let i = 0; i < statement.count; i++) {
      const word = statement[i];
      const isMonth = word.roles & MONTH && (!(word.roles & MODAL) || (word.kind === NAME && i > 0));
      if (isMonth || word.roles & DAY) {
        word.kind = DATE;
        word.roles &= MONTH | DAY | COUNTER;
      } else if (word.roles & MONTH) {
        word.kind = STOP_WORD;
        word.roles &= ~MONTH;
      } else if (word.roles & ORDINAL && word.value > 0) {
        word.kind = TAG;
        word.key = NUMBER_KEY;
        word.high = word.value;
      } else if (word.kind === NAME && (!hasNames || (i === 0 && statement[1].kind !== NAME)))
        word.kind = CONTENT;
    }
  }

  /** Tells the numbers that count from those that date or label, and from a page's own counters. */
  private findDatesAndTags(): void {
    const statement = this.statement;
    for (let i = 0; i < statement.count; i++) {
      const word = statement[i];
      const previous = statement[i - 1];
      const next = statement[i + 1];
      if (word.roles & COUNTER && (word.roles & (DAY | LABEL) || statement.count <= COUNTER_WORDS))
        this.ignoreCounter(i);
      if (!word.isNumber || word.kind === STOP_WORD || word.unit !== 0) continue;
      const isBare = (word.roles & NUMBER) !== 0;
      const monthFollows =
        next.roles & MONTH ||
        (next.roles & PREPOSITION && statement[i + 2].roles & MONTH && word.kind !== QUANTITY);
      const isDay =
        word.value <= 31 && ((previous.roles & MONTH && previous.clause === word.clause) || monthFollows);
      const isYear =
        isBare &&
        word.value >= 1500 &&
        word.value < 2100 &&
        (next.kind !== CONTENT ||
          next.clause !== word.clause ||
          previous.kind === DATE ||
          previous.roles & (PREPOSITION | IDLE));
      const followsName =
        isBare &&
        previous.hasCapital &&
        previous.clause === word.clause &&
        !previous.measure &&
        (next.kind === STOP_WORD || (previous.kind === NAME && word.value < 10)) &&
        !this.dictionary.hasCapitalNouns;
      const isLabelled = previous.roles & LABEL && previous.clause === word.clause && word.bound === 0;
      if (isDay || isYear) word.kind = DATE;
      else if (word.kind === QUANTITY && (followsName || isLabelled)) word.kind = TAG;
    }
  }

  /** The "7.2", "3." or "(a)" that numbers a clause. A number that counts has no capital after it. */
  private isListMark(start: i32, end: i32): bool {
    const text = this.text;
    if (end + 2 >= this.limit || !(isDigit(text[start]) || end - start === 1)) return false;
    // Within a sentence: "(1) to pay, and (2) to comply".
    const isEnclosed =
      start > 2 &&
      end - start === 1 &&
      text[start - 1] === OPENING_PARENTHESIS &&
      text[end] === CLOSING_PARENTHESIS;
    if (this.statement.count > 0)
      return (
        isEnclosed && (this.statement[this.statement.count - 1].kind === STOP_WORD || this.isPause(start - 3))
      );
    if (text[end] === CLOSING_PARENTHESIS || (text[end] === DOT && isDigit(text[start]))) return true;
    let hasDot = false;
    for (let at = start; at < end; at++) hasDot = hasDot || text[at] === DOT;
    return hasDot && (classOf(text[end + 1]) & UPPER_CASE) !== 0 && !this.dictionary.hasCapitalNouns;
  }

  /** "5 minutes ago", "1,204 views" and the time after "last updated" change without anything having happened. */
  private ignoreCounter(index: i32): void {
    const statement = this.statement;
    const counter = statement[index];
    const isStamp = (counter.roles & LABEL) !== 0;
    const end = isStamp ? statement.count : min(statement.count, index + 2);
    for (let i = max(0, index - i32(!isStamp)); i < end; i++) {
      const word = statement[i];
      const isTime = word.kind === DATE && (isStamp || i === index);
      if (isStamp && word.kind === CONTENT && i > index) break;
      if ((!word.isNumber && !isTime) || (word.bound !== 0 && counter.kind !== DATE)) continue;
      word.kind = STOP_WORD;
      word.key = counter.key;
      word.roles = IDLE;
    }
  }
}
