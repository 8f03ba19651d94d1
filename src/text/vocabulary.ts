import { Part } from "../../assembly/index/parts.js";
import type { LanguagePack } from "../languages/full-pack.js";
import type { Ints } from "../wasm/exports.js";
import type { Alphabet, TextCore } from "../wasm/text.js";
import { alphabetOf } from "./alphabet.js";
import { UNSPACED } from "./characters.js";
import { termOf } from "./tokens.js";
import { addCuts } from "./words.js";

/** A language in one instance of the core, with the stems of the word lists that have been looked up. */
interface Dialect {
  alphabet: Alphabet;
  stems: Map<string, Int32Array>;
  bits: WeakMap<readonly string[], Ints>;
}

/** The terms of an index: see assembly/text/vocabulary.ts. */
export class Vocabulary {
  private readonly dialects = new Map<LanguagePack, Dialect>();
  private dialect!: Dialect;

  constructor(
    private readonly core: TextCore,
    private readonly abbreviations: readonly string[],
  ) {}

  /** Reads all that follows in this language. */
  use(pack: LanguagePack): void {
    this.dialect = this.dialects.get(pack) ?? {
      alphabet: alphabetOf({ pack, abbreviations: this.abbreviations }),
      stems: new Map(),
      bits: new WeakMap(),
    };
    this.dialects.set(pack, this.dialect);
    this.core.use(this.dialect.alphabet);
  }

  get size(): number {
    return this.core.lengthOf(Part.StemOfTerm);
  }

  /** By term id. */
  stems(): string[] {
    return this.core.spell(this.core.view(Part.StemOfTerm));
  }

  /** Terms not met before get new ids. */
  tokensOf(text: string): Int32Array {
    return text === "" ? new Int32Array(0) : this.read(text, "phraseTokens");
  }

  /** The lexicon's stem of each word of one of the pack's lists. A list is stemmed only once. */
  stemsOf(list: string): Int32Array {
    const stems = this.dialect.stems.get(list) ?? this.read(list, "phraseStems");
    this.dialect.stems.set(list, stems);
    return stems;
  }

  /** Such lists in the core, as pairs of a stem and bit k for `lists[k]`. An array of lists is handed over once. */
  stemBits(lists: readonly string[]): Ints {
    const { workspace } = this.core;
    let pairs = this.dialect.bits.get(lists);
    if (pairs === undefined) {
      pairs = workspace.putInts(
        lists.flatMap((list, k) => [...this.stemsOf(list)].flatMap((stem) => [stem, 1 << k])),
      );
      workspace.core.keep();
      this.dialect.bits.set(lists, pairs);
    }
    return pairs;
  }

  /** The term of each word of such a list, or −1 where the task lacks it. */
  find(list: string): number[] {
    const stems = this.stemsOf(list);
    const terms = this.core.view(Part.TermOfStem);
    const found: number[] = [];
    for (let k = 0; k < stems.length; k++) found.push(termOf(terms[stems[k]]) - 1);
    return found;
  }

  /** Makes these the caller's stop words. The index must be empty. */
  stop(words: string): void {
    const { workspace } = this.core;
    workspace.core.useStopWords(workspace.putInts(this.read(words, "phraseStems")));
  }

  private read(text: string, use: "phraseTokens" | "phraseStems"): Int32Array {
    const { core } = this;
    return core.phrase(text, () => (core.classesMet & UNSPACED ? addCuts([], text, 0) : []), use);
  }
}
