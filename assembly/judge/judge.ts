// Gives each current sentence its verdict, when first asked. docs/novelty.md has the rules.
//
//     search       finds the few sentences that share its rare terms
//     reader       turns each into a statement: words with roles, figures with values
//     comparison   pairs the words of two statements, and names what differs
//     evidence     asks the fitted model whether the matches together say it all
//     figures/     finds the statement that it replaces
import { Slice, Vector } from "../slice";
import { Corpus } from "../text/corpus";
import { Comparison } from "./comparison";
import { Dictionary } from "./dictionary";
import { Evidence } from "./evidence";
import { Links } from "./figures/links";
import { Copies, Dates } from "./history";
import { KnownModel } from "./known";
import { Picks } from "./picks";
import { StatementReader } from "./reader";
import { READ, Search } from "./search";
import { CHANGED, NEW, OUTDATED, REPEAT, RESTATED } from "./verdicts";

/** Of the matches, this many are compared word by word. */
const COMPARED: i32 = 4;
/** A document of at most this many sentences can be an alert or a status, which is news each time it is issued. */
const NOTICE_SENTENCES: i32 = 6;
/** A copy of one within this many days is the same notice, passed on. */
const NOTICE_DAYS: f64 = 4;

/** What a sentence is to the reader, whatever gets picked. Sentences are −1 where there is none. */
@unmanaged
export class Judgement {
  isMade: bool;
  /** NEW until a pick says the same. */
  refusal: u8;
  verdict: i32;
  /** The read sentence that it repeats. */
  repeats: i32;
  /** The latest read statement that it changes, and the latest unread one. */
  replacesRead: i32;
  replacesUnread: i32;
  /** The number of picks that it was last found to add to. */
  admittedAfter: i32;
}

@unmanaged
export class Judge {
  readonly reader: StatementReader;
  readonly search: Search;
  readonly comparison: Comparison;
  readonly evidence: Evidence;
  readonly links: Links;
  readonly picks: Picks;
  readonly dates: Dates;
  /** Of the sentences asked about so far, those that were read before. */
  knownCount: i32 = 0;
  private readonly readCopies: Copies;
  private readonly judgements: Slice<u8>;

  constructor(
    readonly corpus: Corpus,
    dictionary: Dictionary,
    knownWeights: Vector,
    readonly threshold: f64,
  ) {
    const reader = new StatementReader(corpus, dictionary);
    const search = new Search(corpus, dictionary);
    const comparison = new Comparison(corpus.text, dictionary);
    const evidence = new Evidence(
      corpus,
      reader,
      search,
      comparison,
      new KnownModel(corpus.text, knownWeights),
    );
    const dates = new Dates(corpus, corpus.times);
    this.reader = reader;
    this.search = search;
    this.comparison = comparison;
    this.evidence = evidence;
    this.dates = dates;
    this.picks = new Picks(corpus, reader, search, comparison, evidence, threshold);
    const readCopies = new Copies(corpus, dates, 0, corpus.readCount);
    this.readCopies = readCopies;
    const currentCopies = new Copies(corpus, dates, corpus.readCount, corpus.count);
    this.links = new Links(corpus, reader, search, dates, readCopies, currentCopies);
    this.judgements = new Slice<u8>(offsetof<Judgement>() * (corpus.count - corpus.readCount));
  }

  /** Against the read text, and against new reports of other dates. */
  judgement(sentence: i32): Judgement {
    const judgement = this.stored(sentence);
    if (judgement.isMade) return judgement;
    judgement.isMade = true;
    judgement.repeats = judgement.replacesRead = judgement.replacesUnread = -1;
    judgement.verdict = this.decide(sentence, judgement);
    if (judgement.verdict === RESTATED || judgement.verdict === REPEAT) this.knownCount++;
    return judgement;
  }

  /** The same, and for a sentence that is not in the summary, against those that are. */
  verdict(sentence: i32): i32 {
    const judgement = this.judgement(sentence);
    const picks = this.picks;
    if (judgement.verdict >= RESTATED || picks.isPicked[sentence]) return judgement.verdict;
    if (judgement.refusal === NEW && judgement.admittedAfter !== picks.count) {
      judgement.refusal = u8(picks.verdict(sentence));
      judgement.admittedAfter = picks.count;
    }
    return judgement.refusal === NEW ? judgement.verdict : i32(judgement.refusal);
  }

  /** Whether it tells anything that neither the read text nor the picks do. */
  admits(sentence: i32): bool {
    return !this.isPadding(sentence) && this.verdict(sentence) < RESTATED;
  }

  /** Adds a sentence to the summary. `picks.contained` then has the earlier picks that it replaces there. */
  pick(sentence: i32): void {
    const picks = this.picks;
    const judgement = this.judgement(sentence);
    picks.verdict(sentence);
    for (let c = 0; c < picks.containedCount; c++) {
      const shorter = this.judgement(picks.contained[c]);
      if (judgement.replacesRead < 0) judgement.replacesRead = shorter.replacesRead;
      if (judgement.replacesUnread < 0) judgement.replacesUnread = shorter.replacesUnread;
    }
    picks.add(sentence);
  }

  private stored(sentence: i32): Judgement {
    const place = i32(offsetof<Judgement>()) * (sentence - this.corpus.readCount);
    return changetype<Judgement>(this.judgements.address(place));
  }

  /** A sentence of stop words is worth giving only once, and only where there is nothing else. */
  private isPadding(sentence: i32): bool {
    const terms = this.corpus.terms;
    const currentHasTerms = terms.start(this.corpus.count) > terms.start(this.corpus.readCount);
    return terms.size(sentence) === 0 && (currentHasTerms || this.picks.count > 0);
  }

  private decide(sentence: i32, judgement: Judgement): i32 {
    const dates = this.dates;
    const links = this.links;
    const repeated = this.findRepeated(sentence);
    // Only a later report can bring back what was read.
    if (repeated >= 0 && !dates.isLater(sentence, repeated)) {
      judgement.repeats = repeated;
      return REPEAT;
    }
    links.find(sentence);
    const goesBack = links.read >= 0 && dates.isLater(sentence, links.read);
    if (repeated >= 0 && !goesBack && !this.isIssuedAgain(sentence, repeated)) {
      judgement.repeats = repeated;
      return REPEAT;
    }
    if (links.isOutdated) return OUTDATED;
    judgement.replacesRead = links.read;
    judgement.replacesUnread = links.unread;
    if (links.replaced >= 0) return CHANGED;
    if (repeated >= 0 || this.corpus.readCount === 0) return NEW;
    this.search.findClosest(sentence, READ);
    if (!this.evidence.isPromising(sentence)) return NEW;
    return this.evidence.weigh(sentence) >= this.threshold && !this.evidence.isNews && this.threshold < 1
      ? RESTATED
      : NEW;
  }

  /** The latest read sentence that says all of it, or −1. */
  private findRepeated(sentence: i32): i32 {
    if (this.corpus.readCount === 0) return -1;
    const search = this.search;
    let repeated = -1;
    search.findClosest(sentence, READ);
    for (let m = -1; m < min(search.count, COMPARED) && (m < 0 || search.isClose(m)); m++) {
      const other = m >= 0 ? search.matches[m] : search.isCrowded ? this.readCopies.copyOf(sentence) : -1;
      if (other >= 0 && this.comparison.repeats(this.reader, other, sentence))
        repeated = this.dates.latest(repeated, other);
    }
    return repeated;
  }

  /**
   * A short notice that copies an earlier one is news if days have passed, as with an alert that is issued again,
   * or if a notice with the same first line has since said something else, as with a status that comes back.
   */
  private isIssuedAgain(sentence: i32, repeated: i32): bool {
    const corpus = this.corpus;
    const starts = corpus.documentStarts;
    const first = starts[corpus.document[sentence]];
    const size = starts[corpus.document[sentence] + 1] - first;
    const firstRead = starts[corpus.document[repeated]];
    if (size > NOTICE_SENTENCES || size !== starts[corpus.document[repeated] + 1] - firstRead) return false;
    if (!this.dates.isLater(sentence, repeated)) return false;
    for (let k = 0; k < size; k++) if (!this.reader.areTwins(firstRead + k, first + k)) return false;
    if (this.dates.daysBetween(repeated, sentence) >= NOTICE_DAYS) return true;
    const lastVersion = this.readCopies.copyOf(first);
    return (
      lastVersion === starts[corpus.document[lastVersion]] &&
      this.dates.isLater(lastVersion, repeated) &&
      this.dates.isLater(sentence, lastVersion)
    );
  }
}

export function newJudge(
  corpus: Corpus,
  dictionary: Dictionary,
  knownWeights: Vector,
  threshold: f64,
): Judge {
  return new Judge(corpus, dictionary, knownWeights, threshold);
}

export function admitsSentence(judge: Judge, sentence: i32): bool {
  return judge.admits(sentence);
}

export function knownCount(judge: Judge): i32 {
  return judge.knownCount;
}
