import { Stemmer } from "../index/parts";
import { Ints } from "../slice";
import { CURLY_APOSTROPHE, classOf, DIGIT, MARK, plainUnit, UPPER as UPPER_CASE } from "./characters";
import { lasting, resized, Text } from "./lasting";
import { afterDigits, COMMA, DOT, is, isOneOf, openPassage, passageEnd, skipBack, unitAt } from "./passage";
import { Phrases } from "./phrases";
import { stemEnglish } from "./porter2";
import { CAPITAL, FIGURE, FLAG_BITS, FLAGS, STOP, termOf, UPPER } from "./tokens";
import { listsAt, STOP_WORD, WordLists } from "./word-lists";
import { WordTable } from "./word-table";

/**
 * One language's stem cache: every spelling met so far, with its stem and flags. Its numbers depend on what it has
 * met, so a `Vocabulary` turns them into terms.
 *
 * New spellings are learned in batches. The core folds ASCII and stems English, and asks JavaScript for the rest.
 */
@unmanaged
export class Lexicon {
  readonly spellings: WordTable;
  /** By spelling: its stem, shifted over the flags as in a token. Those past its end are yet to be learned. */
  entries: Ints = lasting<i32>();
  phrases: Phrases = changetype<Phrases>(0);
  private asked: Text = lasting<u16>();
  private folded: Text = lasting<u16>();

  constructor(
    private readonly stemmer: Stemmer,
    readonly wordLists: WordLists,
    /** All languages share these, so that a name is one term in all. */
    readonly stems: WordTable,
  ) {
    this.spellings = new WordTable(stems.seed);
  }

  /** Whether its stems are Porter's English ones, by which the thesaurus is keyed. */
  get isEnglish(): bool {
    return this.stemmer === Stemmer.Core;
  }

  /** The new spellings that JavaScript must fold or stem, each followed by a zero. */
  questions(): Text {
    const spellings = this.spellings;
    this.asked.truncate(0);
    for (let word = this.entries.length; word < spellings.count; word++) {
      if (!this.needsAnswer(word)) continue;
      const start = this.asked.length;
      const length = spellings.lengthOf(word);
      this.asked = resized<u16>(this.asked, start + length + 1);
      memory.copy(this.asked.address(start), spellings.address(word), 2 * length);
      this.asked[start + length] = 0;
    }
    return this.asked;
  }

  /** Learns the new spellings. `answers` has each question folded and then stemmed, with a zero after each form. */
  learn(answers: Text): void {
    let at = 0;
    const spellings = this.spellings;
    let word = this.entries.length;
    this.entries = resized<i32>(this.entries, spellings.count);
    for (; word < spellings.count; word++) {
      openPassage(spellings.letters, spellings.starts[word], spellings.starts[word + 1]);
      const flags = shapeOf(spellings.starts[word]);
      if (this.needsAnswer(word)) {
        const stem = nextZero(answers, at) + 1;
        const end = nextZero(answers, stem);
        const stop = stopFlag(answers.address(at), stem - 1 - at);
        this.entries[word] = this.entry(answers.address(stem), end - stem, flags | stop);
        at = end + 1;
      } else {
        const folded = this.fold(spellings.starts[word]);
        const stop = stopFlag(folded.address(0), folded.length);
        this.entries[word] = this.entry(folded.address(0), folded.length, flags | stop);
      }
    }
  }

  /** Gives the tokens from `first` on their stems and flags, in place of their spellings. */
  stem(tokens: Ints, first: i32): void {
    const entries = this.entries;
    for (let k = first, end = tokens.length; k < end; k++)
      tokens[k] = entries[termOf(tokens[k])] | (tokens[k] & FLAGS);
  }

  private entry(address: usize, length: i32, flags: i32): i32 {
    if (this.stemmer === Stemmer.Core && !(flags & FIGURE)) length = stemEnglish(address, length);
    return (this.stems.number(address, length) << FLAG_BITS) | flags;
  }

  private needsAnswer(word: i32): bool {
    const letters = this.spellings.letters;
    const start = this.spellings.starts[word];
    if (this.stemmer === Stemmer.Pack && !(classOf(letters[start]) & DIGIT)) return true;
    for (let at = start, end = this.spellings.starts[word + 1]; at < end; at++)
      if (letters[at] >= 0x80 && letters[at] !== CURLY_APOSTROPHE) return true;
    return false;
  }

  /** `fold` of src/text/words.ts for ASCII: "U.S" is "us", and "1,200.5" is "1200.5". */
  private fold(start: i32): Text {
    const dropped = !is(start, DIGIT) ? DOT : groupsThousands(start) ? COMMA : 0;
    const folded = resized<u16>(this.folded, passageEnd - start);
    let length = 0;
    for (let at = start; at < passageEnd; at++) {
      const unit = unitAt(at);
      folded[length] = u16(plainUnit(unit));
      length += i32(unit !== dropped);
    }
    this.folded = folded.truncate(length);
    return folded;
  }
}

/** The flags that the spelling in the passage shows. */
function shapeOf(start: i32): i32 {
  if (is(start, DIGIT)) return FIGURE;
  if (!is(start, UPPER_CASE)) return 0;
  const isPossessive = isOneOf(passageEnd - 1, "s") && isOneOf(passageEnd - 2, "'’");
  const last = skipBack(passageEnd - (isPossessive ? 2 : 0), MARK) - 1;
  return last > start && is(last, UPPER_CASE) ? CAPITAL | UPPER : CAPITAL;
}

/** "1,200" does, and "1,20" does not. */
function groupsThousands(start: i32): bool {
  let at = afterDigits(start, 3);
  if (unitAt(at) !== COMMA) return false;
  while (unitAt(at) === COMMA && afterDigits(at + 1, 3) === at + 4) at += 4;
  return unitAt(at) !== COMMA;
}

function stopFlag(address: usize, length: i32): i32 {
  return listsAt(address, length) & STOP_WORD ? STOP : 0;
}

function nextZero(text: Text, at: i32): i32 {
  while (text[at] !== 0) at++;
  return at;
}
