import type { Finding } from "../../assembly/judge/verdicts.js";
import type { CorpusPointer, FindingsPointer, JudgePointer } from "./exports.js";
import type { Workspace } from "./workspace.js";

export interface JudgeInput {
  corpus: CorpusPointer;
  /** The arguments of `Dictionary` in assembly/judge/dictionary.ts, which the instance keeps. */
  prefixes: Int32Array;
  entries: Float64Array;
  stems: Int32Array;
  fields: Int32Array;
  traits: Int32Array;
  threshold: number;
}

/** The pairs of numbers that were found under a tag. */
export type Findings = (tag: Finding) => [number, number][];

/** The judge in the core. Sentences are known by their index in the corpus. */
export class CoreJudge {
  readonly pointer: JudgePointer;
  private readonly findings: FindingsPointer;

  constructor(
    private readonly workspace: Workspace,
    input: JudgeInput,
  ) {
    const { core } = workspace;
    const dictionary = core.newDictionary(
      input.corpus,
      workspace.constant(input.prefixes),
      workspace.constant(input.entries),
      workspace.constant(input.stems),
      workspace.constant(input.fields),
      workspace.constant(input.traits),
    );
    this.pointer = core.newJudge(input.corpus, dictionary, input.threshold);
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
