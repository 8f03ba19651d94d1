import { mark, release } from "./arena";
import { Rows } from "./graph/rows";
import { SentenceGraph } from "./graph/sentence-graph";
import { PairTable } from "./pair-table";
import { newInts, Slice } from "./slice";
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

  /** Two stop words make a bigram only `withStopPairs`. */
  constructor(graph: SentenceGraph, withStopPairs: bool) {
    const tokens = graph.tokens;
    const items = tokens.items;
    const capacity = items.length - tokens.start(graph.readCount);
    const table = new PairTable(capacity);
    const offsets = newInts(graph.count - graph.readCount + 1);
    const held = newInts(capacity);
    const flags = new Slice<u16>(capacity);
    const skipped = withStopPairs ? 0 : STOP;
    const scratch = mark();
    const lastHolder = newInts(capacity);
    let count = 0;
    for (let i = graph.readCount; i < graph.count; i++) {
      for (let k = tokens.start(i) + 1, end = tokens.end(i); k < end; k++) {
        if (items[k - 1] & items[k] & skipped) continue;
        const bigram = table.add(termOf(items[k - 1]), termOf(items[k]));
        flags[bigram] = u16(
          select<i32>(flags[bigram], (items[k - 1] << 8) | (items[k] & 255), lastHolder[bigram]),
        );
        held[count] = bigram;
        count += i32(lastHolder[bigram] !== i + 1);
        lastHolder[bigram] = i + 1;
      }
      offsets[i - graph.readCount + 1] = count;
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
  return new Bigrams(graph, false);
}
