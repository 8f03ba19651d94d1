import { Rows } from "../graph/rows";
import { Copies } from "../index/copies";
import { NewTerms } from "../index/new-terms";
import { Ints, Vector } from "../slice";
import { lasting, padded, pushed, resized, Text } from "./lasting";
import { Lexicon } from "./lexicon";
import { openPassage } from "./passage";
import { STOP, termOf } from "./tokens";
import { Vocabulary } from "./vocabulary";
import { WordTable } from "./word-table";
import { WordScanner, wordEnd } from "./words";

/** Prose has a word in five or six characters. Room is taken at once, which saves moving the tokens. */
const CHARACTERS_PER_TOKEN: i32 = 5;

/**
 * The documents of a task as sentences of tokens, the read ones first.
 *
 *     text            Dams fail. Floods come.␀Dams hold.␀
 *     start, end      0, 10      11, 23       24, 34
 *     tokens          0 1        2 3          0 4           (and flags)
 *     documentStarts  0                       2          3
 *
 * An instance of the core has one corpus, which outlives a task: it is also the index of what has been read. Documents
 * are added at its end and taken from there, and it is the same however they came to be in it. So work for a task must
 * not grow with `readCount` or `termCount`: see `newTerms`.
 */
@unmanaged
export class Corpus {
  /** The documents, each followed by a zero. */
  text: Text = lasting<u16>();
  readDocuments: i32 = 0;

  // By document, and then one more for the end of the last.
  textStarts: Ints = pushed(lasting<i32>(), 0);
  documentStarts: Ints = pushed(lasting<i32>(), 0);
  /** The first term that no earlier document has. */
  private termStarts: Ints = pushed(lasting<i32>(), 0);
  /** By document: its date in milliseconds, or NaN. */
  times: Vector = lasting<f64>();

  // By sentence.
  start: Ints = lasting<i32>();
  end: Ints = lasting<i32>();
  words: Ints = lasting<i32>();
  document: Ints = lasting<i32>();
  /** Its block's index in its document, and that block's index in BLOCK_KINDS. Both are −1 outside any block. */
  block: Ints = lasting<i32>();
  kind: Ints = lasting<i32>();
  /** A search's scratch space, which it leaves at 0. */
  votes: Ints = lasting<i32>();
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

  readonly scanner: WordScanner = new WordScanner();
  readonly vocabulary: Vocabulary = new Vocabulary();
  readonly newTerms: NewTerms = new NewTerms();
  readonly readCopies!: Copies;
  readonly newCopies!: Copies;
  /** That of the language in use. */
  lexicon: Lexicon = changetype<Lexicon>(0);

  constructor(readonly stems: WordTable) {
    this.readCopies = new Copies(this.tokens);
    this.newCopies = new Copies(this.tokens);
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
    return this.stems.letters;
  }

  termStart(term: i32): i32 {
    return this.stems.starts[this.vocabulary.stems[term]];
  }

  termLength(term: i32): i32 {
    return this.stems.lengthOf(this.vocabulary.stems[term]);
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

  /** Keeps the first documents, as if no others had been added. */
  truncate(documents: i32): void {
    const count = this.documentStarts[documents];
    this.readCopies.truncate(count);
    this.newCopies.truncate(0);
    this.newTerms.clear();
    const terms = this.terms.items;
    const postings = this.terms.start(count);
    // Where nothing is kept, there is nothing to put back.
    for (let k = documents > 0 ? terms.length - 1 : -1; k >= postings; k--) {
      this.lastPosting[terms[k]] = this.earlierPosting[k];
      this.frequency[terms[k]]--;
    }
    this.resizePostings(postings);
    this.vocabulary.truncate(this.termStarts[documents]);
    this.fitTerms();
    this.scanner.resize(this.tokens.start(count));
    this.tokens.offsets.truncate(count + 1);
    this.terms.offsets.truncate(count + 1);
    this.words.truncate(count);
    this.resizeSentences(count);
    this.text.truncate(this.textStarts[documents]);
    this.textStarts.truncate(documents + 1);
    this.documentStarts.truncate(documents + 1);
    this.termStarts.truncate(documents + 1);
    this.times.truncate(documents);
    this.readDocuments = documents;
  }

  /** Makes the documents from `first` on the new ones. */
  startTask(first: i32): void {
    this.readDocuments = first;
    this.votes = padded(this.votes, this.count, 0);
    this.readCopies.cover(0, this.readCount);
    this.newCopies.cover(this.readCount, this.count);
    this.newTerms.find(this.tokens, this.terms, this.earlierPosting, this.readCount);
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

  /** `length` counts its zero. */
  endDocument(length: i32, time: f64): void {
    const document = this.documentCount;
    this.textStarts = pushed(this.textStarts, this.textStarts[document] + length);
    this.documentStarts = pushed(this.documentStarts, this.count);
    this.times = resized<f64>(this.times, document + 1);
    this.times[document] = time;
  }

  /** Finds the words of the sentences that were added. Their tokens number spellings until `index` is called. */
  scan(): void {
    const scanner = this.scanner;
    const first = this.tokens.count;
    const firstToken = scanner.tokens.length;
    const characters = first < this.count ? this.text.length - this.start[first] : 0;
    const offsets = resized<i32>(this.tokens.offsets, this.count + 1);
    this.words = resized<i32>(this.words, this.count);
    scanner.resize(firstToken + characters / CHARACTERS_PER_TOKEN);
    scanner.resize(firstToken);
    for (let i = first; i < this.count; i++) {
      this.words[i] = scanner.scan(this.text, this.start[i], this.end[i]);
      offsets[i + 1] = scanner.tokens.length;
    }
    this.tokens.offsets = offsets;
    this.tokens.items = scanner.tokens;
    this.lexicon.spellings.numberAll(this.text, scanner.starts, scanner.tokens, firstToken);
  }

  /** Numbers and indexes their terms, once the lexicon has learned the words. */
  index(): void {
    const tokens = this.tokens;
    this.lexicon.stem(tokens.items, tokens.start(this.terms.count));
    for (let d = this.termStarts.length - 1; d < this.documentCount; d++) {
      for (let i = this.documentStarts[d]; i < this.documentStarts[d + 1]; i++)
        this.vocabulary.adopt(tokens.items, tokens.start(i), tokens.end(i));
      this.termStarts = pushed(this.termStarts, this.termCount);
    }
    this.fitTerms();
    this.addPostings();
  }

  /** Gives the arrays by term an entry for each. */
  fitTerms(): void {
    this.lastPosting = padded(this.lastPosting, this.termCount, 0xff);
    this.frequency = padded(this.frequency, this.termCount, 0);
    this.newTerms.numbers = padded(this.newTerms.numbers, this.termCount, 0);
  }

  private addPostings(): void {
    const tokens = this.tokens;
    const words = tokens.items;
    const first = this.terms.count;
    let count = this.terms.items.length;
    let room = count + 1;
    for (let k = tokens.start(first), end = words.length; k < end; k++) room += i32((words[k] & STOP) === 0);
    this.resizePostings(room);
    const offsets = resized<i32>(this.terms.offsets, this.count + 1);
    const terms = this.terms.items;
    const lastPosting = this.lastPosting;
    const earlierPosting = this.earlierPosting;
    const postingSentence = this.postingSentence;
    const frequency = this.frequency;
    for (let i = first; i < this.count; i++) {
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
