// What is shown with a sentence. It is worked out only for the picks, or for all when an explanation is asked for.

import { newVector, Vector } from "../slice";
import { MOST_FIGURES } from "./figures/links";
import { MOST_QUANTITIES, Quantity } from "./figures/quantity";
import { Change } from "./figures/versions";
import { precedes } from "./history";
import { Judge } from "./judge";
import { Role } from "./lists";
import { READ } from "./search";
import { MOST_WORDS, QUANTITY, STOP_WORD, Statement, Word } from "./statement";
import { Finding, Verdict } from "./verdicts";
import { isSameFigure } from "./words";

/** A sentence is partly known if the closest read one has at least this many of its words, and this share. */
const KNOWN_WORDS: i32 = 3;
const KNOWN_SHARE: f64 = 0.4;
/** From this share on it may have this many new parts, and below it only one. */
const MOSTLY_KNOWN: f64 = 0.6;
const MOST_PARTS: i32 = 3;

@unmanaged
export class Findings {
  private readonly records: Vector = newVector(3 * (4 * MOST_WORDS + 2 * MOST_QUANTITIES * MOST_FIGURES));
  private length: i32 = 0;

  constructor(private readonly judge: Judge) {}

  ofSentence(sentence: i32): Vector {
    const judge = this.judge;
    const judgement = judge.judgement(sentence);
    const verdict = judge.verdict(sentence);
    const isRead = judgement.repeats >= 0;
    this.length = 0;
    if (isRead) this.add(Finding.KnownFrom, judgement.repeats);
    else this.addSources(sentence, judgement.verdict !== Verdict.Restated);
    if (verdict <= Verdict.Changed) this.addLinks(sentence, judgement.replacesRead, judgement.replacesUnread);
    this.add(Finding.Verdict, verdict, isRead ? 0 : 1 - judgement.known);
    return newVector(this.length).assign(this.records);
  }

  /** The closest read sentence, and those that account for more. */
  private addSources(sentence: i32, isNews: bool): void {
    const search = this.judge.search;
    const coverage = this.judge.retelling.coverage;
    search.findClosest(sentence, READ);
    const least = isNews ? max<f64>(KNOWN_WORDS, KNOWN_SHARE * this.judge.corpus.terms.size(sentence)) : 1;
    if (search.count === 0 || search.overlaps[0] < least) return;
    this.judge.retelling.gather(sentence);
    const later = coverage.later;
    const found = coverage.held;
    this.add(Finding.KnownFrom, coverage.sources[coverage.closest]);
    for (let i = 0, shown = 1 << coverage.closest; i < later.count; i++) {
      const holders = coverage.holders[i];
      if (holders === 0 || holders & shown) continue;
      shown |= 1 << ctz(holders);
      this.add(Finding.KnownFrom, coverage.sources[ctz(holders)]);
    }
    // Marks scattered over a sentence that is mostly new show nothing, so they are taken back.
    const unmarked = this.length;
    const most = found >= MOSTLY_KNOWN * later.contentCount ? MOST_PARTS : 1;
    if (isNews && this.addNewParts(later) > most) this.length = unmarked;
  }

  /** A new part runs over stop words, and over a single known word between two new ones. Returns their number. */
  private addNewParts(later: Statement): i32 {
    const retelling = this.judge.retelling;
    let parts = 0;
    let first = -1;
    let last = -1;
    for (let i = 0, knownSince = 0; i < later.count; i++) {
      const isTelling =
        later[i].kind === QUANTITY || later[i].roles & (Role.negations | Role.modals | Role.conditions);
      if (!retelling.coverage.isMissing(i) && !(isTelling && retelling.alignment.after.isOwn(i))) {
        knownSince += i32(later[i].kind !== STOP_WORD);
        continue;
      }
      if (first >= 0 && knownSince > 1)
        this.addSpan(Finding.NewPart, later.sentence, later[first], later[last]);
      if (first < 0 || knownSince > 1) {
        first = i;
        parts++;
      }
      last = i;
      knownSince = 0;
    }
    if (first >= 0) this.addSpan(Finding.NewPart, later.sentence, later[first], later[last]);
    return parts;
  }

  private addLinks(sentence: i32, read: i32, unread: i32): void {
    const links = this.judge.links;
    const first = read >= 0 ? read : unread;
    if (first < 0) return;
    const isVersion = links.versions.compare(first, sentence) >= Change.Figure;
    // Two outlets may give their figures in the same words.
    const alignment = this.judge.retelling.alignment;
    const isReworded = alignment.before.topics + alignment.after.topics > 0 || alignment.isReordered;
    this.add(Finding.Replaces, first, f64(!isVersion && isReworded));
    if (read >= 0 && unread >= 0) this.add(Finding.Replaces, unread);
    const report = links.versions.reportOf(sentence);
    links.find(sentence);
    for (let q = 0; q < report.count; q++) {
      const quantity = report.quantities[q];
      const was = links.formerValue(quantity);
      if (was === null || was.sentence !== first) continue;
      this.addWord(Finding.OldFigure, first, was.figure);
      this.addWord(Finding.NewFigure, sentence, quantity.figure);
      this.addHistory(quantity);
    }
  }

  /** A value that several reports give in a row is told once, by the last of them. */
  private addHistory(quantity: Quantity): void {
    const links = this.judge.links;
    const series = links.series;
    const count = this.length + 2;
    this.add(Finding.History, quantity.figure.value);
    for (let v = 0; v < links.count; v++) {
      const figure = series[v].figure;
      const sentence = series[v].sentence;
      const next = v + 1 < links.count ? series[v + 1] : quantity;
      if (!precedes(this.judge.corpus, sentence, quantity.sentence) || isSameFigure(figure, next.figure))
        continue;
      this.add(Finding.EarlierValue, sentence, figure.value);
      this.addWord(Finding.EarlierFigure, sentence, figure);
      this.records[count]++;
    }
  }

  private addWord(tag: Finding, sentence: i32, word: Word): void {
    this.addSpan(tag, sentence, word, word);
  }

  private addSpan(tag: Finding, sentence: i32, first: Word, last: Word): void {
    const corpus = this.judge.corpus;
    const offset = corpus.textStarts[corpus.document[sentence]];
    this.add(tag, first.start - offset, last.end - offset);
  }

  private add(tag: Finding, first: f64, second: f64 = 0): void {
    this.records[this.length++] = tag;
    this.records[this.length++] = first;
    this.records[this.length++] = second;
  }
}

export function newFindings(judge: Judge): Findings {
  return new Findings(judge);
}

export function describeSentence(findings: Findings, sentence: i32): Vector {
  return findings.ofSentence(sentence);
}
