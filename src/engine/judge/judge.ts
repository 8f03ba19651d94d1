import { Verdict as CoreVerdict, Finding } from "../../../assembly/judge/verdicts.js";
import type { EarlierValue, ExplainedSentence, FigureChange, Novelty, Verdict } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
import { collapse } from "../../text/sentences.js";
import type * as Core from "../../wasm/exports.js";
import { dictionaryOf } from "./dictionary.js";

const VERDICTS: Record<CoreVerdict, Verdict> = {
  [CoreVerdict.New]: "new",
  [CoreVerdict.Changed]: "changed",
  [CoreVerdict.Restated]: "restated",
  [CoreVerdict.Repeat]: "repeat",
  [CoreVerdict.Outdated]: "restated",
};

/** By the stems of their words, which are those of one instance of the core. */
const dictionaries = new WeakMap<Int32Array, Core.Dictionary>();

/** The pairs of numbers that the core found under a tag. */
type Findings = (tag: Finding) => [number, number][];

export type Description = Novelty & Pick<ExplainedSentence, "verdict" | "knownFrom">;

/**
 * Tells news from what the reader knows or the summary already says: see assembly/judge/judge.ts. A candidate is a
 * current sentence, counted from the first.
 */
export class Judge {
  readonly pointer: Core.Judge;
  private readonly findings: Core.Findings;

  constructor(
    private readonly corpus: Corpus,
    knownThreshold = 0.5,
  ) {
    const { core } = corpus.workspace;
    this.pointer = core.newJudge(corpus.pointer, dictionaryInCore(corpus), knownThreshold);
    this.findings = core.newFindings(this.pointer);
  }

  /** Of the candidates asked about so far, how many were read before. */
  get knownCount(): number {
    return this.corpus.workspace.core.knownCount(this.pointer);
  }

  admits(candidate: number): boolean {
    return this.corpus.workspace.core.admitsSentence(this.pointer, this.corpus.readCount + candidate) !== 0;
  }

  /** Against what was read and, for a candidate that is not in the summary, against those that are. */
  describe(candidate: number): Description {
    const { corpus } = this;
    const sentence = corpus.readCount + candidate;
    const { workspace } = corpus;
    const records = workspace.getVector(workspace.core.describeSentence(this.findings, sentence));
    const findings: Findings = (tag) => {
      const pairs: [number, number][] = [];
      for (let k = 0; k < records.length; k += 3)
        if (records[k] === tag) pairs.push([records[k + 1], records[k + 2]]);
      return pairs;
    };
    const [replaces, knownFrom, newPart] = [Finding.Replaces, Finding.KnownFrom, Finding.NewPart].map(
      findings,
    );
    const [[verdict, novelty]] = findings(Finding.Verdict);
    const description: Description = {
      verdict: VERDICTS[verdict as CoreVerdict],
      novelty: Math.round(1000 * novelty) / 1000,
    };
    if (newPart.length > 0) description.newParts = newPart;
    if (knownFrom.length > 0) description.knownFrom = knownFrom.map(([source]) => corpus.quote(source));
    if (replaces.length === 0) return description;
    const [[replaced, isReworded]] = replaces;
    description.supersedes = replaces.map(([earlier]) => corpus.quote(earlier));
    if (findings(Finding.NewFigure).length > 0)
      description.figures = this.figuresOf(findings, replaced, sentence);
    if (isReworded) description.reworded = true;
    return description;
  }

  private figuresOf(findings: Findings, before: number, after: number): FigureChange[] {
    const { corpus } = this;
    const written = (sentence: number, span: [number, number]) =>
      collapse(corpus.documentOf(sentence).text.slice(...span));
    const values = findings(Finding.EarlierValue).map(([sentence, value], k): EarlierValue => {
      const { date } = corpus.documentOf(sentence);
      const figure = written(sentence, findings(Finding.EarlierFigure)[k]);
      return { figure, value, quote: corpus.quote(sentence), ...(date !== undefined && { date }) };
    });
    return findings(Finding.NewFigure).map((span, k) => {
      const figure = { before: written(before, findings(Finding.OldFigure)[k]), after: written(after, span) };
      if (!findings(Finding.History)[k]) return figure;
      const [value, count] = findings(Finding.History)[k];
      return { ...figure, value, history: values.splice(0, count) };
    });
  }
}

/** An instance is given each language's tables once. */
function dictionaryInCore({ workspace, pointer, language, vocabulary }: Corpus): Core.Dictionary {
  const { prefixes, entries, traits, stemmed, fields } = dictionaryOf(language.pack);
  const stems = vocabulary.stemsOf(stemmed);
  let dictionary = dictionaries.get(stems);
  if (dictionary === undefined) {
    dictionary = workspace.core.newDictionary(
      pointer,
      workspace.putInts(prefixes),
      workspace.putVector(entries),
      workspace.putInts(stems),
      workspace.putInts(fields),
      workspace.putInts(traits),
    );
    workspace.core.keep();
    dictionaries.set(stems, dictionary);
  }
  return dictionary;
}
