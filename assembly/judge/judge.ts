// Gives each current sentence its verdict, when first asked. docs/novelty.md has the rules.
//
//     search       finds the few sentences that share its rare terms
//     reader       turns each into a statement: words with roles, figures with values
//     comparison   pairs the words of two statements, and names what differs
//     evidence     asks the fitted model whether the matches together say it all
//     links        finds the figure that it replaces, in other words
import { Slice, Vector } from "../slice";
import { Corpus } from "../text/corpus";
import { Comparison, OTHER_WORD } from "./comparison";
import { Dictionary } from "./dictionary";
import { Evidence } from "./evidence";
import { Copies, Dates, isOtherStory } from "./history";
import { KnownModel } from "./known";
import { Linker } from "./linker";
import { FigureLinks } from "./links";
import { Picks } from "./picks";
import { StatementReader } from "./reader";
import { CURRENT, READ, Search } from "./search";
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
  readonly links: FigureLinks;
  readonly picks: Picks;
  readonly dates: Dates;
  /** Of the sentences asked about so far, those that were read before. */
  knownCount: i32 = 0;
  private readonly readCopies: Copies;
  private readonly currentCopies: Copies;
  private readonly judgements: Slice<u8>;
  readonly hasSeveralDates: bool;

  constructor(
    readonly corpus: Corpus,
    dictionary: Dictionary,
    knownWeights: Vector,
    linkWeights: Vector,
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
    const linker = new Linker(corpus.text, linkWeights);
    this.reader = reader;
    this.search = search;
    this.comparison = comparison;
    this.evidence = evidence;
    this.dates = dates;
    this.links = new FigureLinks(corpus, reader, search, comparison, dates, linker);
    this.picks = new Picks(corpus, reader, search, comparison, evidence, linker, threshold);
    this.readCopies = new Copies(corpus, dates, 0, corpus.readCount);
    this.currentCopies = new Copies(corpus, dates, corpus.readCount, corpus.count);
    this.judgements = new Slice<u8>(offsetof<Judgement>() * (corpus.count - corpus.readCount));
    this.hasSeveralDates = dates.varyAmongCurrent;
  }

  /** Against the read text, and against new reports of other dates. */
  judgement(sentence: i32): Judgement {
    const judgement = this.stored(sentence);
    if (judgement.isMade) return judgement;
    judgement.isMade = true;
    judgement.repeats = judgement.replacesRead = judgement.replacesUnread = -1;
    judgement.verdict = this.againstRead(sentence, judgement);
    if (judgement.verdict === RESTATED || judgement.verdict === REPEAT) this.knownCount++;
    else if (judgement.verdict !== OUTDATED && this.hasSeveralDates)
      this.againstOtherDates(sentence, judgement);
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

  private againstRead(sentence: i32, judgement: Judgement): i32 {
    if (this.corpus.readCount === 0) return NEW;
    const dates = this.dates;
    const search = this.search;
    search.findClosest(sentence, READ);
    if (search.isCrowded) {
      this.compareWithRead(this.readCopies.copyOf(sentence), sentence, judgement);
      this.compareWithRead(this.readCopies.templateOf(sentence), sentence, judgement);
    }
    for (let m = 0; m < min(search.count, COMPARED) && search.isClose(m); m++)
      this.compareWithRead(search.matches[m], sentence, judgement);

    const repeated = judgement.repeats;
    const replaced = judgement.replacesRead;
    if (repeated >= 0) {
      const goesBack =
        replaced >= 0 && dates.isLater(replaced, repeated) && dates.isLater(sentence, replaced);
      if (!goesBack) judgement.replacesRead = -1;
      if (!goesBack && !this.isIssuedAgain(sentence, repeated)) return REPEAT;
      judgement.repeats = -1;
      return goesBack ? CHANGED : NEW;
    }
    if (replaced >= 0) {
      if (dates.isLater(replaced, sentence)) return OUTDATED;
      // The new figure may have been read since, in other words.
      this.links.find(sentence);
      if (!this.links.areAllRepeated(replaced)) return CHANGED;
      judgement.replacesRead = -1;
      search.findClosest(sentence, READ);
    }
    if (!this.evidence.isPromising(sentence)) return NEW;
    return this.evidence.weigh(sentence) >= this.threshold && !this.evidence.isNews && this.threshold < 1
      ? RESTATED
      : NEW;
  }

  private compareWithRead(other: i32, sentence: i32, judgement: Judgement): void {
    if (other < 0) return;
    if (this.comparison.repeats(this.reader, other, sentence))
      judgement.repeats = this.dates.latest(judgement.repeats, other);
    else if (this.replaces(other, sentence))
      judgement.replacesRead = this.dates.latest(judgement.replacesRead, other);
  }

  /** Of two unread reports that differ as an update does, the later stands. */
  private againstOtherDates(sentence: i32, judgement: Judgement): void {
    const search = this.search;
    if (Number.isNaN(this.dates.of(sentence))) return;
    search.findClosest(sentence, CURRENT);
    if (search.isCrowded)
      this.compareWithUnread(this.currentCopies.templateOf(sentence), sentence, judgement);
    for (let m = 0; m < min(search.count, COMPARED) && search.isVeryClose(m); m++)
      this.compareWithUnread(search.matches[m], sentence, judgement);
    const read = judgement.replacesRead;
    const unread = judgement.replacesUnread;
    if (read >= 0 && unread >= 0 && this.comparison.repeats(this.reader, read, unread))
      judgement.replacesUnread = -1;
    if (unread >= 0 && judgement.verdict === NEW) judgement.verdict = CHANGED;
  }

  private compareWithUnread(other: i32, sentence: i32, judgement: Judgement): void {
    const dates = this.dates;
    if (other < 0) return;
    if (dates.isLater(other, sentence)) {
      const isReplaced =
        !this.comparison.repeats(this.reader, sentence, other) && this.replaces(sentence, other);
      if (isReplaced && this.comparison.isPlainUpdate) judgement.verdict = OUTDATED;
    } else if (dates.isLater(sentence, other) && !this.comparison.repeats(this.reader, other, sentence)) {
      if (this.replaces(other, sentence))
        judgement.replacesUnread = dates.latest(judgement.replacesUnread, other);
    }
  }

  /** Whether the later of two sentences that were just compared takes the place of the earlier. */
  private replaces(earlier: i32, later: i32): bool {
    if (!this.comparison.isUpdate || isOtherStory(this.corpus, earlier, later)) return false;
    if (this.comparison.needsVersions && !this.areVersions(earlier, later)) return false;
    return !this.dates.isOtherWeek(this.reader.earlier(earlier), later);
  }

  /** Whether two sentences have the same neighbours, as in two versions of one text. A plain word needs the same length too. */
  private areVersions(a: i32, b: i32): bool {
    const corpus = this.corpus;
    const document = corpus.document;
    const sizes = corpus.documentStarts;
    const lengthDifference =
      sizes[document[a] + 1] - sizes[document[a]] - (sizes[document[b] + 1] - sizes[document[b]]);
    if (this.comparison.differences & OTHER_WORD && abs(lengthDifference) > 1) return false;
    let same = 0;
    let other = 0;
    for (let step = -2; step <= 2; step++) {
      if (step === 0 || min(a, b) + step < 0 || max(a, b) + step >= corpus.count) continue;
      if (document[a + step] !== document[a] || document[b + step] !== document[b]) continue;
      if (this.reader.areTwins(a + step, b + step)) same++;
      else other++;
    }
    return other <= 1 || same > other;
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
  linkWeights: Vector,
  threshold: f64,
): Judge {
  return new Judge(corpus, dictionary, knownWeights, linkWeights, threshold);
}

export function admitsSentence(judge: Judge, sentence: i32): bool {
  return judge.admits(sentence);
}

export function knownCount(judge: Judge): i32 {
  return judge.knownCount;
}
