import { Ints, newInts } from "../slice";
import { ALPHANUMERIC, BLANK, DIGIT, STOP, UPPER } from "../text/characters";
import { Corpus } from "../text/corpus";
import { Phrase } from "../text/lists";
import { is, isOneOf, openPassage, previousChunk, skipBack } from "../text/passage";
import { Phrases } from "../text/phrases";
import { DASHES } from "../text/sentences/credits";
import { afterBullet, afterDashOrNumber } from "../text/sentences/marks";
import { isThai } from "../text/sentences/unpunctuated";
import { FIGURE } from "../text/tokens";

/** BLOCK_KINDS of src/task/blocks.ts. */
export enum Kind {
  Unknown = -1,
  Title,
  Heading,
  Paragraph,
  ListItem,
  TableRow,
  Caption,
  Code,
  Quotation,
  Footnote,
  Reference,
  Byline,
  Boilerplate,
}

/** A bit for each, from `Unknown`. */
const PROSE_KINDS: i32 = 1 | (2 << Kind.Paragraph) | (2 << Kind.ListItem) | (2 << Kind.Quotation);
/** Shorter sentences do not advance the position: headlines and bylines would push the lead down. */
const SUBSTANTIAL: i32 = 12;
const MANY_REPORTS: i32 = 3;
const ARTICLE_LENGTH: i32 = 12;
/** A dateline is sought among this many sentences. */
const DATELINE_REACH: i32 = 8;

/** What each current sentence is in its document. Arrays start at the first current sentence, or document. */
@unmanaged
export class Outline {
  readonly count: i32;
  readonly documentCount: i32;
  /** The corpus's index of the first current sentence. */
  readonly first: i32;
  readonly phrases: Phrases;

  // By sentence.
  readonly document: Ints;
  /** Its block's kind, but for what stands above a dateline. */
  readonly kind: Ints;
  /** How many list items and substantial sentences of prose precede it in its document. */
  readonly position: Ints;
  /** Phrase.keyHeadings or Phrase.closingHeadings, if the heading above it is one. */
  readonly section: Ints;

  /** The sentences of prose. Only they weigh on the ranking. */
  readonly prose: Ints;
  /** How many of them each document has. */
  readonly proseCounts: Ints;

  /** By term of `newTerms`: the lists of cues.ts that hold it. */
  readonly cues: Ints;

  /** `cueWords` are pairs of a lexicon's stem and a cue. */
  constructor(
    readonly corpus: Corpus,
    cueWords: Ints,
  ) {
    const count = corpus.count - corpus.readCount;
    this.count = count;
    this.documentCount = corpus.documentCount - corpus.readDocuments;
    this.first = corpus.readCount;
    this.phrases = corpus.lexicon.phrases;
    corpus.lexicon.phrases.text = corpus.text;
    this.document = newInts(count);
    this.kind = newInts(count);
    this.position = newInts(count);
    this.section = newInts(count);
    this.prose = newInts(count);
    this.proseCounts = newInts(corpus.documentCount - corpus.readDocuments);
    this.cues = newInts(corpus.newTerms.count);

    for (let k = 0; k < cueWords.length; k += 2) {
      const term = corpus.vocabulary.find(cueWords[k]);
      if (term >= 0) this.cues[corpus.newTerms.numbers[term]] |= cueWords[k + 1];
    }
    for (let d = 0; d < this.documentCount; d++) this.readDocument(d);
    let proseCount = 0;
    for (let s = 0; s < count; s++) if (this.isProse(s)) this.prose[proseCount++] = s;
    this.prose.truncate(proseCount);
  }

  /** The first sentence of a current document, or the number of sentences after the last. */
  documentStart(d: i32): i32 {
    return this.corpus.documentStarts[this.corpus.readDocuments + d] - this.first;
  }

  @inline
  isProse(s: i32): bool {
    return ((PROSE_KINDS >> (this.kind[s] + 1)) & 1) !== 0;
  }

  /** Others then tell the story too, so that weaker evidence against a sentence will do. */
  get hasManyReports(): bool {
    return this.documentCount >= MANY_REPORTS;
  }

  /** Whether they are full articles, rather than notes or teasers. */
  get isCollection(): bool {
    return this.hasManyReports && this.count > ARTICLE_LENGTH * this.documentCount;
  }

  /** The sentence before it in its document, or −1. */
  before(s: i32): i32 {
    return s > 0 && this.document[s - 1] === this.document[s] ? s - 1 : -1;
  }

  after(s: i32): i32 {
    return s + 1 < this.count && this.document[s + 1] === this.document[s] ? s + 1 : -1;
  }

  /** Where it starts in the corpus's text. */
  start(s: i32): i32 {
    return this.corpus.start[this.first + s];
  }

  end(s: i32): i32 {
    return this.corpus.end[this.first + s];
  }

  words(s: i32): i32 {
    return this.corpus.words[this.first + s];
  }

  /** Or 0 if it has none. */
  firstToken(s: i32): i32 {
    const tokens = this.corpus.tokens;
    return tokens.size(this.first + s) > 0 ? tokens.items[tokens.start(this.first + s)] : 0;
  }

  /** Closing marks and a footnote's number may follow the stop. A script without capitals may have no stops. */
  hasStop(s: i32): bool {
    const start = this.start(s);
    let at = this.end(s) - 1;
    if (isOneOf(at, "]")) at = skipBack(at, ALPHANUMERIC, 8) - 2;
    else if (is(at, DIGIT)) at = skipBack(at, DIGIT, 2) - 1;
    if (is(at - 1, DIGIT) && is(at + 1, DIGIT)) return false;
    while (at > start && !is(at, STOP | ALPHANUMERIC)) at--;
    return is(at, STOP) || isThai(at);
  }

  /** Whether it is a list's item, by its block or by the bullet or number before it. It opens its document. */
  isItem(s: i32): bool {
    if (this.kind[s] === Kind.ListItem) return true;
    this.open(s);
    const mark = previousChunk(this.start(s));
    return (
      mark < this.start(s) &&
      (afterDashOrNumber(mark) > mark || (afterBullet(mark) > mark && !isOneOf(mark, "#")))
    );
  }

  /** Makes its document the passage that is being read. */
  open(s: i32): void {
    const corpus = this.corpus;
    const d = corpus.document[this.first + s];
    openPassage(corpus.text, corpus.textStarts[d], corpus.textStarts[d + 1] - 1);
  }

  /** The lists with a phrase that opens the sentence, after any number. */
  opening(s: i32): i32 {
    const tokens = this.corpus.tokens;
    for (let k = tokens.start(this.first + s); k < tokens.end(this.first + s); k++)
      if (!(tokens.items[k] & FIGURE)) return this.phrases.at(this.corpus.tokenStart(k), this.end(s), -1);
    return 0;
  }

  /** Those of the `wanted` lists with a phrase anywhere in the sentence. `byToken` gets those that start at each word. */
  phrasesIn(s: i32, wanted: i32, byToken: Ints | null = null): i32 {
    const corpus = this.corpus;
    const i = this.first + s;
    let all = 0;
    for (let k = 0; k < corpus.tokens.size(i); k++) {
      const lists = this.phrases.at(corpus.tokenStart(corpus.tokens.start(i) + k), corpus.end[i], wanted);
      if (byToken) byToken[k] = lists;
      all |= lists;
    }
    return all;
  }

  private readDocument(d: i32): void {
    const corpus = this.corpus;
    const start = this.documentStart(d);
    const end = this.documentStart(d + 1);
    const story = this.afterDateline(start, end);
    for (let s = start, place = 0, section = 0; s < end; s++) {
      let kind = corpus.kind[this.first + s];
      if (kind === Kind.Heading) section = this.phrasesIn(s, Phrase.keyHeadings | Phrase.closingHeadings);
      else if (s < story && kind === Kind.Unknown) kind = s + 1 === story ? Kind.Byline : Kind.Caption;
      this.document[s] = d;
      this.kind[s] = kind;
      this.section[s] = section;
      this.position[s] = place;
      this.proseCounts[d] += i32(this.isProse(s));
      place += i32(
        kind === Kind.ListItem || (this.isProse(s) && corpus.tokens.size(this.first + s) >= SUBSTANTIAL),
      );
    }
  }

  /**
   * Wire copy starts after its dateline, "TRIPOLI (Agency) -", which the splitter makes a sentence. Headlines,
   * captions and teasers stand above it. Without one, this gives `start`.
   */
  private afterDateline(start: i32, end: i32): i32 {
    for (let s = start; s < min(end - 1, start + DATELINE_REACH); s++) {
      this.open(s);
      let at = this.end(s) - 1;
      if (!isOneOf(at, DASHES)) continue;
      while (isOneOf(at, DASHES) || is(at, BLANK)) at--;
      // With little after it, it starts a second report rather than the story.
      if (isOneOf(at, ")") || (is(at, UPPER) && is(at - 1, UPPER)))
        return end - s > s - start ? s + 1 : start;
    }
    return start;
  }
}

export function newOutline(corpus: Corpus, cueWords: Ints): Outline {
  return new Outline(corpus, cueWords);
}
