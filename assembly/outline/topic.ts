import { mark, release } from "../arena";
import { COMMON_WORD } from "../generated/thesaurus";
import { Ints, newInts, newVector, Vector } from "../slice";
import { classOf, DIGIT } from "../text/characters";
import { Corpus } from "../text/corpus";
import { entryOf, Link, linkBetween, traitsOf } from "../text/thesaurus";
import { Kind, Outline } from "./outline";

/** What a topic does to the ranking. */
export enum Role {
  /** There is none, the text has nothing of it, or it names the story that all the documents tell. */
  None,
  /** It names what some of the documents open with, and favours the sentences that hold it. */
  Favours,
  /** It is a question, or singles out a few sentences. */
  Leads,
}

/** A term counts for another from this share of letter pairs in common, as "Libya" does for "Libyan". */
const LEAST_LIKENESS: f64 = 0.6;
const LEAST_PAIRS: i32 = 5;
/** What a word of the thesaurus counts for: another form ("death" for "died"), a synonym, and a kind ("knife" for "weapon"). */
const FORM_LIKENESS: f64 = 0.85;
const SYNONYM_LIKENESS: f64 = 0.7;
const RELATED_LIKENESS: f64 = 0.4;
const FIRST_IDEOGRAPH: u16 = 0x2e80;
/** What is left of a match one sentence further on, and one before, and in the section under a heading. */
const ONWARD: f64 = 0.75;
const BACKWARD: f64 = 0.6;
const UNDER_HEADING: f64 = 0.7;
/** Added to the number of sentences, or in a short text no word would be rare. */
const PRIOR_SENTENCES: f64 = 20;
/** Of those, this many are taken to hold a common word such as "company", and this many any other. */
const COMMON_HOLDERS: f64 = 6;
const RARE_HOLDERS: f64 = 0.5;
/** The text treats the topic if some passage has this share of its terms, weighed by rarity. */
const FOUND_SHARE: f64 = 0.32;
/** More is matched by chance where synonyms count. */
const FOUND_SHARE_WITH_SYNONYMS: f64 = 0.39;
/** Or if it is one document of this many sentences, and has this share anywhere: a story or a meeting spreads a matter over pages. */
const PRESENT_SHARE: f64 = 0.55;
const LONG_DOCUMENT: i32 = 40;
/** A sentence is off the topic with no more than this share of what the best one has of it. */
const OFF_TOPIC: f64 = 0.15;
/** Shares of the documents. */
const SOME: f64 = 0.3;
const MOST: f64 = 0.6;
/** Each term is a pass over the vocabulary and the sentences, so only so many are used. */
const MOST_TERMS: i32 = 64;
/** In a collection of full articles, the opening is this many sentences. Elsewhere it is one. */
const OPENING: i32 = 8;
/** That of a read document: a title and a lead. */
const READ_OPENING: i32 = 2;
const LAST_READ: i32 = 32;
const PAIR_SLOTS: i32 = 4096;

/**
 * How well each current sentence meets the topic: the sum of the inverse sentence frequencies of the topic's terms
 * in it, as in BM25. A term also counts, for less, if a like one stands in its place or if it stands nearby.
 */
@unmanaged
export class Topic {
  // By sentence.
  /** For the terms in it or in its heading alone, with weights that favour rare ones more. */
  readonly held: Vector;
  readonly relevance: Vector;
  role: Role = Role.None;
  /** The highest relevance, and what a sentence with every term would have. */
  best: f64 = 0;
  private total: f64 = 0;
  /** The part of that total for terms that stand anywhere. */
  private present: f64 = 0;
  /** Its terms that are no names, and those of them that stand anywhere. */
  private words: i32 = 0;
  private presentWords: i32 = 0;
  private namesStory: bool = false;

  constructor(
    private readonly outline: Outline,
    readonly terms: Ints,
    /** By term: whether the topic writes it with a capital. */
    private readonly capitals: Ints,
    isQuestion: bool,
  ) {
    this.held = newVector(outline.count);
    this.relevance = newVector(outline.count);
    terms.truncate(min(terms.length, MOST_TERMS));
    if (terms.length > 0) this.match(isQuestion);
  }

  private match(isQuestion: bool): void {
    const outline = this.outline;
    const terms = this.terms;
    // The usual topic of a collection is settled without matching.
    if (!isQuestion && this.outline.isCollection && this.shareOfOpenings(0.5) > MOST) return;

    const newTerms = outline.corpus.newTerms;
    const entries = newInts(newTerms.count);
    for (let n = 1; n < newTerms.count; n++) entries[n] = entryOf(outline.corpus, newTerms.terms[n]);
    for (let t = 0; t < terms.length; t++) this.add(terms[t], this.capitals[t] !== 0, entries);
    for (let s = 0; s < outline.count; s++) this.best = max(this.best, this.relevance[s]);
    if (this.best === 0) return;
    // Articles call their story by various parts of its name, but a lone opening must have most of it.
    const opening = isQuestion ? 0 : this.shareOfOpenings(this.outline.isCollection ? 0.25 : 0.66);
    this.namesStory = opening > SOME && this.shareOfDocuments() > SOME;
    if (this.namesStory && this.outline.isCollection && opening > MOST) this.held.clear();
    else if (this.namesStory || (!isQuestion && this.namesWhatWasRead())) this.role = Role.Favours;
    else this.role = Role.Leads;
  }

  get isFound(): bool {
    const share = this.outline.corpus.lexicon.isEnglish ? FOUND_SHARE_WITH_SYNONYMS : FOUND_SHARE;
    if (this.namesStory) return true;
    // A text on Acme does not treat "Acme layoffs" for naming Acme.
    if (this.words > 0 && this.presentWords === 0) return false;
    if (this.best >= share * this.total) return true;
    const isLong = this.outline.documentCount === 1 && this.outline.count >= LONG_DOCUMENT;
    return isLong && this.present >= PRESENT_SHARE * this.total;
  }

  /** The sentences of prose that are off it. All of a collection is on the topic that names its story. */
  get others(): Ints {
    const prose = this.outline.prose;
    const isFound = this.isFound;
    const namesCollection = isFound && this.outline.isCollection && this.role !== Role.Leads;
    const others = newInts(namesCollection ? 0 : prose.length);
    let most = 0.0;
    for (let s = 0; s < this.held.length; s++) most = max(most, this.held[s]);
    let count = 0;
    for (let p = 0; p < others.length; p++)
      if (!isFound || this.held[prose[p]] <= OFF_TOPIC * most) others[count++] = prose[p];
    return others.truncate(count);
  }

  /** The share of the documents with a passage that is at least half as relevant as the best. */
  private shareOfDocuments(): f64 {
    const outline = this.outline;
    let documents = 0;
    for (let s = 0, last = -1; s < outline.count; s++) {
      if (2 * this.relevance[s] < this.best || outline.document[s] === last) continue;
      last = outline.document[s];
      documents++;
    }
    // One of two or three is singled out all the same.
    if (documents === 1 && outline.documentCount > 1) return 0;
    return f64(documents) / f64(outline.documentCount);
  }

  /** The share of the new documents that open with this part of the topic's terms. */
  private shareOfOpenings(part: f64): f64 {
    const outline = this.outline;
    const corpus = outline.corpus;
    if (!outline.isCollection) return this.shareOpening(corpus.readDocuments, corpus.documentCount, 1, part);
    // Two articles of three may touch on a side matter, so one more is taken not to.
    const share = this.shareOpening(corpus.readDocuments, corpus.documentCount, OPENING, part);
    return (share * outline.documentCount) / (outline.documentCount + 1);
  }

  /** Whether most of the documents read last open with it. A story's later news need not repeat its name. */
  private namesWhatWasRead(): bool {
    const read = this.outline.corpus.readDocuments;
    return this.shareOpening(max(0, read - LAST_READ), read, READ_OPENING, MOST) > MOST;
  }

  /** For a run of the corpus's documents. An opening is the headings at the top, and `length` more sentences. */
  private shareOpening(from: i32, to: i32, length: i32, part: f64): f64 {
    const corpus = this.outline.corpus;
    let documents = 0;
    for (let d = from; d < to; d++) {
      const limit = corpus.documentStarts[d + 1];
      let end = corpus.documentStarts[d];
      while (end < limit && (corpus.kind[end] === Kind.Title || corpus.kind[end] === Kind.Heading)) end++;
      documents += i32(
        this.termsIn(corpus.documentStarts[d], min(limit, end + length)) >= part * this.terms.length,
      );
    }
    return f64(documents) / f64(max(to - from, 1));
  }

  /** How many of its terms stand in a run of the corpus's sentences. */
  private termsIn(start: i32, end: i32): i32 {
    const rows = this.outline.corpus.terms;
    let found = 0;
    for (let t = 0; t < this.terms.length; t++) {
      let k = rows.start(start);
      while (k < rows.start(end) && rows.items[k] !== this.terms[t]) k++;
      found += i32(k < rows.start(end));
    }
    return found;
  }

  /** `entries` are those of the new terms, in the thesaurus. */
  private add(term: i32, hasCapital: bool, entries: Ints): void {
    const outline = this.outline;
    const scratch = mark();
    const match = this.matchesOf(term, entries);
    let holders = 0.0;
    for (let s = 0; s < match.length; s++) holders += match[s];
    const sentences = outline.prose.length + PRIOR_SENTENCES;
    const isCommon = (traitsOf(entryOf(outline.corpus, term)) & COMMON_WORD) !== 0;
    const rarity = NativeMath.log(1 + sentences / (holders + (isCommon ? COMMON_HOLDERS : RARE_HOLDERS)));
    this.total += rarity;
    if (holders > 0) this.present += rarity;
    // Other languages have no thesaurus to tell a name from a noun with a capital.
    const isWord = isCommon || !hasCapital || !outline.corpus.lexicon.isEnglish;
    this.words += i32(isWord);
    this.presentWords += i32(isWord && holders > 0);

    const nearby = newVector(match.length);
    for (let s = match.length - 2; s >= 0; s--)
      if (outline.after(s) >= 0) nearby[s] = max(BACKWARD * ONWARD * match[s + 1], ONWARD * nearby[s + 1]);
    for (let s = 0, carried = 0.0, heading = 0.0; s < match.length; s++) {
      if (outline.before(s) < 0) carried = heading = 0;
      if (outline.kind[s] === Kind.Heading) heading = UNDER_HEADING * match[s];
      carried = max(match[s], ONWARD * carried);
      if (outline.kind[s] === Kind.Title || outline.kind[s] === Kind.Heading) continue;
      const held = max(match[s], heading);
      this.held[s] += held / sqrt(holders + 3);
      this.relevance[s] += rarity * max(held, max(carried, nearby[s]));
    }
    release(scratch);
  }

  /** By sentence: the likeness of its closest term. Captions, references and the like have none. */
  private matchesOf(term: i32, entries: Ints): Vector {
    const outline = this.outline;
    const corpus = outline.corpus;
    const match = newVector(outline.count);
    const pairs = newInts(PAIR_SLOTS);
    const length = corpus.termLength(term);
    const isFigure = (classOf(corpus.letters[corpus.termStart(term)]) & DIGIT) !== 0;
    for (let k = 0; k <= length && !isFigure; k++) pairs[letterPair(corpus, term, k)] = -1;

    const entry = entryOf(corpus, term);
    for (let n = 1; n < entries.length; n++) {
      const other = corpus.newTerms.terms[n];
      const spelling = other === term ? 1 : dice(corpus, pairs, length, other);
      const likeness = max(
        spelling < LEAST_LIKENESS ? 0 : spelling,
        likenessOf(linkBetween(entries[n], entry)),
      );
      if (likeness === 0) continue;
      for (let k = corpus.lastPosting[other]; k >= 0; k = corpus.earlierPosting[k]) {
        const s = corpus.postingSentence[k] - outline.first;
        if (s < 0) break;
        if (outline.kind[s] <= Kind.TableRow || outline.isProse(s)) match[s] = max(match[s], likeness);
      }
    }
    return match;
  }
}

function likenessOf(link: Link): f64 {
  if (link === Link.Form) return FORM_LIKENESS;
  if (link === Link.Synonym) return SYNONYM_LIKENESS;
  return link === Link.Related ? RELATED_LIKENESS : 0;
}

/** A slot for letters `k − 1` and `k` of a term, where a blank stands before the first and after the last. */
function letterPair(corpus: Corpus, term: i32, k: i32): i32 {
  const start = corpus.termStart(term);
  const before = k > 0 ? i32(corpus.letters[start + k - 1]) : 0;
  const letter = k < corpus.termLength(term) ? i32(corpus.letters[start + k]) : 0;
  return (before * 61 + letter) & (PAIR_SLOTS - 1);
}

/** The Dice coefficient of a term's letter pairs with those in the slots that are not 0. A pair counts once. */
function dice(corpus: Corpus, pairs: Ints, length: i32, term: i32): f64 {
  const otherLength = corpus.termLength(term);
  if (3 * otherLength < length || 3 * length < otherLength) return 0;
  let shared = 0;
  for (let k = 0; k <= otherLength; k++) {
    const slot = letterPair(corpus, term, k);
    if (pairs[slot] === 0 || pairs[slot] === term + 1) continue;
    pairs[slot] = term + 1;
    shared++;
  }
  // One letter tells short words apart, as it does "lose" and "close", but one Chinese character is nearly a word.
  if (shared < LEAST_PAIRS && corpus.letters[corpus.termStart(term)] < FIRST_IDEOGRAPH) return 0;
  return f64(2 * shared) / f64(length + otherLength + 2);
}

export function newTopic(outline: Outline, terms: Ints, capitals: Ints, isQuestion: bool): Topic {
  return new Topic(outline, terms, capitals, isQuestion);
}

export function isTopicFound(topic: Topic): bool {
  return topic.isFound;
}

export function offTopic(topic: Topic): Ints {
  return topic.others;
}
