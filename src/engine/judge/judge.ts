import { Verdict as CoreVerdict, Finding } from "../../../assembly/judge/verdicts.js";
import type { EarlierValue, ExplainedSentence, FigureChange, Novelty, Verdict } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
import { collapse } from "../../text/sentences.js";
import { CoreJudge, type Findings } from "../../wasm/judge.js";
import { dictionaryOf } from "./dictionary.js";

const VERDICTS: Record<CoreVerdict, Verdict> = {
  [CoreVerdict.New]: "new",
  [CoreVerdict.Changed]: "changed",
  [CoreVerdict.Restated]: "restated",
  [CoreVerdict.Repeat]: "repeat",
  [CoreVerdict.Outdated]: "restated",
};

export type Description = Novelty & Pick<ExplainedSentence, "verdict" | "knownFrom">;

/**
 * Tells news from what the reader knows or the summary already says: see assembly/judge/judge.ts. A candidate is a
 * current sentence, counted from the first.
 */
export class Judge {
  readonly core: CoreJudge;

  constructor(
    private readonly corpus: Corpus,
    knownThreshold = 0.5,
  ) {
    const { prefixes, entries, traits, stemmed, fields } = dictionaryOf(corpus.language.pack);
    const tables = { prefixes, entries, traits, fields, stems: corpus.vocabulary.stemsOf(stemmed) };
    this.core = new CoreJudge(corpus.workspace, corpus.pointer, tables, knownThreshold);
  }

  /** Of the candidates asked about so far, how many were read before. */
  get knownCount(): number {
    return this.core.knownCount;
  }

  admits(candidate: number): boolean {
    return this.core.admits(this.corpus.readCount + candidate);
  }

  /** Against what was read and, for a candidate that is not in the summary, against those that are. */
  describe(candidate: number): Description {
    const { corpus } = this;
    const sentence = corpus.readCount + candidate;
    const findings = this.core.describe(sentence);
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
