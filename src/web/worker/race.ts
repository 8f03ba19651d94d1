import { prepare, type RankResult, rank, type TermLists } from "../../core/index.js";
import { checkTask } from "../../task/task.js";
import { Corpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import { STOP, termOf } from "../../text/tokens.js";
import type { Task } from "../../types.js";
import type { Lane, Race } from "../messages.js";
import { SOLVERS } from "../race/solvers.js";

/** Browsers round their clocks, some to a millisecond, and a solve can take microseconds. */
const BATCH_MS = 5;
const BATCHES = 3;
const WARM_UP_MS = 20;
/** A solver gets no further point once it has used this much. */
const LANE_MS = 2000;
const MOST_ITERATIONS = 10_000;
const GROWTH = 1.5;

/** The terms that `summarize` would rank. */
function termListsOf(task: Task): TermLists {
  const checked = checkTask(task);
  const corpus = new Corpus(checked, resolveLanguage(checked.language));
  const { tokens, offsets, count, readCount } = corpus;
  const lists = Array.from({ length: count }, (_, sentence) =>
    [...tokens.subarray(offsets[sentence], offsets[sentence + 1])]
      .filter((token) => !(token & STOP))
      .map((token) => String(termOf(token))),
  );
  const topic = corpus.termsOf(checked.topic).map(String);
  return { previous: lists.slice(0, readCount), current: lists.slice(readCount), topic };
}

/** Solves until `least` milliseconds have passed, and gives the time of one solve. */
function timeBatch(solve: () => RankResult, least: number): RankResult & { milliseconds: number } {
  const began = performance.now();
  for (let solves = 1; ; solves++) {
    const result = solve();
    const elapsed = performance.now() - began;
    if (elapsed >= least) return { ...result, milliseconds: elapsed / solves };
  }
}

/** Adds a point to the lane at each step: a whole solve from the start, with a higher cap than the last. */
function* runLane(lane: Lane, solve: (maxIterations: number) => RankResult): Generator<void> {
  timeBatch(() => solve(2), WARM_UP_MS);
  let spent = 0;
  for (let cap = 1; !lane.outcome; cap = Math.min(Math.ceil(cap * GROWTH), MOST_ITERATIONS)) {
    const began = performance.now();
    const batches = Array.from({ length: BATCHES }, () => timeBatch(() => solve(cap), BATCH_MS));
    spent += performance.now() - began;
    // Other work on the device can only add time, so the quickest batch is the truest.
    const [{ iterations, residual, milliseconds, status }] = batches.sort(
      (a, b) => a.milliseconds - b.milliseconds,
    );
    lane.points.push({ iterations, residual, milliseconds });
    if (status === "solved" || cap === MOST_ITERATIONS) lane.outcome = status;
    else if (spent > LANE_MS) lane.outcome = "time-limit";
    yield;
  }
}

/** The solvers take turns, so that a busy moment on the device falls on all alike. */
export function race(task: Task, tolerance: number, progress: (race: Race) => void): Race {
  const graph = prepare(termListsOf(task));
  if (graph.currentCount === 0) return { ...graph, lanes: [] };
  const lanes = SOLVERS.map((): Lane => ({ points: [] }));
  const runs = SOLVERS.map(({ options }, index) =>
    runLane(lanes[index], (maxIterations) => rank<string>(graph, { ...options, tolerance, maxIterations })),
  );
  while (lanes.some(({ outcome }) => !outcome)) {
    for (const run of runs) if (!run.next().done) progress({ ...graph, lanes });
  }
  return { ...graph, lanes };
}
