import { Ints, newInts } from "../slice";
import { Measure } from "./lists";
import { StatementReader } from "./reader";
import { CONTENT, DATE, MOST_WORDS, NAME, STOP_WORD, Statement, TAG } from "./statement";
import { areOpposites, isSameWord, Match, matchOf } from "./words";

/** One of two aligned sentences. */
@unmanaged
export class Side {
  statement: Statement = changetype<Statement>(0);
  sentence: i32 = -1;
  /** By word: its partner in the other sentence, or −1. */
  readonly partners: Ints = newInts(MOST_WORDS);
  /** Of its own words, which have no partner: the number of content words, and their kinds as bits. */
  count: i32 = 0;
  kinds: i32 = 0;
  /** The number of those that say what it is about: no figures or dates, and no "now" or "rose". */
  topics: i32 = 0;
  /** Whether one of these is in its subject, before any word that both have. */
  hasSubject: bool = false;
  /** The roles of all its own words, and of those that open each run of them. */
  roles: i32 = 0;
  opening: i32 = 0;

  @inline
  isOwn(i: i32): bool {
    return u32(i) < u32(this.statement.count) && this.partners[i] < 0;
  }

  has(kind: i32): bool {
    return ((this.kinds >> kind) & 1) !== 0;
  }

  clear(): void {
    this.sentence = this.statement.sentence;
    memory.fill(this.partners.address(0), 0xff, 4 * this.statement.count);
  }

  sumUp(): void {
    this.count = this.kinds = this.topics = this.roles = this.opening = 0;
    this.hasSubject = false;
    for (let i = 0, isSubject = true; i < this.statement.count; i++) {
      const word = this.statement[i];
      if (!this.isOwn(i)) {
        // The subject of "Gate 4 is closed" goes on after its first word.
        const next = this.statement[i + 1].kind;
        if ((word.kind === CONTENT || word.kind === NAME) && next !== NAME && next !== TAG) isSubject = false;
        continue;
      }
      this.roles |= word.roles;
      if (!this.isOwn(i - 1)) this.opening |= word.roles;
      this.count += i32(word.kind !== STOP_WORD);
      this.kinds |= 1 << word.kind;
      if (word.kind !== TAG && !word.isPlain && word.measure < Measure.FirstTally) continue;
      this.topics++;
      if (isSubject) this.hasSubject = true;
    }
  }
}

/** Pairs the words of two sentences, one to one and in any order. */
@unmanaged
export class Alignment {
  readonly before: Side = new Side();
  readonly after: Side = new Side();
  /** The number of paired words, and of the unbroken stretches that they form. */
  paired: i32 = 0;
  stretches: i32 = 0;
  /** Whether a word other than a stop word or a date has moved past another. */
  isReordered: bool = false;

  constructor(readonly reader: StatementReader) {}

  get earlier(): Statement {
    return this.before.statement;
  }

  get later(): Statement {
    return this.after.statement;
  }

  align(first: i32, second: i32): void {
    const reader = this.reader;
    const before = this.before;
    const after = this.after;
    before.statement = reader.marked(reader.earlier(first));
    after.statement = reader.marked(reader.later(second));
    if (before.sentence === first && after.sentence === second) return;
    before.clear();
    after.clear();
    // Where a word recurs, its neighbours say which is which.
    for (let neighbours = 2; neighbours >= 0; neighbours--) {
      for (let i = 0; i < this.later.count; i++) if (after.isOwn(i)) this.pairSame(i, neighbours);
    }
    this.paired = this.stretches = 0;
    this.isReordered = false;
    for (let i = 0, last = 0; i < this.later.count; i++) {
      const isOrdered = this.later[i].kind !== STOP_WORD && this.later[i].kind !== DATE;
      if (isOrdered) this.pairSynonym(i);
      const j = after.partners[i];
      if (j < 0) continue;
      this.paired++;
      this.stretches += i32(i === 0 || j === 0 || after.partners[i - 1] !== j - 1);
      if (isOrdered && j < last) this.isReordered = true;
      if (isOrdered) last = j;
    }
    before.sumUp();
    after.sumUp();
  }

  /** Whether each has a word of this kind that the other lacks. */
  swaps(kind: i32): bool {
    return this.before.has(kind) && this.after.has(kind);
  }

  get swapsOpposites(): bool {
    const reader = this.reader;
    for (let i = 0; i < this.later.count; i++) {
      for (let j = 0; j < this.earlier.count && this.after.isOwn(i); j++)
        if (
          this.before.isOwn(j) &&
          areOpposites(reader.text, reader.dictionary, this.earlier[j], this.later[i])
        )
          return true;
    }
    return false;
  }

  private pairSame(i: i32, neighbours: i32): void {
    const earlier = this.earlier;
    const later = this.later;
    const key = later[i].key;
    for (let j = 0; j < earlier.count; j++) {
      if (earlier[j].key !== key || !this.before.isOwn(j)) continue;
      const shared =
        i32(earlier[j - 1].key === later[i - 1].key) + i32(earlier[j + 1].key === later[i + 1].key);
      if (shared < neighbours || !isSameWord(earlier[j], later[i])) continue;
      this.pair(j, i);
      break;
    }
  }

  private pairSynonym(i: i32): void {
    for (let j = 0; j < this.earlier.count && this.after.isOwn(i); j++)
      if (this.before.isOwn(j) && matchOf(this.reader.text, this.earlier[j], this.later[i]) >= Match.Synonym)
        this.pair(j, i);
  }

  private pair(j: i32, i: i32): void {
    this.after.partners[i] = j;
    this.before.partners[j] = i;
  }
}
