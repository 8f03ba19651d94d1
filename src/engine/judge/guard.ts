import type { Verdict } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
import type { Graph } from "../../wasm/graph.js";
import { Among, Matcher } from "../../wasm/novelty.js";
import { Comparer } from "./comparer.js";
import { grammarOf } from "./grammar.js";
import { Judge } from "./judge.js";

const FACTORS: Record<Verdict, number> = { changed: 1.3, new: 1, restated: 0.5, repeat: 1 };

/** Gives each candidate its verdict, and keeps out what the reader knows or the summary already says. */
export class NoveltyGuard {
  private readonly matcher: Matcher;
  private readonly comparer: Comparer;
  private readonly judge: Judge;
  private readonly readCount: number;
  private hasContent: boolean | undefined;

  /** The sentences in the summary, each with the statements that it supersedes. */
  private readonly picks = new Map<number, readonly number[]>();
  private readonly pickedTexts = new Set<string>();
  /** The read sentences that a pick restates. */
  private readonly restated = new Set<number | undefined>();
  /** What the picks so far mean for a sentence. A refusal stands; the rest is forgotten at each pick. */
  private readonly refusals = new Map<number, Verdict>();
  private readonly admitted = new Map<number, number[]>();

  constructor(
    private readonly corpus: Corpus,
    graph: Graph,
  ) {
    const grammar = grammarOf(corpus.language.pack);
    const times = corpus.documents.map(({ time }) => time);
    const numberTerms = corpus.vocabulary.find(grammar.numberWords).filter((term) => term >= 0);
    this.matcher = new Matcher(graph, numberTerms, corpus.documentStarts, times);
    this.comparer = new Comparer(corpus, grammar);
    this.judge = new Judge(corpus, this.matcher, this.comparer);
    this.readCount = corpus.readCount;
  }

  admits(candidate: number): boolean {
    const sentence = this.readCount + candidate;
    if (this.isPadding(sentence)) return false;
    const { verdict, isOutdated } = this.judge.of(sentence);
    return verdict !== "repeat" && !isOutdated && this.refusal(sentence) === undefined;
  }

  factor(candidate: number): number {
    return FACTORS[this.judge.of(this.readCount + candidate).verdict];
  }

  add(candidate: number): number[] {
    const sentence = this.readCount + candidate;
    const { supersedes, restates } = this.judge.of(sentence);
    this.refusal(sentence);
    const held = this.admitted.get(sentence) ?? [];
    const links = new Set([...supersedes, ...held.flatMap((pick) => this.picks.get(pick) ?? [])]);
    for (const pick of held) this.picks.delete(pick);
    this.picks.set(sentence, [...links]);
    this.pickedTexts.add(this.comparer.textOf(sentence));
    if (restates !== undefined) this.restated.add(restates);
    this.matcher.pick(sentence);
    this.admitted.clear();
    return held.map((pick) => pick - this.readCount);
  }

  /** Against what was read and, for a sentence that is not in the summary, against those that are. */
  verdict(candidate: number): Verdict {
    const sentence = this.readCount + candidate;
    const { verdict } = this.judge.of(sentence);
    if (verdict === "repeat" || this.picks.has(sentence)) return verdict;
    return this.refusal(sentence) ?? verdict;
  }

  /** The sentences of the corpus whose statements a candidate changes. */
  supersedes(candidate: number): readonly number[] {
    const sentence = this.readCount + candidate;
    if (this.picks.has(sentence)) return this.picks.get(sentence) ?? [];
    return this.verdict(candidate) === "changed" ? this.judge.of(sentence).supersedes : [];
  }

  /** A sentence of stop words is worth giving only once, and only where there is nothing else. */
  private isPadding(sentence: number): boolean {
    const { matcher, readCount, corpus } = this;
    if (matcher.hasContent(sentence)) return false;
    this.hasContent ??= corpus.start.slice(readCount).some((_, i) => matcher.hasContent(readCount + i));
    return this.hasContent || this.picks.size > 0;
  }

  private refusal(sentence: number): Verdict | undefined {
    if (this.picks.size === 0 || this.admitted.has(sentence)) return undefined;
    const refusal = this.refusals.get(sentence) ?? this.compareWithPicks(sentence);
    if (refusal) this.refusals.set(sentence, refusal);
    return refusal;
  }

  private compareWithPicks(sentence: number): Verdict | undefined {
    const { comparer } = this;
    if (this.pickedTexts.has(comparer.textOf(sentence))) return "repeat";
    const held: number[] = [];
    let isRestated = false;
    for (const pick of this.matcher.matches(sentence, Among.picks)) {
      if (!this.picks.has(pick)) continue;
      const verdict = comparer.compare(pick, sentence);
      if (verdict === "repeat") return verdict;
      if (comparer.holds(sentence, pick)) held.push(pick);
      else isRestated ||= verdict === "restated";
    }
    if (isRestated || (held.length === 0 && this.restated.has(this.judge.of(sentence).restates)))
      return "restated";
    this.admitted.set(sentence, held);
    return undefined;
  }
}
