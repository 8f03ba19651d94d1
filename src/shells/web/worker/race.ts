import { qcqpsum } from "../../../engine/methods/qcqpsum.js";
import { qpsum } from "../../../engine/methods/qpsum.js";
import { prepare } from "../../../engine/rank/prepare.js";
import { type RankResult, rank } from "../../../engine/rank/rank.js";
import { CONTESTS, type Lane, type RaceResult, SOLVERS } from "../race/solvers.js";
import { timeOf } from "../race/timing.js";
import { optionsOf, problemOf, type RaceInput } from "./problem.js";

/** After this long no further round is begun, once there are enough for a spread. */
const ROUNDS_MS = 8000;
const MIN_ROUNDS = 3;
/** A solver is given up once a single solve has taken this long. */
const SOLVE_MS = 2000;
const MAX_ITERATIONS = 10_000;

const capAt = (step: number) => Math.min(2 ** step, MAX_ITERATIONS);

type Solve = (maxIterations: number) => RankResult;

/** Each point is a whole solve from the start, with a higher cap than the last. */
function firstRun(solve: Solve): Lane {
  // The first solve also builds the graph.
  solve(1);
  const points: Lane["points"] = [];
  for (;;) {
    const cap = capAt(points.length);
    const began = performance.now();
    const { iterations, residual, status, scores } = solve(cap);
    // A first guess, as the clock may be coarse and the compiler is cold. The rounds replace it.
    const milliseconds = Math.max(performance.now() - began, 0.01);
    points.push({ iterations, residual, milliseconds });
    const isOver = status === "solved" || cap === MAX_ITERATIONS;
    if (isOver || milliseconds > SOLVE_MS)
      return { points, scores, rounds: [], outcome: isOver ? status : "time-limit" };
  }
}

function parametersOf({ settings }: RaceInput): Record<string, number> {
  const tables: Record<string, Record<string, { default: unknown }>> = {
    qpsum: qpsum.parameters,
    qcqpsum: qcqpsum.parameters,
  };
  const defaults = CONTESTS.flatMap(({ method, parameters }) =>
    parameters.map((name) => [`${method}.${name}`, tables[method][name].default]),
  );
  return { ...Object.fromEntries(defaults), ...settings.raceParameters };
}

export async function race(input: RaceInput, progress: (race: RaceResult) => void): Promise<RaceResult> {
  const graph = prepare(await problemOf(input));
  const state: RaceResult = { ...graph, lanes: [], parameters: parametersOf(input) };
  if (graph.currentCount === 0) return state;
  const solves = SOLVERS.map(({ method, solver }): Solve => {
    const options = { ...optionsOf(method, input.settings), ...(solver && { solver }) };
    return (maxIterations) => rank<string>(graph, { ...options, maxIterations });
  });
  for (const solve of solves) {
    state.lanes.push(firstRun(solve));
    progress(state);
  }

  // A busy device can only add time, so a point keeps its best. Taking turns spreads a busy spell over all solvers.
  const times = state.lanes.map(({ points }) => points.map((): number[] => []));
  const deadline = performance.now() + ROUNDS_MS;
  for (let round = 0; round < input.settings.raceRounds; round++) {
    if (round >= MIN_ROUNDS && performance.now() > deadline) break;
    for (const [index, lane] of state.lanes.entries()) {
      for (const [step, point] of lane.points.entries()) {
        times[index][step].push(timeOf(() => solves[index](capAt(step)), point.milliseconds));
        point.milliseconds = Math.min(...times[index][step]);
      }
      lane.rounds = times[index][lane.points.length - 1];
    }
    progress(state);
  }
  return state;
}
