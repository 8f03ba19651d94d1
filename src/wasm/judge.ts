import type { Finding } from "../../assembly/judge/verdicts.js";
import type { CorpusPointer, Exports, FindingsPointer, JudgePointer } from "./exports.js";
import type { Workspace } from "./workspace.js";

/** The arguments of `Dictionary` in assembly/judge/dictionary.ts. */
export interface DictionaryTables {
  prefixes: Int32Array;
  entries: Float64Array;
  stems: Int32Array;
  fields: Int32Array;
  traits: Int32Array;
}

/** By `stems`, which are one instance's. */
const dictionaries = new WeakMap<Int32Array, ReturnType<Exports["newDictionary"]>>();

/** The pairs of numbers that were found under a tag. */
export type Findings = (tag: Finding) => [number, number][];

/** The judge in the core. Sentences are known by their index in the corpus. */
export class CoreJudge {
  readonly pointer: JudgePointer;
  private readonly findings: FindingsPointer;

  constructor(
    private readonly workspace: Workspace,
    corpus: CorpusPointer,
    { prefixes, entries, stems, fields, traits }: DictionaryTables,
    threshold: number,
  ) {
    const { core } = workspace;
    let dictionary = dictionaries.get(stems);
    if (dictionary === undefined) {
      const put = (table: Int32Array) => workspace.putInts(table);
      dictionary = core.newDictionary(
        corpus,
        put(prefixes),
        workspace.putVector(entries),
        put(stems),
        put(fields),
        put(traits),
      );
      core.keep();
      dictionaries.set(stems, dictionary);
    }
    this.pointer = core.newJudge(corpus, dictionary, threshold);
    this.findings = core.newFindings(this.pointer);
  }

  get knownCount(): number {
    return this.workspace.core.knownCount(this.pointer);
  }

  admits(sentence: number): boolean {
    return this.workspace.core.admitsSentence(this.pointer, sentence) !== 0;
  }

  describe(sentence: number): Findings {
    const records = this.workspace.getVector(this.workspace.core.describeSentence(this.findings, sentence));
    return (tag) => {
      const pairs: [number, number][] = [];
      for (let k = 0; k < records.length; k += 3)
        if (records[k] === tag) pairs.push([records[k + 1], records[k + 2]]);
      return pairs;
    };
  }
}
