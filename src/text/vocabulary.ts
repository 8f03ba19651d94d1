import { UNSPACED } from "./characters.js";
import type { Instance } from "./instances.js";
import { termOf } from "./tokens.js";
import { addCuts } from "./words.js";

/** The terms of one task: see assembly/text/vocabulary.ts. */
export class Vocabulary {
  constructor(private readonly instance: Instance) {}

  get size(): number {
    return this.instance.core.view("stemOfTerm").length;
  }

  /** By term id. */
  stems(): string[] {
    const { core } = this.instance;
    return core.spell(core.view("stemOfTerm"));
  }

  /** Terms not met before get new ids. */
  tokensOf(text: string): Int32Array {
    return text === "" ? new Int32Array(0) : this.read(text, "phraseTokens");
  }

  /** The lexicon's stem of each word of one of the pack's lists. A list is stemmed only once. */
  stemsOf(list: string): Int32Array {
    const { lists } = this.instance;
    let stems = lists.get(list);
    if (!stems) {
      stems = this.read(list, "phraseStems");
      lists.set(list, stems);
    }
    return stems;
  }

  /** The term of each word of such a list, or −1 where the task lacks it. */
  find(list: string): number[] {
    const stems = this.stemsOf(list);
    const terms = this.instance.core.view("termOfStem");
    const found: number[] = [];
    for (let k = 0; k < stems.length; k++) found.push(termOf(terms[stems[k]]) - 1);
    return found;
  }

  /** Makes these words stop words in this task. It must come before the documents are indexed. */
  stop(words: readonly string[]): void {
    if (words.length === 0) return;
    this.read(words.join(" "), "phraseStems");
    this.instance.core.workspace.core.stopPhrase();
  }

  private read(text: string, use: "phraseTokens" | "phraseStems"): Int32Array {
    const { core } = this.instance;
    return core.phrase(text, () => (core.classesMet & UNSPACED ? addCuts([], text, 0) : []), use);
  }
}
