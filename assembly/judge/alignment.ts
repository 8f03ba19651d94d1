import { Ints, newInts } from "../slice";
import { Text } from "../text/lasting";
import { isSameFigure } from "./numbers";
import { hasLooseMarks, isRespelling } from "./spelling";
import { MOST_WORDS, NAME, STOP_WORD, Statement, Word } from "./statement";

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

  constructor(private readonly text: Text) {}

  align(earlier: Statement, later: Statement): void {
    memory.fill(this.source.address(0), 0xff, 4 * later.count);
    memory.fill(this.target.address(0), 0xff, 4 * earlier.count);
    // Where a word recurs, its neighbours say which is which.
    for (let neighbours = 2; neighbours >= 0; neighbours--) {
      for (let i = 0; i < later.count; i++) if (this.source[i] < 0) this.pair(earlier, later, i, neighbours);
    }
    for (let i = 0; i < later.count; i++) if (this.source[i] < 0) this.pairRespelled(earlier, later, i);
  }

  private pair(earlier: Statement, later: Statement, i: i32, neighbours: i32): void {
    const word = later[i];
    const key = word.key;
    for (let j = 0; j < earlier.count; j++) {
      if (earlier[j].key !== key || this.target[j] >= 0) continue;
      if (sharedNeighbours(earlier, j, later, i) < neighbours || !isSameWord(earlier[j], word)) continue;
      this.source[i] = j;
      this.target[j] = i;
      return;
    }
  }

  private pairRespelled(earlier: Statement, later: Statement, i: i32): void {
    const word = later[i];
    if (word.kind > NAME) return;
    for (let j = 0; j < earlier.count; j++) {
      if (this.target[j] >= 0 || earlier[j].kind > NAME || (word.roles && earlier[j].roles)) continue;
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
