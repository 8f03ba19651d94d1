import { type Checks, number, optional } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import type { SolverReport } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
import type { AutoRanking, Outline, Topic } from "../../wasm/exports.js";
import type { Graph } from "../../wasm/graph.js";

/** What a method knows when it has only sets of terms, as under `rank`. */
export interface GraphInput {
  /** @internal */
  graph: Graph;
  /** The topic's term ids. */
  topic: readonly number[];
  /** The caller's own prior, over all sentences. */
  prior?: Float64Array;
  /** In a guided summary, each sentence's highest aspect probability. */
  aspectPrior?: Float64Array;
  /** Each document's first sentence, and then the number of sentences. */
  documentStarts: readonly number[];
}

/** What a method knows under `summarize`. */
export interface TextInput extends GraphInput {
  /** @internal */
  corpus: Corpus;
  /** @internal */
  outline: Outline;
  /** @internal */
  topicMatch: Topic;
}

/** All that `auto` needs. A graph costs time in proportion to what was read. */
export type CorpusInput = Omit<TextInput, "graph" | "documentStarts">;

/** The selection so far. Indices here and in a ranking count from the first current sentence. */
export interface Picks {
  /** Append-only: a pick that a fuller sentence has replaced stays in the list. */
  picked: readonly number[];
}

/** The same with the budget, for a method that plans ahead. */
export interface BudgetedPicks extends Picks {
  /** 1 for a sentence that fits, and was neither picked nor refused by the guards. */
  open: Int32Array;
  /** What a sentence takes of the budget, and what is left of that. */
  cost(candidate: number): number;
  room: number;
}

export interface Ranking {
  scores: Float64Array;
  /** 0 for a sentence that the method would not pick now, even to fill the budget. */
  eligible?: ArrayLike<number>;
  report?: SolverReport;
}

export type Ranker<State = BudgetedPicks> = (picks: State) => Ranking;

/** The ranking of `auto`, which the selector keeps up to date without leaving the core. */
export interface CoreRanking {
  /** @internal */
  auto: AutoRanking;
  report: SolverReport;
}

/** The one call shape of every method: set up once, then rank as often as the selection asks. */
export interface Method<Options, Input = GraphInput, State = Picks, Started = Ranker<State>> {
  /** @internal */
  parameters: Checks<Options>;
  /** Whether `summarize`, which needs only the order of the best scores, solves it to a looser tolerance. */
  solvesRoughly?: true;
  /** Refuses options that are wrong only together. */
  check?(options: Options, field: string): void;
  start(input: Input, options: Options): Started;
}

/** A method that needs more than sets of terms, and so is not offered by `rank`. */
export type TextMethod<Options> = Method<Options, TextInput, BudgetedPicks, Ranker | CoreRanking>;

/** Types a method's options by its parameters. @internal */
export const graphMethod = <Options>(
  parameters: Checks<Options>,
  rest: NoInfer<Omit<Method<Options>, "parameters">>,
): Method<Options> => ({ parameters, ...rest });

/** @internal */
export const share = number({ min: 0, max: 1 });

/** The parameters of every iterative method. @internal */
export const termination = (maxIterations: number) => ({
  tolerance: optional(number({ min: 1e-15 }), 1e-8),
  maxIterations: optional(number({ min: 1, max: 1e9, integer: true }), maxIterations),
});

/** The same with `damping`, the share of a score that is passed on at each step. At 1 it would not converge. @internal */
export const damped = (damping: number) => ({
  damping: optional(number({ min: 0, below: 1 }), damping),
  ...termination(1000),
});

/** Refuses work past a stated size. `what` names the thing counted. @internal */
export function checkLimit(method: string, size: number, limit: number, what: string, instead: string): void {
  if (size <= limit) return;
  const [most, found] = [limit, size].map((count) => count.toLocaleString("en-US"));
  const message = `method ${method} takes at most ${most} ${what}, and this input has ${found}. Use ${instead}.`;
  throw new TidingsError("limit-exceeded", message, { field: "method" });
}

/** The ranker of a method whose scores no pick changes. Its one solve is reported once. @internal */
export function fixed(ranking: Ranking): Ranker<Picks> {
  let next = ranking;
  return () => {
    const given = next;
    next = { ...ranking, report: undefined };
    return given;
  };
}
