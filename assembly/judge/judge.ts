// Gives each current sentence its verdict, when first asked. docs/novelty.md has the rules.
//
//     search       finds the few sentences that share its rare terms
//     reader       turns each into a statement: words with roles, figures with values
//     alignment    pairs the words of two statements
//     same         says whether it is the same text as one of them
//     retelling/   says whether they say it in other words
//     figures/     finds the statement that it replaces

import { newVector, Slice, Vector } from "../slice";
import { Corpus } from "../text/corpus";
import { Alignment } from "./alignment";
import { Dictionary } from "./dictionary";
import { Links } from "./figures/links";
import { Versions } from "./figures/versions";
import { daysBetween, isAfter, isLater, latestCopy, lengthOfDocument, startOfDocument } from "./history";
import { Picks } from "./picks";
import { StatementReader } from "./reader";
import { Retelling } from "./retelling/retelling";
import { READ, Search } from "./search";
import { Verdict } from "./verdicts";

/** Another spelling changes at most this many terms: "two hundred and forty" for "240". */
const RESPELLED_TERMS: i32 = 3;
/** The share of its score that a sentence would lose if it were surely known. */
const DISCOUNT: f64 = 0.6;
/** A document of at most this many sentences can be an alert or a status, which is news each time it is issued. */
const NOTICE_SENTENCES: i32 = 6;
/** A copy of one within this many days is the same notice, passed on. */
const NOTICE_DAYS: f64 = 4;

/** What a sentence is to the reader, whatever gets picked. Sentences are −1 where there is none. */
@unmanaged
export class Judgement {
  isMade: bool;
  /** `New` until a pick says the same. */
  refusal: u8;
  verdict: Verdict;
  /** The chances that the read text says all of it, and that the picks did when they were last asked. */
  known: f32;
  told: f32;
  /** The read sentence that it repeats, or that outdates it. */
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
  readonly retelling: Retelling;
  readonly links: Links;
  readonly picks: Picks;
  /** Of the sentences asked about so far, those that were read before. */
  knownCount: i32 = 0;
  private readonly judgements: Slice<u8>;

  constructor(
    readonly corpus: Corpus,
    dictionary: Dictionary,
    threshold: f64,
  ) {
    const reader = new StatementReader(corpus, dictionary);
    const search = new Search(corpus, dictionary);
    const alignment = new Alignment(reader);
    const retelling = new Retelling(corpus, reader, search, alignment, threshold);
    this.reader = reader;
    this.search = search;
    this.retelling = retelling;
    this.picks = new Picks(corpus, search, retelling);
    this.links = new Links(corpus, reader, search, new Versions(corpus, search, alignment));
    this.judgements = new Slice<u8>(offsetof<Judgement>() * (corpus.count - corpus.readCount));
  }

  /** Against the read text, and against new reports of other dates. */
  judgement(sentence: i32): Judgement {
    const place = i32(offsetof<Judgement>()) * (sentence - this.corpus.readCount);
    const judgement = changetype<Judgement>(this.judgements.address(place));
    if (judgement.isMade) return judgement;
    judgement.isMade = true;
    judgement.repeats = judgement.replacesRead = judgement.replacesUnread = -1;
    judgement.verdict = this.decide(sentence, judgement);
    if (judgement.verdict === Verdict.Restated || judgement.verdict === Verdict.Repeat) this.knownCount++;
    return judgement;
  }

  /** The same, and for a sentence that is not in the summary, against those that are. */
  verdict(sentence: i32): Verdict {
    const judgement = this.judgement(sentence);
    const picks = this.picks;
    if (judgement.verdict >= Verdict.Restated || picks.has(sentence)) return judgement.verdict;
    if (judgement.refusal === Verdict.New && judgement.admittedAfter !== picks.count) {
      judgement.refusal = u8(picks.verdict(sentence));
      judgement.told = f32(picks.chance);
      judgement.admittedAfter = picks.count;
    }
    return judgement.refusal === Verdict.New ? judgement.verdict : i32(judgement.refusal);
  }

  /** Whether it tells anything that neither the read text nor the picks do. */
  admits(sentence: i32): bool {
    return !this.isPadding(sentence) && this.verdict(sentence) < Verdict.Restated;
  }

  /** What its score is multiplied by. A middling chance of being known lowers its rank, and does not remove it. */
  freshness(sentence: i32): f64 {
    const judgement = this.judgement(sentence);
    this.verdict(sentence);
    return 1 - DISCOUNT * max(judgement.known, judgement.told);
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

  /** A sentence of stop words is worth giving only once, and only where there is nothing else. */
  private isPadding(sentence: i32): bool {
    const terms = this.corpus.terms;
    const currentHasTerms = terms.start(this.corpus.count) > terms.start(this.corpus.readCount);
    return terms.size(sentence) === 0 && (currentHasTerms || this.picks.count > 0);
  }

  private decide(sentence: i32, judgement: Judgement): Verdict {
    const corpus = this.corpus;
    const links = this.links;
    const repeated = this.findRepeated(sentence);
    judgement.repeats = repeated;
    // Only a later report can bring back what was read.
    if (repeated >= 0 && !isLater(corpus, sentence, repeated)) return Verdict.Repeat;
    const known = repeated < 0 ? this.retelling.weighMatches(sentence) : 0;
    links.find(sentence);
    const goesBack = links.read >= 0 && isLater(corpus, sentence, links.read);
    if (repeated >= 0 && !goesBack && !this.isIssuedAgain(sentence, repeated)) return Verdict.Repeat;
    judgement.repeats = links.outdatedBy < corpus.readCount ? links.outdatedBy : -1;
    if (links.outdatedBy >= 0) return Verdict.Outdated;
    judgement.replacesRead = links.read;
    judgement.replacesUnread = links.unread;
    if (max(links.read, links.unread) >= 0) return Verdict.Changed;
    judgement.known = f32(known);
    return this.retelling.isKnown(known) ? Verdict.Restated : Verdict.New;
  }

  /** The latest read sentence that is the same text, or −1. It leaves the closest read ones in `search`. */
  private findRepeated(sentence: i32): i32 {
    const search = this.search;
    let repeated = -1;
    search.findClosest(sentence, READ);
    for (let m = 0; m < search.count; m++) {
      const other = search.matches[m];
      const mayBeRespelled =
        m === 0 && search.overlaps[0] + RESPELLED_TERMS >= this.corpus.terms.size(sentence);
      const mayRepeat =
        isAfter(this.corpus, other, repeated) && (mayBeRespelled || this.reader.areTwins(other, sentence));
      if (mayRepeat && this.retelling.isRepeat(other, sentence)) repeated = other;
    }
    return repeated;
  }

  /**
   * A short notice that copies an earlier one is news if days have passed, as with an alert that is issued again,
   * or if a notice with the same first line has since said something else, as with a status that comes back.
   */
  private isIssuedAgain(sentence: i32, repeated: i32): bool {
    const corpus = this.corpus;
    const first = startOfDocument(corpus, sentence);
    const size = lengthOfDocument(corpus, sentence);
    const firstRead = startOfDocument(corpus, repeated);
    if (size > NOTICE_SENTENCES || size !== lengthOfDocument(corpus, repeated)) return false;
    for (let k = 0; k < size; k++) if (!this.reader.areTwins(firstRead + k, first + k)) return false;
    if (daysBetween(corpus, repeated, sentence) >= NOTICE_DAYS) return true;
    const lastVersion = latestCopy(corpus, corpus.readCopies, first, false);
    return (
      lastVersion === startOfDocument(corpus, lastVersion) &&
      isLater(corpus, lastVersion, repeated) &&
      isLater(corpus, sentence, lastVersion)
    );
  }
}

export function newJudge(corpus: Corpus, dictionary: Dictionary, threshold: f64): Judge {
  return new Judge(corpus, dictionary, threshold);
}

export function admitsSentence(judge: Judge, sentence: i32): bool {
  return judge.admits(sentence);
}

export function knownCount(judge: Judge): i32 {
  return judge.knownCount;
}

/** For `npm run fit`: what the model was given for a sentence, or nothing if the rules decide. */
export function knownSignals(judge: Judge, sentence: i32): Vector {
  return judge.judgement(sentence).known > 0 ? judge.retelling.signals : newVector(0);
}
