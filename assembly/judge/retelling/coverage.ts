// Which words of a sentence some earlier ones account for, and how well.

import { Ints, newInts } from "../../slice";
import { StatementReader } from "../reader";
import { MOST_WORDS, STOP_WORD, Statement } from "../statement";
import { Match, matchOf } from "../words";

const MOST_SOURCES: i32 = 10;

@unmanaged
export class Coverage {
  later: Statement = changetype<Statement>(0);
  readonly sources: Ints = newInts(MOST_SOURCES);
  sourceCount: i32 = 0;
  /** The place in `sources` of the one that accounts for most, and the number of words that it does. */
  closest: i32 = 0;
  held: i32 = 0;
  /** The number of content words that none accounts for. */
  missing: i32 = 0;

  // By word of the later statement.
  readonly matches: Ints = newInts(MOST_WORDS);
  /** The sources that account for it, as bits. */
  readonly holders: Ints = newInts(MOST_WORDS);
  /** Whether its best match is stated as it is, rather than only planned or wished for. */
  readonly isAsserted: Ints = newInts(MOST_WORDS);

  constructor(private readonly reader: StatementReader) {}

  open(sentence: i32): void {
    this.later = this.reader.marked(this.reader.later(sentence));
    this.sourceCount = this.closest = this.held = 0;
    this.missing = this.later.contentCount;
    for (let i = 0; i < this.later.count; i++) this.matches[i] = this.holders[i] = this.isAsserted[i] = 0;
  }

  /** Lets one more sentence account for words. */
  add(sentence: i32): void {
    for (let s = 0; s < this.sourceCount; s++) if (this.sources[s] === sentence) return;
    const place = this.sourceCount++;
    const source = this.reader.marked(this.reader.earlier(sentence));
    this.sources[place] = sentence;
    let held = 0;
    for (let i = 0; i < this.later.count; i++) {
      const word = this.later[i];
      if (word.kind === STOP_WORD) continue;
      // A word that has been found needs no synonym.
      const needsLinks = this.matches[i] !== Match.Same && !source.has(word.key);
      for (let j = 0; j < source.count; j++) {
        const other = source[j];
        const match =
          other.key === word.key || needsLinks ? matchOf(this.reader.text, other, word) : Match.None;
        if (match === Match.None) continue;
        this.missing -= i32(this.holders[i] === 0);
        this.holders[i] |= 1 << place;
        if (match < this.matches[i]) continue;
        if (match > this.matches[i]) this.isAsserted[i] = 0;
        if (!other.isUnreal || word.isUnreal) this.isAsserted[i] = 1;
        this.matches[i] = match;
      }
      held += (this.holders[i] >> place) & 1;
    }
    if (held > this.held) this.closest = place;
    this.held = max(this.held, held);
  }

  isInClosest(i: i32): bool {
    return ((this.holders[i] >> this.closest) & 1) !== 0;
  }

  isMissing(i: i32): bool {
    return this.later[i].kind !== STOP_WORD && this.matches[i] === Match.None;
  }

  hasMissingTerm(sentence: i32): bool {
    const terms = this.reader.corpus.terms;
    for (let i = 0; i < this.later.count; i++) {
      for (let k = terms.start(sentence); k < terms.end(sentence) && this.isMissing(i); k++)
        if (terms.items[k] === this.later[i].term) return true;
    }
    return false;
  }
}
