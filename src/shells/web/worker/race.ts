import type { Task } from "../../../engine/methods/index.js";
import { prepare, type TermLists } from "../../../engine/rank/prepare.js";
import type { RankResult } from "../../../engine/rank/rank.js";
import { rank } from "../../../engine/rank/rank.js";
import { checkTask } from "../../../task/task.js";
import { Corpus } from "../../../text/corpus.js";
import { resolveLanguage } from "../../../text/language.js";
import { STOP, termOf } from "../../../text/tokens.js";
import type { Lane, Point, Race } from "../messages.js";
import { SOLVERS } from "../race/solvers.js";

/** Browsers round their clocks, some to a millisecond, and a solve can take microseconds. */
const BATCH_MS = 2;
/** All points are timed again and again, for this many rounds or this long. */
const ROUNDS = 16;
const ROUNDS_MS = 3000;
/** A solver gets no further point once it has used this much. */
const LANE_MS = 1500;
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
  corpus.release();
  return { previous: lists.slice(0, readCount), current: lists.slice(readCount), topic };
}

type Solve = (maxIterations: number) => RankResult;

/** Solves from one tick of the clock until a batch is full, and gives the time of one solve. */
function timeBatch(solve: Solve, cap: number): RankResult & { milliseconds: number } {
  const before = performance.now();
  let began = before;
  while (began === before) began = performance.now();
  for (let solves = 1; ; solves++) {
    const result = solve(cap);
    const elapsed = performance.now() - began;
    if (elapsed >= BATCH_MS) return { ...result, milliseconds: elapsed / solves };
  }
}

interface Trial {
  solve: Solve;
  cap: number;
  point: Point;
}

/** Fills a lane. Each point is a whole solve from the start, with a higher cap than the last. */
function* trialsOf(lane: Lane, solve: Solve): Generator<Trial> {
  // The first solve also builds the graph.
  solve(1);
  const deadline = performance.now() + LANE_MS;
  for (let cap = 1; !lane.outcome; cap = Math.min(Math.ceil(cap * GROWTH), MOST_ITERATIONS)) {
    const { iterations, residual, milliseconds, status } = timeBatch(solve, cap);
    const point = { iterations, residual, milliseconds };
    lane.points.push(point);
    if (status === "solved" || cap === MOST_ITERATIONS) lane.outcome = status;
    else if (performance.now() > deadline) lane.outcome = "time-limit";
    yield { solve, cap, point };
  }
}

export function race(task: Task, tolerance: number, progress: (race: Race) => void): Race {
  const graph = prepare(termListsOf(task));
  if (graph.currentCount === 0) return { ...graph, lanes: [] };
  const state = { ...graph, lanes: SOLVERS.map((): Lane => ({ points: [] })) };
  const trials = SOLVERS.flatMap(({ options }, index) => {
    const solve: Solve = (maxIterations) => rank<string>(graph, { ...options, tolerance, maxIterations });
    const lane = [...trialsOf(state.lanes[index], solve)];
    progress(state);
    return lane;
  });

  // A cold compiler and a busy device can only add time, so a point keeps its best. Timing in rounds spreads
  // such spells over all points, and a round is always finished, so that every point has as many tries.
  const deadline = performance.now() + ROUNDS_MS;
  for (let round = 0; round < ROUNDS && performance.now() < deadline; round++) {
    for (const { solve, cap, point } of trials) {
      point.milliseconds = Math.min(point.milliseconds, timeBatch(solve, cap).milliseconds);
    }
    progress(state);
  }
  return state;
}
