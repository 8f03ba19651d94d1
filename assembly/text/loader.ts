// The steps by which text becomes a corpus, in the order that src/wasm/text.ts takes them:
//
//     clearCorpus     forget the last task
//     appendText      decode a piece of text, and name the characters that JavaScript must classify
//     splitDocuments  find the sentences
//     scanWords       find their words, and name those that JavaScript must fold or stem
//     indexWords      learn those words, then number and index the terms
//
// A phrase, such as a topic or a word list, takes `scanPhrase` and then `phraseTokens` or `phraseStems`.
import { keep, reset } from "../arena";
import { Ints, newInts } from "../slice";
import { characterTable } from "./characters";
import { Corpus } from "./corpus";
import { lasting, resized, Text } from "./lasting";
import { Lexicon } from "./lexicon";
import { Splitter } from "./sentences/split";
import { STOP, termOf } from "./tokens";
import { Decoder } from "./utf8";
import { defineWordLists } from "./word-lists";
import { WordScanner } from "./words";

/** The places of a region's fields. A region is a block, a span or the text between blocks. */
const DOCUMENT: i32 = 0;
const START: i32 = 1;
const END: i32 = 2;
const BLOCK: i32 = 3;
const KIND: i32 = 4;
const IS_ONE_SENTENCE: i32 = 5;
const REGION_FIELDS: i32 = 6;

const ADDRESSES: i32 = 17;

/** Where `appendText` leaves a word list, a phrase or the answers to the lexicon's questions. */
let note: Text = changetype<Text>(0);
let corpus: Corpus = changetype<Corpus>(0);
let decoder: Decoder = changetype<Decoder>(0);
let splitter: Splitter = changetype<Splitter>(0);
let phrase: WordScanner = changetype<WordScanner>(0);
let addresses: Ints = changetype<Ints>(0);

/** Returns the addresses of all that JavaScript reads and writes, which the steps keep up to date. */
export function newLoader(stemmer: i32, seed: i32): Ints {
  reset();
  note = lasting<u16>();
  corpus = new Corpus(new Lexicon(stemmer, u64(seed)));
  decoder = new Decoder();
  splitter = new Splitter(corpus);
  phrase = new WordScanner(corpus.lexicon.spellings);
  addresses = newInts(ADDRESSES);
  keep();
  publish();
  return addresses;
}

/** Takes the note for the language's word lists. */
export function defineLanguage(): void {
  defineWordLists(note);
  note.truncate(0);
}

export function clearCorpus(characters: i32): void {
  reset();
  corpus.clear();
  corpus.text = resized<u16>(corpus.text, characters).truncate(0);
}

export function appendText(bytes: i32, toNote: bool): Ints {
  if (toNote) note = decoder.append(note, bytes);
  else corpus.text = decoder.append(corpus.text, bytes);
  return decoder.unknown;
}

/** `ends` has the position after each document's zero. It gives up when it has more sentences than `limit`. */
export function splitDocuments(ends: Ints, readDocuments: i32, regions: Ints, limit: i32): void {
  corpus.readDocuments = readDocuments;
  splitter.limit = limit;
  for (let document = 0, r = 0; document < ends.length; document++) {
    const offset = corpus.textStarts[document];
    for (; r < regions.length && regions[r + DOCUMENT] === document; r += REGION_FIELDS) {
      if (corpus.count > limit) continue;
      splitter.block = regions[r + BLOCK];
      splitter.kind = regions[r + KIND];
      if (regions[r + IS_ONE_SENTENCE])
        splitter.addWhole(offset + regions[r + START], offset + regions[r + END]);
      else splitter.split(offset + regions[r + START], offset + regions[r + END]);
    }
    corpus.endDocument(ends[document]);
  }
  publish();
}

export function scanWords(cuts: Ints | null): Text {
  corpus.scanner.useCuts(cuts);
  corpus.scan();
  return corpus.lexicon.questions();
}

export function indexWords(): void {
  learn();
  corpus.index();
  publish();
}

export function scanPhrase(cuts: Ints | null): Text {
  phrase.resize(0);
  phrase.useCuts(cuts);
  phrase.scan(note, 0, note.length - 1);
  phrase.number(note);
  note.truncate(0);
  return corpus.lexicon.questions();
}

/** The phrase's tokens. Terms that the documents lack get new ids. */
export function phraseTokens(): Ints {
  learn();
  corpus.vocabulary.adopt(phrase.tokens, 0, phrase.tokens.length);
  corpus.fitTerms();
  publish();
  return phrase.tokens;
}

/** The lexicon's stem of each word of the phrase, which is the same in every task. */
export function phraseStems(): Ints {
  learn();
  const stems = phrase.tokens;
  for (let k = 0; k < stems.length; k++) stems[k] = termOf(corpus.lexicon.entries[termOf(stems[k])]);
  publish();
  return stems;
}

/** After `phraseStems`, makes the phrase's words stop words until the corpus is cleared. */
export function stopPhrase(): void {
  const stems = phrase.tokens;
  for (let k = 0; k < stems.length; k++) corpus.vocabulary.terms[stems[k]] = STOP;
}

/** By term: the FNV-1a hash of its stem. */
export function termHashes(): Ints {
  const hashes = newInts(corpus.termCount);
  for (let term = 0; term < hashes.length; term++) {
    let hash = 0x811c9dc5;
    for (let at = corpus.termStart(term), end = at + corpus.termLength(term); at < end; at++)
      hash = (hash ^ corpus.letters[at]) * 0x01000193;
    hashes[term] = hash;
  }
  return hashes;
}

/** Takes the note for the answers to the last questions. */
function learn(): void {
  corpus.lexicon.learn(note);
  corpus.vocabulary.keepUp();
  note.truncate(0);
}

/** In the order of `PARTS` in src/wasm/text.ts. */
function publish(): void {
  let k = 0;
  addresses[k++] = changetype<i32>(corpus);
  addresses[k++] = i32(characterTable());
  addresses[k++] = changetype<i32>(decoder.inbox);
  addresses[k++] = changetype<i32>(corpus.documentStarts);
  addresses[k++] = changetype<i32>(corpus.start);
  addresses[k++] = changetype<i32>(corpus.end);
  addresses[k++] = changetype<i32>(corpus.words);
  addresses[k++] = changetype<i32>(corpus.document);
  addresses[k++] = changetype<i32>(corpus.block);
  addresses[k++] = changetype<i32>(corpus.kind);
  addresses[k++] = changetype<i32>(corpus.tokens.offsets);
  addresses[k++] = changetype<i32>(corpus.scanner.tokens);
  addresses[k++] = changetype<i32>(corpus.vocabulary.stems);
  addresses[k++] = changetype<i32>(corpus.vocabulary.terms);
  addresses[k++] = changetype<i32>(corpus.lexicon.entries);
  addresses[k++] = changetype<i32>(corpus.lexicon.stems.starts);
  addresses[k++] = changetype<i32>(corpus.letters);
}
