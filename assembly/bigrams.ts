import { mark, release } from "./arena";
import { Rows } from "./graph/rows";
import { SentenceGraph } from "./graph/sentence-graph";
import { PairTable } from "./pair-table";
import { Ints, newInts, range, Slice } from "./slice";
import { STOP, termOf } from "./text/tokens";

/** The pairs of adjacent terms in the current sentences, numbered from 0. */
@unmanaged
export class Bigrams {
  /** From two term ids to a bigram's id (`find`, which does not insert), and back (`first` and `second`). */
  readonly table: PairTable;
  /** Each sentence's distinct bigrams. Row 0 is the first current sentence. */
  readonly sentences: Rows;

  /** By bigram: the flags of its two words where it first stands, the first word's in the higher byte. */
  readonly flags: Slice<u16>;

  /**
   * Takes the `members`, which ascend and count from sentence `first`; any other gets an empty row. Two stop words
   * make a bigram only `withStopPairs`.
   */
  constructor(tokens: Rows, first: i32, members: Ints, withStopPairs: bool) {
    const items = tokens.items;
    const capacity = tokens.start(tokens.count) - tokens.start(first);
    const table = new PairTable(capacity);
    const offsets = newInts(tokens.count - first + 1);
    const held = newInts(capacity);
    const flags = new Slice<u16>(capacity);
    const skipped = withStopPairs ? 0 : STOP;
    const scratch = mark();
    const lastHolder = newInts(capacity);
    let count = 0;
    for (let i = first, m = 0; i < tokens.count; i++) {
      const isMember = m < members.length && first + members[m] === i;
      m += i32(isMember);
      for (let k = tokens.start(i) + 1, end = isMember ? tokens.end(i) : 0; k < end; k++) {
        if (items[k - 1] & items[k] & skipped) continue;
        const bigram = table.add(termOf(items[k - 1]), termOf(items[k]));
        flags[bigram] = u16(
          select<i32>(flags[bigram], (items[k - 1] << 8) | (items[k] & 255), lastHolder[bigram]),
        );
        held[count] = bigram;
        count += i32(lastHolder[bigram] !== i + 1);
        lastHolder[bigram] = i + 1;
      }
      offsets[i - first + 1] = count;
    }
    release(scratch);
    this.table = table;
    this.flags = flags;
    this.sentences = new Rows(offsets, held.truncate(count));
  }

  get count(): i32 {
    return this.table.count;
  }
}

export function newBigrams(graph: SentenceGraph): Bigrams {
  return new Bigrams(graph.tokens, graph.readCount, range(0, graph.count - graph.readCount), false);
}
