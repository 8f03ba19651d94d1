// The steps by which text joins the corpus, in the order that src/wasm/text.ts takes them:
//
//     keepDocuments   forget the last task, but for the read documents that the next has too
//     appendText      decode a piece of text, and name the characters that JavaScript must classify
//     splitDocuments  find the sentences
//     scanWords       find their words, and name those that JavaScript must fold or stem
//     indexWords      learn those words, then number and index the terms
//     startTask       say which documents are new
//
// A phrase, such as a topic or a word list, takes `scanPhrase` and then `phraseTokens` or `phraseStems`.
import { keep, reset } from "../arena";
import { Part, Stemmer } from "../index/parts";
import { Ints, newInts, Vector } from "../slice";
import { characterTable } from "./characters";
import { Corpus } from "./corpus";
import { lasting, resized, Text } from "./lasting";
import { Lexicon } from "./lexicon";
import { Phrases } from "./phrases";
import { Splitter } from "./sentences/split";
import { STOP, termOf } from "./tokens";
import { Decoder } from "./utf8";
import { useWordLists, WordLists } from "./word-lists";
import { WordTable } from "./word-table";
import { WordScanner } from "./words";

/** The places of a region's fields. A region is a block, a span or the text between blocks. */
const DOCUMENT: i32 = 0;
const START: i32 = 1;
const END: i32 = 2;
const BLOCK: i32 = 3;
const KIND: i32 = 4;
const IS_ONE_SENTENCE: i32 = 5;
const REGION_FIELDS: i32 = 6;

/** In its own language, prose has more stop words than this share among its first tokens. */
const STOP_SHARE: f64 = 0.25;
const FIRST_TOKENS: i32 = 200;
const FEWEST_TOKENS: i32 = 4;

/** Where `appendText` leaves a word list, a phrase or the answers to the lexicon's questions. */
let note: Text = changetype<Text>(0);
let corpus: Corpus = changetype<Corpus>(0);
let decoder: Decoder = changetype<Decoder>(0);
let splitter: Splitter = changetype<Splitter>(0);
let phrase: WordScanner = changetype<WordScanner>(0);

export function newCorpus(seed: i32): Corpus {
  reset();
  note = lasting<u16>();
  corpus = new Corpus(new WordTable(u64(seed)));
  decoder = new Decoder();
  splitter = new Splitter(corpus);
  phrase = new WordScanner();
  keep();
  return corpus;
}

/** Takes the note for the language's word lists. */
export function newLexicon(stemmer: Stemmer): Lexicon {
  const lexicon = new Lexicon(stemmer, new WordLists(note), corpus.stems);
  keep();
  note.truncate(0);
  return lexicon;
}

/** Takes the note for the language's phrases. */
export function addPhrases(lexicon: Lexicon): void {
  lexicon.phrases = new Phrases(note.clone());
  keep();
  note.truncate(0);
}

export function useLexicon(lexicon: Lexicon): void {
  corpus.lexicon = lexicon;
  useWordLists(lexicon.wordLists);
}

/** Also makes room for text of so many more characters. */
export function keepDocuments(count: i32, characters: i32): void {
  reset();
  corpus.truncate(count);
  const kept = corpus.text.length;
  corpus.text = resized<u16>(corpus.text, kept + characters).truncate(kept);
}

export function appendText(bytes: i32, toNote: bool): Ints {
  if (toNote) note = decoder.append(note, bytes);
  else corpus.text = decoder.append(corpus.text, bytes);
  return decoder.unknown;
}

/** `documents` has each one's length, with its zero, and its time. It gives up past `limit` sentences in all. */
export function splitDocuments(documents: Vector, regions: Ints, limit: i32): void {
  splitter.limit = limit;
  for (let document = 0, r = 0; 2 * document < documents.length; document++) {
    const offset = corpus.textStarts[corpus.documentCount];
    for (; r < regions.length && regions[r + DOCUMENT] === document; r += REGION_FIELDS) {
      if (corpus.count > limit) continue;
      splitter.block = regions[r + BLOCK];
      splitter.kind = regions[r + KIND];
      if (regions[r + IS_ONE_SENTENCE])
        splitter.addWhole(offset + regions[r + START], offset + regions[r + END]);
      else splitter.split(offset + regions[r + START], offset + regions[r + END]);
    }
    corpus.endDocument(i32(documents[2 * document]), documents[2 * document + 1]);
  }
}

export function scanWords(cuts: Ints | null): Text {
  corpus.scanner.useCuts(cuts);
  corpus.scan();
  return corpus.lexicon.questions();
}

/** Returns the documents from `first` on that have too few stop words to be surely in the language. */
export function indexWords(first: i32): Ints {
  learn();
  corpus.index();
  const doubtful = newInts(corpus.documentCount - first);
  const tokens = corpus.tokens;
  let count = 0;
  for (let d = first; d < corpus.documentCount; d++) {
    const start = tokens.start(corpus.documentStarts[d]);
    const length = min(tokens.start(corpus.documentStarts[d + 1]) - start, FIRST_TOKENS);
    let stops = 0;
    for (let k = start; k < start + length; k++) stops += tokens.items[k] & STOP;
    if (length >= FEWEST_TOKENS && stops < STOP_SHARE * length) doubtful[count++] = d;
  }
  return doubtful.truncate(count);
}

export function startTask(firstNew: i32): void {
  corpus.startTask(firstNew);
}

export function scanPhrase(cuts: Ints | null): Text {
  phrase.resize(0);
  phrase.useCuts(cuts);
  phrase.scan(note, 0, note.length - 1);
  corpus.lexicon.spellings.numberAll(note, phrase.starts, phrase.tokens, 0);
  note.truncate(0);
  return corpus.lexicon.questions();
}

/** The phrase's tokens. Terms that the documents lack get new ids. */
export function phraseTokens(): Ints {
  learn();
  corpus.lexicon.stem(phrase.tokens, 0);
  corpus.vocabulary.adopt(phrase.tokens, 0, phrase.tokens.length);
  corpus.fitTerms();
  return phrase.tokens;
}

/** The lexicon's stem of each word of the phrase, which is the same in every task. */
export function phraseStems(): Ints {
  learn();
  const stems = phrase.tokens;
  for (let k = 0; k < stems.length; k++) stems[k] = termOf(corpus.lexicon.entries[termOf(stems[k])]);
  return stems;
}

/** Makes these stems the caller's stop words, in place of any others. The corpus must be empty. */
export function useStopWords(stems: Ints): void {
  corpus.vocabulary.terms.clear();
  for (let k = 0; k < stems.length; k++) corpus.vocabulary.terms[stems[k]] = STOP;
}

/** Takes the note for the answers to the last questions. */
function learn(): void {
  corpus.lexicon.learn(note);
  corpus.vocabulary.keepUp(corpus.stems.count);
  note.truncate(0);
}

export function addressOf(part: Part): Ints {
  switch (part) {
    case Part.Inbox:
      return changetype<Ints>(decoder.inbox);
    case Part.TextStarts:
      return corpus.textStarts;
    case Part.DocumentStarts:
      return corpus.documentStarts;
    case Part.Start:
      return corpus.start;
    case Part.End:
      return corpus.end;
    case Part.Words:
      return corpus.words;
    case Part.Document:
      return corpus.document;
    case Part.Block:
      return corpus.block;
    case Part.Kind:
      return corpus.kind;
    case Part.Offsets:
      return corpus.tokens.offsets;
    case Part.Tokens:
      return corpus.scanner.tokens;
    case Part.Frequency:
      return corpus.frequency;
    case Part.StemOfTerm:
      return corpus.vocabulary.stems;
    case Part.TermOfStem:
      return corpus.vocabulary.terms;
    case Part.StemStarts:
      return corpus.stems.starts;
    case Part.Letters:
      return changetype<Ints>(corpus.letters);
    default:
      return changetype<Ints>(characterTable());
  }
}
