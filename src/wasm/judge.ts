import type { CorpusPointer, FindingsPointer, JudgePointer, Vector } from "./exports.js";
import type { Workspace } from "./workspace.js";

export interface JudgeInput {
  corpus: CorpusPointer;
  /** The arguments of `Dictionary` in assembly/judge/dictionary.ts, which the instance keeps. */
  prefixes: Int32Array;
  entries: Float64Array;
  stems: Int32Array;
  fields: Int32Array;
  traits: Int32Array;
  knownWeights: readonly number[];
  threshold: number;
}

/** As `Finding` in assembly/judge/findings.ts. */
const TAGS = [
  "verdict",
  "replaces",
  "knownFrom",
  "newPart",
  "oldFigure",
  "newFigure",
  "history",
  "earlierValue",
  "earlierFigure",
] as const;
export type Findings = Record<(typeof TAGS)[number], [number, number][]>;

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
    this.pointer = core.newJudge(
      input.corpus,
      dictionary,
      workspace.putVector(input.knownWeights),
      input.threshold,
    );
    this.findings = core.newFindings(this.pointer);
  }

  get knownCount(): number {
    return this.workspace.core.knownCount(this.pointer);
  }

  admits(sentence: number): boolean {
    return this.workspace.core.admitsSentence(this.pointer, sentence) !== 0;
  }

  describe(sentence: number): Findings {
    return this.read(this.workspace.core.describeSentence(this.findings, sentence));
  }

  /** What one of the two models is given, for fitting it. */
  signals(model: "knownSignals"): Float64Array {
    return this.workspace.getVector(this.workspace.core[model](this.pointer));
  }

  private read(pointer: Vector): Findings {
    const records = this.workspace.getVector(pointer);
    const findings: Findings = {
      verdict: [],
      replaces: [],
      knownFrom: [],
      newPart: [],
      oldFigure: [],
      newFigure: [],
      history: [],
      earlierValue: [],
      earlierFigure: [],
    };
    for (let k = 0; k < records.length; k += 3)
      findings[TAGS[records[k]]].push([records[k + 1], records[k + 2]]);
    return findings;
  }
}
