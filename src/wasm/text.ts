import { Part, type Stemmer } from "../../assembly/index/parts.js";
import type { Ints, Lexicon, Text } from "./exports.js";
import { Workspace } from "./workspace.js";

/** What the core cannot know of a language by itself. */
export interface Alphabet {
  stemmer: Stemmer;
  /** Words with white space between, in the order of their bits in assembly/text/lists.ts. */
  lists: readonly string[];
  phrases: readonly string[];
  /** A word's folded form, and the stem of that unless the core stems it. */
  forms(spelling: string): [folded: string, stem: string];
}

const encoder = new TextEncoder();
/** Units to a call of `String.fromCharCode`, which takes them on the stack. */
const DECODED_AT_ONCE = 8192;

/** An instance of the core with its corpus, and a stem cache for each language that it has met. */
export class TextCore {
  readonly workspace = new Workspace();
  /** The classes of all the characters that it has met. */
  classesMet = 0;
  /** It stays true if a pack's stemmer throws, and the instance is then of no more use. */
  awaitsAnswers = false;
  private readonly core = this.workspace.core;
  readonly corpus = this.core.newCorpus(Math.random() * 2 ** 31);
  private readonly lexicons = new Map<Alphabet, Lexicon>();
  private alphabet!: Alphabet;

  /** `classify` gives the classes of a UTF-16 unit. */
  constructor(private readonly classify: (code: number) => number) {
    this.define(Int32Array.from({ length: 127 }, (_, k) => k + 1));
  }

  /** Reads all that follows in this language. */
  use(alphabet: Alphabet): void {
    if (alphabet === this.alphabet) return;
    this.alphabet = alphabet;
    if (!this.lexicons.has(alphabet)) {
      this.append(alphabet.lists, true);
      const lexicon = this.core.newLexicon(alphabet.stemmer);
      this.append(alphabet.phrases, true);
      this.core.addPhrases(lexicon);
      this.lexicons.set(alphabet, lexicon);
    }
    this.core.useLexicon(this.lexicons.get(alphabet) as Lexicon);
  }

  /** A view of one of the corpus's arrays, which is good until the core is next called. */
  view(part: Part): Int32Array {
    return this.workspace.viewInts(this.core.addressOf(part));
  }

  /** An element of one of them. */
  at(part: Part, index: number): number {
    return this.workspace.ints[(this.core.addressOf(part) >> 2) + index];
  }

  lengthOf(part: Part): number {
    return this.workspace.lengthOf(this.core.addressOf(part));
  }

  /** Puts documents after the first `kept`, and finds their sentences. `regions` is as `splitDocuments` takes it. */
  split(
    kept: number,
    documents: readonly { text: string; time: number }[],
    regions: number[],
    limit: number,
  ): void {
    const { workspace } = this;
    const texts: string[] = [];
    const fields: number[] = [];
    let length = 0;
    for (const { text, time } of documents) {
      texts.push(text);
      fields.push(text.length + 1, time);
      length += text.length + 1;
    }
    this.core.keepDocuments(kept, length);
    this.append(texts, false);
    this.core.splitDocuments(
      workspace.putVector(fields),
      workspace.putInts(regions),
      Math.min(limit, 2 ** 30),
    );
  }

  /** Finds, stems and numbers their words, where `cuts` part those that no space does. Returns as `indexWords`. */
  index(kept: number, cuts: readonly number[]): Int32Array {
    this.answer(this.core.scanWords(this.putCuts(cuts)));
    return this.workspace.getInts(this.core.indexWords(kept));
  }

  /** Reads a text that is no document. `cutsOf` is called once its characters are known. */
  phrase(text: string, cutsOf: () => number[], use: "phraseTokens" | "phraseStems"): Int32Array {
    this.append([text], true);
    this.answer(this.core.scanPhrase(this.putCuts(cutsOf())));
    return this.workspace.getInts(this.core[use]());
  }

  /** The spelling of each of the lexicon's stems. */
  spell(stems: Int32Array): string[] {
    const starts = this.view(Part.StemStarts);
    const letters = this.units(this.core.addressOf(Part.Letters));
    return Array.from(stems, (stem) => decode(letters.subarray(starts[stem], starts[stem + 1])));
  }

  /** Most text needs no cuts, and the null pointer saves a call. */
  private putCuts(cuts: readonly number[]): Ints {
    return cuts.length > 0 ? this.workspace.putInts(cuts) : (0 as Ints);
  }

  private answer(questions: Text): void {
    const asked = decode(this.units(questions));
    if (asked === "") return;
    this.awaitsAnswers = true;
    const spellings = asked.slice(0, -1).split("\0");
    this.append([spellings.map((spelling) => this.alphabet.forms(spelling).join("\0")).join("\0")], true);
    this.awaitsAnswers = false;
  }

  /** Copies texts in, each followed by a zero, with one call for each time that the inbox is full. */
  private append(texts: readonly string[], toNote: boolean): void {
    let inbox = this.inbox();
    let used = 0;
    const flush = () => {
      this.define(this.workspace.viewInts(this.core.appendText(used, toNote)));
      inbox = this.inbox();
      used = 0;
    };
    for (let text of texts) {
      for (;;) {
        const { read, written } = encoder.encodeInto(text, inbox.subarray(used));
        used += written;
        if (read === text.length && used < inbox.length) break;
        text = text.slice(read);
        flush();
      }
      inbox[used++] = 0;
    }
    flush();
  }

  /** Enters units in the core's table: their classes in the low half, and their lower case in the high. */
  private define(codes: Int32Array): void {
    if (codes.length === 0) return;
    const table = new Int32Array(this.workspace.ints.buffer, this.core.addressOf(Part.Characters), 0x10000);
    for (const code of codes) {
      const classes = this.classify(code);
      table[code] = classes | (String.fromCharCode(code).toLowerCase().charCodeAt(0) << 16);
      this.classesMet |= classes;
    }
  }

  private inbox(): Uint8Array {
    const address = this.core.addressOf(Part.Inbox);
    return new Uint8Array(this.workspace.ints.buffer, address, this.workspace.lengthOf(address));
  }

  private units(text: Text | Ints): Uint16Array {
    return new Uint16Array(this.workspace.ints.buffer, text, this.workspace.lengthOf(text));
  }
}

function decode(units: Uint16Array): string {
  let text = "";
  for (let at = 0; at < units.length; at += DECODED_AT_ONCE)
    text += Reflect.apply(String.fromCharCode, undefined, units.subarray(at, at + DECODED_AT_ONCE));
  return text;
}
