import { Ints, newInts } from "../slice";
import { Text } from "../text/lasting";
import { isSameFigure } from "./numbers";
import { PAST } from "./roles";
import { hasLooseMarks, isJoined, isRespelling } from "./spelling";
import { MOST_WORDS, NAME, STOP_WORD, Statement, Word } from "./statement";

const HYPHEN: i32 = 0x2d;
/** A power of two. */
const CHAINS: i32 = 128;

export function isSameWord(earlier: Word, later: Word): bool {
  if (earlier.key !== later.key) return false;
  // "Us" is not "US".
  return later.isNumber
    ? isSameFigure(earlier, later)
    : min(earlier.kind, later.kind) !== STOP_WORD || max(earlier.kind, later.kind) !== NAME;
}

/** Pairs the words of two statements one to one, in any order, so that a moved clause is no change. */
@unmanaged
export class Alignment {
  /** By word of the later statement, its partner in the earlier one or −1, and the reverse. */
  readonly source: Ints = newInts(MOST_WORDS);
  readonly target: Ints = newInts(MOST_WORDS);

  /** By unpaired word of each statement: the gap that it is in, as the earlier statement's paired words on both sides. */
  private readonly laterGaps: Ints = newInts(2 * MOST_WORDS);
  private readonly earlierGaps: Ints = newInts(2 * MOST_WORDS);

  /** The earlier statement's words, chained in order by the low bits of their keys. A chain ends in −1. */
  private readonly firstAlike: Ints = newInts(CHAINS);
  private readonly nextAlike: Ints = newInts(MOST_WORDS);

  constructor(private readonly text: Text) {}

  align(earlier: Statement, later: Statement): void {
    memory.fill(this.source.address(0), 0xff, 4 * later.count);
    memory.fill(this.target.address(0), 0xff, 4 * earlier.count);
    memory.fill(this.firstAlike.address(0), 0xff, 4 * CHAINS);
    for (let j = earlier.count - 1; j >= 0; j--) {
      const chain = earlier[j].key & (CHAINS - 1);
      this.nextAlike[j] = this.firstAlike[chain];
      this.firstAlike[chain] = j;
    }
    // Where a word recurs, its neighbours say which is which.
    for (let neighbours = 2; neighbours >= 0; neighbours--) {
      for (let i = 0; i < later.count; i++) {
        if (this.source[i] < 0) this.pair(earlier, later, i, neighbours);
      }
    }
    for (let i = 0; i < later.count; i++) if (this.source[i] < 0) this.pairRespelled(earlier, later, i);
    findGaps(this.source, later.count, earlier.count, this.laterGaps, true);
    findGaps(this.target, earlier.count, earlier.count, this.earlierGaps, false);
  }

  /** Whether two unpaired words stand next to the same paired one, so that one takes the other's place. */
  isInPlace(j: i32, i: i32): bool {
    return (
      this.earlierGaps[2 * j] === this.laterGaps[2 * i] ||
      this.earlierGaps[2 * j + 1] === this.laterGaps[2 * i + 1]
    );
  }

  @inline
  private pair(earlier: Statement, later: Statement, i: i32, neighbours: i32): void {
    const word = later[i];
    const key = word.key;
    for (let j = this.firstAlike[key & (CHAINS - 1)]; j >= 0; j = this.nextAlike[j]) {
      if (earlier[j].key !== key || this.target[j] >= 0) continue;
      if (sharedNeighbours(earlier, j, later, i) < neighbours || !isSameWord(earlier[j], word)) continue;
      this.source[i] = j;
      this.target[j] = i;
      break;
    }
  }

  /** "Clean-up" and "cleanup": both halves get the whole word as their partner. */
  private pairCompound(earlier: Statement, later: Statement, i: i32): bool {
    for (let j = 0; j < earlier.count; j++) {
      if (this.target[j] >= 0 || earlier[j].initials >> 16 !== later[i].initials >> 16) continue;
      const isSplit = isJoined(this.text, later[i], later[i + 1], earlier[j]);
      if (!isSplit && !isJoined(this.text, earlier[j], earlier[j + 1], later[i])) continue;
      this.source[i] = j;
      this.target[j] = i;
      if (isSplit) this.source[i + 1] = j;
      else this.target[j + 1] = i;
      return true;
    }
    return false;
  }

  private pairRespelled(earlier: Statement, later: Statement, i: i32): void {
    const word = later[i];
    if (word.kind > NAME || word.end - word.start < 2) return;
    // A respelled word stands beside a paired one, or at an end.
    if (
      i > 0 &&
      i + 1 < later.count &&
      this.source[i - 1] < 0 &&
      this.source[i + 1] < 0 &&
      this.text[word.end] !== HYPHEN
    )
      return;
    if (this.pairCompound(earlier, later, i)) return;
    for (let j = 0; j < earlier.count; j++) {
      if (this.target[j] >= 0 || earlier[j].kind > NAME || (word.roles & ~PAST && earlier[j].roles & ~PAST))
        continue;
      const neighbours = sharedNeighbours(earlier, j, later, i);
      const isRecomposed =
        neighbours === 2 &&
        hasLooseMarks(this.text, earlier[j]) !== hasLooseMarks(this.text, word) &&
        later[i - 1].end === word.start;
      if (neighbours === 0 || !(isRecomposed || isRespelling(this.text, earlier[j], word))) continue;
      this.source[i] = j;
      this.target[j] = i;
      return;
    }
  }
}

export function sharedNeighbours(earlier: Statement, j: i32, later: Statement, i: i32): i32 {
  return i32(earlier[j - 1].key === later[i - 1].key) + i32(earlier[j + 1].key === later[i + 1].key);
}

function findGaps(partners: Ints, count: i32, end: i32, gaps: Ints, byPartner: bool): void {
  for (let i = 0, before = -1; i < count; i++) {
    if (partners[i] >= 0) before = byPartner ? partners[i] : i;
    gaps[2 * i] = before;
  }
  for (let i = count - 1, after = end; i >= 0; i--) {
    if (partners[i] >= 0) after = byPartner ? partners[i] : i;
    gaps[2 * i + 1] = after;
  }
}
