import { Ints, newInts } from "../../slice";
import { Text } from "../../text/lasting";
import { MOST_WORDS, STOP_WORD, Statement } from "../statement";
import { Coverage, isContent, isSameWord, Match } from "./coverage";
import { isJoined } from "./spelling";

/** Pairs the words of a sentence with those of its closest source, one to one and in any order. */
@unmanaged
export class Alignment {
  earlier: Statement = changetype<Statement>(0);
  later: Statement = changetype<Statement>(0);
  /** By word of the later statement, its partner in the earlier one or −1, and the reverse. */
  readonly source: Ints = newInts(MOST_WORDS);
  readonly target: Ints = newInts(MOST_WORDS);

  /** The number of paired words, and of the unbroken stretches that they form. */
  paired: i32 = 0;
  stretches: i32 = 0;
  /** The numbers of content words without a partner, in the later statement and in the earlier. */
  added: i32 = 0;
  dropped: i32 = 0;
  /** The kinds of those words, as bits. */
  addedKinds: i32 = 0;
  droppedKinds: i32 = 0;
  dropsVerb: bool = false;

  constructor(
    private readonly text: Text,
    private readonly coverage: Coverage,
  ) {}

  align(earlier: Statement, later: Statement): void {
    this.earlier = earlier;
    this.later = later;
    memory.fill(this.source.address(0), 0xff, 4 * later.count);
    memory.fill(this.target.address(0), 0xff, 4 * earlier.count);
    // Where a word recurs, its neighbours say which is which.
    for (let neighbours = 2; neighbours >= 0; neighbours--) {
      for (let i = 0; i < later.count; i++) if (this.source[i] < 0) this.pairSame(i, neighbours);
    }
    for (let i = 0; i < later.count; i++) if (this.source[i] < 0) this.pairAlike(i);
    this.count();
  }

  private pairSame(i: i32, neighbours: i32): void {
    const earlier = this.earlier;
    const later = this.later;
    const key = later[i].key;
    for (let j = 0; j < earlier.count; j++) {
      if (earlier[j].key !== key || this.target[j] >= 0) continue;
      const shared =
        i32(earlier[j - 1].key === later[i - 1].key) + i32(earlier[j + 1].key === later[i + 1].key);
      if (shared < neighbours || !isSameWord(earlier[j], later[i])) continue;
      this.pair(j, i);
      break;
    }
  }

  /** With a synonym or another spelling. Both halves of "clean-up" get "cleanup" as their partner. */
  private pairAlike(i: i32): void {
    const earlier = this.earlier;
    const later = this.later;
    for (let j = 0; j < earlier.count && this.source[i] < 0; j++) {
      if (this.target[j] >= 0) continue;
      if (isJoined(this.text, later[i], later[i + 1], earlier[j])) this.pair(j, i + 1);
      else if (isJoined(this.text, earlier[j], earlier[j + 1], later[i])) this.pair(j + 1, i);
      else if (later[i].kind === STOP_WORD || this.coverage.match(earlier[j], later[i]) < Match.Synonym)
        continue;
      this.pair(j, i);
    }
  }

  private pair(j: i32, i: i32): void {
    this.source[i] = j;
    this.target[j] = i;
  }

  private count(): void {
    const source = this.source;
    this.paired = this.stretches = this.added = this.dropped = this.addedKinds = this.droppedKinds = 0;
    this.dropsVerb = false;
    for (let i = 0; i < this.later.count; i++) {
      if (source[i] >= 0) {
        this.paired++;
        this.stretches += i32(i === 0 || source[i] === 0 || source[i - 1] !== source[i] - 1);
      } else if (isContent(this.later[i])) {
        this.added++;
        this.addedKinds |= 1 << this.later[i].kind;
      }
    }
    for (let j = 0; j < this.earlier.count; j++) {
      if (this.target[j] >= 0 || !isContent(this.earlier[j])) continue;
      this.dropped++;
      if (this.earlier[j].isVerb) this.dropsVerb = true;
      this.droppedKinds |= 1 << this.earlier[j].kind;
    }
  }

  /** Whether each has a word of this kind that the other lacks. */
  swaps(kind: i32): bool {
    return (((this.addedKinds & this.droppedKinds) >> kind) & 1) !== 0;
  }
}
