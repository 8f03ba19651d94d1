import { Ints, newInts, Vector } from "../slice";
import { classOf, plainUnit, SPACE, UNSPACED, WORD_PART } from "../text/characters";
import { Corpus } from "../text/corpus";
import { Text } from "../text/lasting";
import { BLANK_SPACE, HYPHEN } from "../text/passage";
import { PREFIX, Role } from "./lists";

const LETTER_A: i32 = 0x61;
const LETTER_Z: i32 = 0x7a;
const END_OF_PREFIX: i32 = 0x2b;

/** A hash with one more character. src/engine/judge/dictionary.ts has the same step. */
export function extend(hash: i32, unit: i32): i32 {
  return (rotl<i32>(hash, 5) ^ unit) * 0x2c1b3c6d;
}

/** What the lists that are matched by stem say of a term. Each is 0 for a term in no list. */
@unmanaged
export class Meaning {
  stance: u8;
  /** The two sides of a pair of opposites differ in the lowest bit. */
  opposite: u8;
  /** What a figure near it counts, such as deaths or costs. */
  measure: u8;
}

/**
 * A language's word lists, which outlive a task. Function words, numerals, signs and phrases are looked up in the text, as they are
 * spelled, since stems confuse them ("nueve", "nuevo") and tokens cut them up ("per cent", "7bn").
 */
@unmanaged
export class Dictionary {
  /** The last match: where it ends, and its entry. */
  end: i32 = 0;
  roles: i32 = 0;
  /** The same negative number for all words of a group. */
  key: i32 = 0;
  value: f64 = 0;
  /** As "1,5" has. */
  readonly hasDecimalComma: bool;
  /** As German has, so that a capital marks no name. */
  readonly hasCapitalNouns: bool;
  /** Whether the lists tell the past from the present and the future, and whether they have every word for "not". */
  readonly knowsTense: bool;
  readonly knowsNegations: bool;
  /** A `Meaning` by the lexicon's stem. The last is blank, and stands for all later stems. */
  private readonly meanings: Ints;

  constructor(
    private readonly corpus: Corpus,
    /** A hash table of every prefix of every entry: its hash, and the entry that it completes or −1. */
    private readonly prefixes: Ints,
    /** Roles, key and value by entry. */
    private readonly entries: Vector,
    /** For each word of the stemmed lists: its stem, and then a field of `Meaning` by its place, and a value. */
    readonly stems: Ints,
    fields: Ints,
    traits: Ints,
  ) {
    const meanings = newInts(corpus.vocabulary.terms.length + 1);
    for (let k = 0; k < stems.length; k++)
      store<u8>(meanings.address(stems[k]) + fields[2 * k], fields[2 * k + 1]);
    this.meanings = meanings;
    this.hasDecimalComma = traits[0] > 0;
    this.hasCapitalNouns = traits[1] > 0;
    this.knowsTense = traits[2] > 0;
    this.knowsNegations = traits[3] > 0;
  }

  @inline
  meaningOf(term: i32): Meaning {
    return this.meaningOfStem(min(this.corpus.vocabulary.stems[term], this.meanings.length - 1));
  }

  meaningOfStem(stem: i32): Meaning {
    return changetype<Meaning>(this.meanings.address(stem));
  }

  /** Finds the longest entry that is a whole word or phrase at `start`. */
  findWord(text: Text, start: i32, limit: i32): bool {
    return this.find(text, start, limit, PREFIX);
  }

  /** The same, but a numeral may be part of a word, as in "fünfundzwanzig". */
  findNumeral(text: Text, start: i32, limit: i32): bool {
    const numerals = Role.numbers | Role.scales | Role.numberJoiners;
    return this.find(text, start, limit, numerals) && (this.roles & numerals) !== 0;
  }

  findUnit(text: Text, start: i32, limit: i32): bool {
    return this.findWord(text, start, limit) && (this.roles & Role.units) !== 0;
  }

  /** Whether the letters at `start` are "un", "dis" or the like. Those entries are spelled with a final "+". */
  isNegativePrefix(text: Text, start: i32, length: i32): bool {
    let hash = 1;
    for (let at = start; at < start + length; at++) hash = this.extended(hash, text[at]);
    return this.prefixes[this.slotOf(extend(hash, END_OF_PREFIX))] !== 0;
  }

  /** A hash with one more character, as the entries spell that. */
  @inline
  private extended(hash: i32, unit: i32): i32 {
    if (unit >= LETTER_A && unit <= LETTER_Z) return extend(hash, unit);
    const isBlank = unit === HYPHEN || (classOf(unit) & SPACE) !== 0;
    return extend(hash, isBlank ? BLANK_SPACE : plainUnit(unit));
  }

  @inline
  private slotOf(hash: i32): i32 {
    const prefixes = this.prefixes;
    const mask = prefixes.length - 2;
    let slot = (hash >>> 16) & mask;
    while (prefixes[slot] !== 0 && prefixes[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }

  private find(text: Text, start: i32, limit: i32, partRoles: i32): bool {
    const prefixes = this.prefixes;
    let found = -1;
    for (let at = start, hash = 1; at < limit; at++) {
      hash = this.extended(hash, text[at]);
      const slot = this.slotOf(hash);
      if (prefixes[slot] === 0) break;
      const entry = prefixes[slot + 1];
      if (entry < 0 || !(isEdge(text, at + 1) || i32(this.entries[3 * entry]) & partRoles)) continue;
      found = entry;
      this.end = at + 1;
    }
    if (found < 0) return false;
    this.roles = i32(this.entries[3 * found]);
    this.key = i32(this.entries[3 * found + 1]);
    this.value = this.entries[3 * found + 2];
    return true;
  }
}

/** Whether a word can end before `at`. In a script without spaces, one can end anywhere. */
export function isEdge(text: Text, at: i32): bool {
  const before = classOf(text[at - 1]);
  const after = classOf(text[at]);
  return !(before & WORD_PART && after & WORD_PART) || ((before | after) & UNSPACED) !== 0;
}

export function newDictionary(
  corpus: Corpus,
  prefixes: Ints,
  entries: Vector,
  stems: Ints,
  fields: Ints,
  traits: Ints,
): Dictionary {
  return new Dictionary(corpus, prefixes, entries, stems, fields, traits);
}
