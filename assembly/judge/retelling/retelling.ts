// Was this said in other words? When unsure, it is news.
//
//     coverage    finds the words that the closest sentences account for, through the thesaurus
//     contrast    looks for a difference that is always news, such as a "not"
//     parties     finds one such: another who or whom
//     model       weighs what is left

import { newVector, Vector } from "../../slice";
import { classOf, MARK } from "../../text/characters";
import { Corpus } from "../../text/corpus";
import { Alignment } from "../alignment";
import { startOfDocument } from "../history";
import { StatementReader } from "../reader";
import { isSameText, isSameWording } from "../same";
import { Search } from "../search";
import { isSameWord } from "../words";
import { isNews } from "./contrast";
import { Coverage } from "./coverage";
import { logOdds } from "./model";
import { Signal } from "./signals";

/** The model is asked only if one match has this share of the sentence's terms, leaving this many aside for synonyms. */
const PROMISING_SHARE: f64 = 0.55;
const SPARE_TERMS: f64 = 2;
/** Under full doubt it must have this many more instead. */
const DOUBTED_TERMS: f64 = 1;
/** Other sentences are asked only if no more than this many words are missing. */
const FEW_WORDS: i32 = 4;
/** This many matches may account for words, and this many sentences on each side of the closest. */
const MATCHES: i32 = 4;
const NEIGHBOURS: i32 = 2;
/** The model was fitted on read texts of up to about this many sentences. Doubt is full from the second number on. */
const FITTED_SENTENCES: f64 = 16;
const MANY_SENTENCES: f64 = 320;
/** The most by which doubt lowers the log odds, and the surprise, in nats, from which it does not. */
const MOST_DOUBT: f64 = 2.7;
const SURE_SURPRISE: f64 = 30;
/** Another spelling makes a sentence at most this many words longer: "two hundred and forty" for "240". */
const RESPELLED_WORDS: i32 = 3;
/** With fewer terms than this, a sentence may take its subject from its heading. */
const SHORTEST_REPORT: i32 = 6;

@unmanaged
export class Retelling {
  readonly coverage: Coverage;
  readonly signals: Vector = newVector(Signal.Count);

  constructor(
    private readonly corpus: Corpus,
    private readonly reader: StatementReader,
    private readonly search: Search,
    readonly alignment: Alignment,
    private readonly threshold: f64,
  ) {
    this.coverage = new Coverage(reader);
  }

  /** The chance that the matches of the last search say all of its sentence. */
  weighMatches(sentence: i32): f64 {
    const search = this.search;
    if (search.count === 0 || search.overlaps[0] === 0) return 0;
    const doubt = this.doubt(search.matches[0]);
    const spare = SPARE_TERMS * (1 - doubt) - DOUBTED_TERMS * doubt;
    if (search.overlaps[0] + spare < PROMISING_SHARE * this.corpus.terms.size(sentence)) return 0;
    this.gather(sentence);
    return this.chance(doubt);
  }

  /** The chance that one sentence says all of another. */
  weighPair(earlier: i32, sentence: i32): f64 {
    this.comparePair(earlier, sentence);
    return this.chance(0);
  }

  /** A threshold of 1 takes nothing for known. */
  isKnown(chance: f64): bool {
    return chance > 0 && chance >= this.threshold;
  }

  /** Whether two sentences are the same text, but for how words and figures are spelled. */
  isRepeat(earlier: i32, sentence: i32): bool {
    const corpus = this.corpus;
    if (this.reader.areTwins(earlier, sentence)) {
      if (isSameWording(corpus, earlier, sentence)) return !this.isMoved(earlier, sentence);
      if (isDecomposed(corpus, earlier) !== isDecomposed(corpus, sentence)) return true;
    }
    if (abs(corpus.words[earlier] - corpus.words[sentence]) > RESPELLED_WORDS) return false;
    const before = this.reader.earlier(earlier);
    const later = this.reader.later(sentence);
    if (before.count !== later.count) return false;
    for (let i = 0; i < later.count; i++)
      if (!isSameWord(before[i], later[i]) || before[i].value !== later[i].value) return false;
    this.comparePair(earlier, sentence);
    return !isNews(this.alignment, this.coverage);
  }

  /** A rule or a state says something else under another heading. The report of an event does not. */
  private isMoved(earlier: i32, sentence: i32): bool {
    const corpus = this.corpus;
    if (!this.reader.areTwins(earlier, sentence) || isSameText(corpus, earlier, sentence)) return false;
    const isReport = corpus.terms.size(sentence) >= SHORTEST_REPORT && this.reader.later(sentence).isPast;
    return !isReport && isSameWording(corpus, earlier, sentence);
  }

  /** Takes the matches as sources. A read one brings its neighbours and its document's lead, which "the fire" refers to. */
  gather(sentence: i32): void {
    const corpus = this.corpus;
    const search = this.search;
    const coverage = this.coverage;
    const document = corpus.document[search.matches[0]];
    const closest = search.matches[0];
    coverage.open(sentence);
    coverage.add(closest);
    // Words that are scattered over several documents add up to anything.
    for (let m = 1; m < min(search.count, MATCHES); m++)
      if (corpus.document[search.matches[m]] === document || search.overlaps[m] === search.overlaps[0])
        this.offer(search.matches[m]);
    if (closest < corpus.readCount) {
      const lead = startOfDocument(corpus, closest);
      const end = min(closest + NEIGHBOURS + 1, corpus.documentStarts[document + 1]);
      this.offer(lead);
      for (let other = max(closest - NEIGHBOURS, lead); other < end; other++) this.offer(other);
    }
    this.alignment.align(coverage.sources[coverage.closest], sentence);
  }

  /** Reading a sentence costs more than all else, so in a long text its terms must first show that it can help. */
  private offer(other: i32): void {
    const coverage = this.coverage;
    const missing = coverage.missing;
    const isShortText = this.corpus.readCount <= FITTED_SENTENCES;
    if (missing > 0 && missing <= FEW_WORDS && (isShortText || coverage.hasMissingTerm(other)))
      coverage.add(other);
  }

  private comparePair(earlier: i32, sentence: i32): void {
    this.coverage.open(sentence);
    this.coverage.add(earlier);
    this.alignment.align(earlier, sentence);
  }

  private chance(doubt: f64): f64 {
    const alignment = this.alignment;
    // In another language than the lists', any word may be a "not".
    if (alignment.later.isForeign) return 0;
    if (
      isNews(alignment, this.coverage) ||
      this.isMoved(alignment.earlier.sentence, alignment.later.sentence)
    )
      return 0;
    return 1 / (1 + Math.exp(MOST_DOUBT * doubt - logOdds(alignment, this.coverage, this.signals)));
  }

  /** From 0 to 1. Among hundreds of sentences on one story, some hold a few of its common words by chance. */
  private doubt(closest: i32): f64 {
    const readCount = this.corpus.readCount;
    if (readCount <= FITTED_SENTENCES || closest >= readCount) return 0;
    const choice = Math.log(readCount / FITTED_SENTENCES) / Math.log(MANY_SENTENCES / FITTED_SENTENCES);
    return min(1, choice) * min(1, max(0, 1 - this.search.surpriseOf(closest) / SURE_SURPRISE));
  }
}

const KOREAN_LETTERS: i32 = 0x11;

/** Whether accents, or the letters of Korean syllables, are stored apart. That makes no difference to a reader. */
function isDecomposed(corpus: Corpus, sentence: i32): bool {
  for (let at = corpus.start[sentence]; at < corpus.end[sentence]; at++)
    if (classOf(corpus.text[at]) & MARK || corpus.text[at] >> 8 === KOREAN_LETTERS) return true;
  return false;
}
