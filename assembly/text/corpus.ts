import { Rows } from "../graph/rows";
import { Ints } from "../slice";
import { lasting, padded, pushed, resized, Text } from "./lasting";
import { Lexicon } from "./lexicon";
import { openPassage } from "./passage";
import { STOP, termOf } from "./tokens";
import { Vocabulary } from "./vocabulary";
import { WordScanner, wordEnd } from "./words";

/** Prose has a word in about six characters. Room is taken at once, which saves moving the tokens. */
const CHARACTERS_PER_TOKEN: i32 = 6;

/**
 * The documents of a task as sentences of tokens, the read ones first.
 *
 *     text            Dams fail. Floods come.␀Dams hold.␀
 *     start, end      0, 10      11, 23       24, 34
 *     tokens          0 1        2 3          0 4           (and flags)
 *     documentStarts  0                       2          3
 *
 * An instance of the core has one corpus, whose arrays each task fills anew.
 */
@unmanaged
export class Corpus {
  /** The documents, each followed by a zero. */
  text: Text = lasting<u16>();
  readDocuments: i32 = 0;

  // By document, and then one more for the end of the last.
  textStarts: Ints = pushed(lasting<i32>(), 0);
  documentStarts: Ints = pushed(lasting<i32>(), 0);

  // By sentence.
  start: Ints = lasting<i32>();
  end: Ints = lasting<i32>();
  words: Ints = lasting<i32>();
  document: Ints = lasting<i32>();
  /** Its block's index in its document, and that block's index in BLOCK_KINDS. Both are −1 outside any block. */
  block: Ints = lasting<i32>();
  kind: Ints = lasting<i32>();
  readonly tokens: Rows = new Rows(pushed(lasting<i32>(), 0), lasting<i32>());
  /** Its distinct terms, without stop words. */
  readonly terms: Rows = new Rows(pushed(lasting<i32>(), 0), lasting<i32>());

  // The inverted index. A posting is an index into `terms.items`, and a term's postings are chained from the
  // last to the first, which has −1 before it.
  lastPosting: Ints = lasting<i32>();
  earlierPosting: Ints = lasting<i32>();
  postingSentence: Ints = lasting<i32>();
  /** By term: the number of sentences that hold it. */
  frequency: Ints = lasting<i32>();

  readonly scanner: WordScanner;
  readonly vocabulary: Vocabulary;

  constructor(readonly lexicon: Lexicon) {
    this.scanner = new WordScanner(lexicon.spellings);
    this.vocabulary = new Vocabulary(lexicon);
  }

  @inline
  get count(): i32 {
    return this.start.length;
  }

  @inline
  get readCount(): i32 {
    return this.documentStarts[this.readDocuments];
  }

  @inline
  get documentCount(): i32 {
    return this.documentStarts.length - 1;
  }

  @inline
  get termCount(): i32 {
    return this.vocabulary.stems.length;
  }

  /** A term is spelled by `termLength` units of this, from `termStart`. */
  @inline
  get letters(): Text {
    return this.lexicon.stems.letters;
  }

  termStart(term: i32): i32 {
    return this.lexicon.stems.starts[this.vocabulary.stems[term]];
  }

  termLength(term: i32): i32 {
    return this.lexicon.stems.lengthOf(this.vocabulary.stems[term]);
  }

  /** The position in `text` of `tokens.items[k]`. */
  @inline
  tokenStart(k: i32): i32 {
    return this.scanner.starts[k];
  }

  tokenEnd(k: i32): i32 {
    const starts = this.scanner.starts;
    openPassage(this.text, starts[k], k + 1 < starts.length ? starts[k + 1] : this.text.length);
    return wordEnd(starts[k]);
  }

  clear(): void {
    this.text.truncate(0);
    this.textStarts.truncate(1);
    this.documentStarts.truncate(1);
    this.resizeSentences(0);
    this.vocabulary.clear();
    this.fitTerms();
  }

  /** Adds a sentence to the document that is being read. */
  addSentence(start: i32, end: i32, block: i32, kind: i32): void {
    const sentence = this.count;
    this.resizeSentences(sentence + 1);
    this.start[sentence] = start;
    this.end[sentence] = end;
    this.document[sentence] = this.documentCount;
    this.block[sentence] = block;
    this.kind[sentence] = kind;
  }

  /** `end` is where the next one starts in `text`. */
  endDocument(end: i32): void {
    this.textStarts = pushed(this.textStarts, end);
    this.documentStarts = pushed(this.documentStarts, this.count);
  }

  /** Finds the sentences' words. Their tokens number spellings until `index` is called. */
  scan(): void {
    const scanner = this.scanner;
    const offsets = resized<i32>(this.tokens.offsets, this.count + 1);
    this.words = resized<i32>(this.words, this.count);
    scanner.resize(this.text.length / CHARACTERS_PER_TOKEN);
    scanner.resize(0);
    for (let i = 0; i < this.count; i++) {
      this.words[i] = scanner.scan(this.text, this.start[i], this.end[i]);
      offsets[i + 1] = scanner.tokens.length;
    }
    this.tokens.offsets = offsets;
    scanner.number(this.text);
  }

  /** Numbers and indexes the terms, once the lexicon has learned the words. */
  index(): void {
    const tokens = this.tokens;
    tokens.items = this.scanner.tokens;
    for (let i = 0; i < this.count; i++) this.vocabulary.adopt(tokens.items, tokens.start(i), tokens.end(i));
    this.fitTerms();
    this.addPostings();
  }

  /** Gives the arrays by term an entry for each. */
  fitTerms(): void {
    this.lastPosting = padded(this.lastPosting, this.termCount, 0xff);
    this.frequency = padded(this.frequency, this.termCount, 0);
  }

  private addPostings(): void {
    const tokens = this.tokens;
    let count = 0;
    this.resizePostings(tokens.items.length);
    const offsets = resized<i32>(this.terms.offsets, this.count + 1);
    const words = tokens.items;
    const terms = this.terms.items;
    const lastPosting = this.lastPosting;
    const earlierPosting = this.earlierPosting;
    const postingSentence = this.postingSentence;
    const frequency = this.frequency;
    for (let i = 0; i < this.count; i++) {
      const sentenceStart = count;
      for (let k = tokens.start(i), end = tokens.end(i); k < end; k++) {
        const term = termOf(words[k]);
        const last = lastPosting[term];
        // No branch: whether the next word is a stop word cannot be predicted.
        const isKept = i32((words[k] & STOP) === 0) & i32(last < sentenceStart);
        terms[count] = term;
        earlierPosting[count] = last;
        postingSentence[count] = i;
        lastPosting[term] = last + ((count - last) & -isKept);
        frequency[term] += isKept;
        count += isKept;
      }
      offsets[i + 1] = count;
    }
    this.terms.offsets = offsets;
    this.resizePostings(count);
  }

  private resizeSentences(count: i32): void {
    this.start = resized<i32>(this.start, count);
    this.end = resized<i32>(this.end, count);
    this.document = resized<i32>(this.document, count);
    this.block = resized<i32>(this.block, count);
    this.kind = resized<i32>(this.kind, count);
  }

  private resizePostings(count: i32): void {
    this.terms.items = resized<i32>(this.terms.items, count);
    this.earlierPosting = resized<i32>(this.earlierPosting, count);
    this.postingSentence = resized<i32>(this.postingSentence, count);
  }
}
