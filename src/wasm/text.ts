import type { CorpusPointer, Ints, Text } from "./exports.js";
import { Workspace } from "./workspace.js";

/** The addresses that `publish` in assembly/text/loader.ts gives, in its order. */
const PARTS = [
  "corpus",
  "characters",
  "inbox",
  "documentStarts",
  "start",
  "end",
  "words",
  "document",
  "block",
  "kind",
  "offsets",
  "tokens",
  "stemOfTerm",
  "termOfStem",
  "entries",
  "stemStarts",
  "letters",
] as const;
type Part = (typeof PARTS)[number];

/** In the order of their numbers in assembly/text/lexicon.ts. */
const STEMMERS = ["none", "core", "pack"] as const;

/** What the core cannot know by itself. */
export interface Alphabet {
  stemmer: (typeof STEMMERS)[number];
  /** Words with white space between, in the order of their bits in assembly/text/word-lists.ts. */
  lists: readonly string[];
  /** The classes of a UTF-16 unit. */
  classify(code: number): number;
  /** A word's folded form, and the stem of that unless the core stems it. */
  forms(spelling: string): [folded: string, stem: string];
}

const encoder = new TextEncoder();
/** Units to a call of `String.fromCharCode`, which takes them on the stack. */
const DECODED_AT_ONCE = 8192;

/** An instance of the core that is set up for one language, and holds its stem cache and one corpus. */
export class TextCore {
  readonly workspace = new Workspace();
  /** The classes of all the characters that it has met. */
  classesMet = 0;
  /** It stays true if a pack's stemmer throws, and the instance is then of no more use. */
  awaitsAnswers = false;
  private readonly core = this.workspace.core;
  private readonly addresses: Ints;

  constructor(private readonly alphabet: Alphabet) {
    this.addresses = this.core.newLoader(STEMMERS.indexOf(alphabet.stemmer), Math.random() * 2 ** 31);
    this.define(Int32Array.from({ length: 127 }, (_, k) => k + 1));
    this.append(alphabet.lists, true);
    this.core.defineLanguage();
  }

  get corpus(): CorpusPointer {
    return this.address("corpus") as CorpusPointer;
  }

  /** A view of one of the corpus's arrays, which is good until the core is next called. */
  view(part: Part): Int32Array {
    return this.workspace.viewInts(this.address(part) as Ints);
  }

  /** Starts a corpus, and finds its sentences. `regions` is as `splitDocuments` takes it. */
  split(texts: readonly string[], readDocuments: number, regions: readonly number[], limit: number): void {
    const { workspace } = this;
    let length = 0;
    const ends = texts.map((text) => (length += text.length + 1));
    this.core.clearCorpus(length);
    this.append(texts, false);
    const most = Math.min(limit, 2 ** 30);
    this.core.splitDocuments(workspace.putInts(ends), readDocuments, workspace.putInts(regions), most);
  }

  /** Finds, stems and numbers the sentences' words. `cuts` part those that no space does. */
  index(cuts: readonly number[]): void {
    this.answer(this.core.scanWords(this.putCuts(cuts)));
    this.core.indexWords();
  }

  /** Reads a text that is no document. `cutsOf` is called once its characters are known. */
  phrase(text: string, cutsOf: () => number[], use: "phraseTokens" | "phraseStems"): Int32Array {
    this.append([text], true);
    this.answer(this.core.scanPhrase(this.putCuts(cutsOf())));
    return this.workspace.getInts(this.core[use]());
  }

  /** The spelling of each of the lexicon's stems. */
  spell(stems: Int32Array): string[] {
    const starts = this.view("stemStarts");
    const letters = this.units(this.address("letters") as Text);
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
    const table = new Int32Array(this.workspace.ints.buffer, this.address("characters"), 0x10000);
    for (const code of codes) {
      const classes = this.alphabet.classify(code);
      table[code] = classes | (String.fromCharCode(code).toLowerCase().charCodeAt(0) << 16);
      this.classesMet |= classes;
    }
  }

  private address(part: Part): number {
    return this.workspace.ints[(this.addresses >> 2) + PARTS.indexOf(part)];
  }

  private inbox(): Uint8Array {
    const address = this.address("inbox") as Ints;
    return new Uint8Array(this.workspace.ints.buffer, address, this.workspace.lengthOf(address));
  }

  private units(text: Text): Uint16Array {
    return new Uint16Array(this.workspace.ints.buffer, text, this.workspace.lengthOf(text));
  }
}

function decode(units: Uint16Array): string {
  let text = "";
  for (let at = 0; at < units.length; at += DECODED_AT_ONCE)
    text += Reflect.apply(String.fromCharCode, undefined, units.subarray(at, at + DECODED_AT_ONCE));
  return text;
}
