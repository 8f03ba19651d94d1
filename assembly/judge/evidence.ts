// Weighs the matches of a search, all together, as evidence that a sentence is known.
import { Corpus } from "../text/corpus";
import { Comparison } from "./comparison";
import { KnownModel } from "./known";
import { StatementReader } from "./reader";
import { Search } from "./search";
import { QUANTITY, STOP_WORD } from "./statement";

/** Besides the closest match, this many others may account for words, and this many sentences on each side of it. */
const OTHER_MATCHES: i32 = 3;
const NEIGHBOURS: i32 = 2;
/** The model was fitted on read texts of up to about this many sentences. */
const FITTED_SENTENCES: f64 = 16;
/** The most by which the log odds are lowered among more, and the surprise, in nats, from which they are not. */
const MOST_DOUBT: f64 = 2.7;
const SURE_SURPRISE: f64 = 30;
/** A sentence that differs in a way that matters is given at most this chance of being known. */
const CHANCE_OF_NEWS: f64 = 0.1;

@unmanaged
export class Evidence {
  /** After `weigh`: whether the sentence is news whatever its chance. */
  isNews: bool = false;

  constructor(
    private readonly corpus: Corpus,
    private readonly reader: StatementReader,
    private readonly search: Search,
    private readonly comparison: Comparison,
    readonly model: KnownModel,
  ) {}

  /** Whether the closest match shares enough for the model to be worth asking. */
  isPromising(sentence: i32): bool {
    const size = this.corpus.terms.size(sentence);
    // Of a short sentence, one word in another form is a large share.
    return (
      this.search.count > 0 &&
      this.search.overlaps[0] > 0 &&
      5 * (this.search.overlaps[0] + 1) >= 2 * size + size / 4
    );
  }

  /** The chance that the matches say all of the sentence. Read sentences bring their neighbours along. */
  weigh(sentence: i32): f64 {
    const corpus = this.corpus;
    const search = this.search;
    const model = this.model;
    const closest = search.matches[0];
    const later = this.reader.later(sentence);
    this.comparison.compare(this.reader.earlier(closest), later);
    model.open(this.reader.earlier(closest), later, this.comparison);

    if (!this.isPromising(sentence)) return this.conclude(sentence);

    const document = corpus.document[closest];
    const size = corpus.terms.size(sentence);
    for (let m = 1; m < min(search.count, 1 + OTHER_MATCHES); m++) {
      const other = search.matches[m];
      const overlap = search.overlaps[m];
      // Another document must tell a real part of it, or scattered words would add up to anything.
      const tellsPart =
        corpus.document[other] === document ? overlap >= 2 : overlap >= 3 && 5 * overlap >= 2 * size;
      if (tellsPart && search.addsTo(closest, other)) model.addSource(this.reader.earlier(other));
    }
    const first = max(closest - NEIGHBOURS, corpus.documentStarts[document]);
    const last = min(closest + NEIGHBOURS, min(corpus.documentStarts[document + 1], corpus.readCount) - 1);
    for (let other = first; other <= last; other++) {
      if (search.addsTo(closest, other)) model.addSource(this.reader.earlier(other));
    }
    return this.conclude(sentence);
  }

  /** The chance that one sentence says all of another. */
  weighPair(earlier: i32, sentence: i32): f64 {
    const later = this.reader.later(sentence);
    this.comparison.compare(this.reader.earlier(earlier), later);
    this.model.open(this.reader.earlier(earlier), later, this.comparison);
    return this.conclude(sentence);
  }

  private conclude(sentence: i32): f64 {
    const chance = this.model.chance(this.doubt(sentence));
    this.isNews = this.comparison.tellsNews || ((this.model.missingKinds >> QUANTITY) & 1) !== 0;
    return this.isNews ? min(chance, CHANCE_OF_NEWS) : chance;
  }

  /** Among hundreds of sentences on one story, some hold a few of its common words by chance. Rare words are no chance. */
  private doubt(sentence: i32): f64 {
    const corpus = this.corpus;
    const readCount = f64(corpus.readCount);
    if (readCount <= FITTED_SENTENCES) return 0;
    const later = this.reader.later(sentence);
    const count = f64(corpus.count);
    let surprise = -Math.log(count);
    for (let i = 0; i < later.count; i++) {
      const frequency = this.search.frequencyOf(later[i].term);
      const isShared = this.comparison.alignment.source[i] >= 0 && later[i].kind !== STOP_WORD;
      if (isShared && frequency > 0) surprise += Math.log(count / f64(frequency));
    }
    const choice = min(1, Math.log(readCount / FITTED_SENTENCES) / 3);
    return MOST_DOUBT * choice * max(0, 1 - surprise / SURE_SURPRISE);
  }
}
