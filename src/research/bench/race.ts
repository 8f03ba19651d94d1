// Times a solver on a problem. The command, the page and the project's benchmarks all race through this.
import { Bench, type TaskResultWithStatistics } from "tinybench";
import { checkOptions, chooseGraphMethod } from "../../engine/methods/index.js";
import type { Picks, Ranker } from "../../engine/methods/method.js";
import type { UpdateSumOptions } from "../../engine/methods/update-sum.js";
import { record } from "../../task/check.js";
import { matricesOf } from "../programme/export.js";
import type { Numbers, Problem } from "../programme/problem.js";
import { errorOf, programmeOf } from "../programme/programme.js";
import { type Entrant, nameOf, type RaceSettings, type Run, timingOf } from "./runs.js";

/** The user's own solver of QPSum. */
export type Solve = (programme: ReturnType<typeof matricesOf>) => Numbers | Promise<Numbers>;

/** A round repeats short work for this long, which evens out a coarse clock. */
const ROUND_MS = 4;
/** The first time that a solver runs in a process, the compiler gets this long to optimize it. */
const WARM_UP_MS = 250;
const WARM_PICKS = 5;
/** What our solvers are asked for in turn. */
const OWN_TOLERANCES = Array.from({ length: 15 }, (_, power) => Number(`1e-${power + 1}`));

const ONCE = { iterations: 1, warmup: false, throws: true };

const warmedUp = new Set<string>();

/** The clock's smallest step. A browser makes it coarse on purpose. */
function clockStep(): number {
  const start = performance.now();
  let now = start;
  while (now === start) now = performance.now();
  return now - start;
}
const CLOCK_STEP = Math.min(...Array.from({ length: 5 }, clockStep));

/**
 * The milliseconds of some work, done for a round's time and at least once. `beforeEach` is not counted. The median ignores
 * interruptions, but only the mean can resolve work that takes a few steps of the clock.
 */
export function timeOf(work: () => unknown, beforeEach?: () => void): number {
  const bench = new Bench({ ...ONCE, time: ROUND_MS });
  const [{ result }] = bench.add("work", work, { async: false, beforeEach }).runSync();
  const { p50, mean } = (result as TaskResultWithStatistics).latency;
  return p50 > 10 * CLOCK_STEP ? p50 : mean;
}

/** What is timed in each round. */
interface Lane {
  setUp(): number;
  /** Ever tighter solves from no start. The last is the run's own. */
  steps: { time(): number | Promise<number>; error: number; iterations?: number }[];
  warm?(): number;
}

function ourLane(
  problem: Problem,
  { method, solver }: Entrant,
  { tolerance, parameters }: RaceSettings,
): Lane {
  const isWalk = method === "ddrank";
  const options = { ...parameters[method], ...(!isWalk && { solver }) };
  const lane: Lane = { setUp: () => timeOf(() => problem.setUp(!isWalk)), steps: [] };
  const isAccepted = () => Number(lane.steps.at(-1)?.error) <= tolerance;

  // Each solver has a residual of its own, so only the checker can say which of its tolerances is enough.
  for (const own of OWN_TOLERANCES) {
    const start = chooseGraphMethod(method, { ...options, tolerance: own });
    let rank: Ranker<Picks>;
    const solveCold = () => {
      rank = start(problem.input());
      return rank({ picked: [] });
    };
    const { scores, report } = solveCold();
    const error = errorOf(problem, method, options, scores);
    if (!isAccepted() && error !== lane.steps.at(-1)?.error)
      lane.steps.push({ time: () => timeOf(solveCold), error, iterations: report?.iterations });
    // No pick changes a walk.
    if (report?.status !== "solved" || (isWalk && isAccepted())) break;
    if (!isAccepted()) continue;

    const candidates = scores.subarray(problem.previousCount);
    const best = [...candidates.keys()].sort((i, j) => candidates[j] - candidates[i]).slice(0, WARM_PICKS);
    const picks = best.map((_, k) => best.slice(0, k + 1));
    const solveWarm = () => picks.map((picked) => rank({ picked }).scores);
    // Again, as the checker reuses the memory of `rank`.
    solveCold();
    if (solveWarm().every((f, k) => errorOf(problem, method, options, f, picks[k]) <= tolerance))
      return { ...lane, warm: () => timeOf(solveWarm, solveCold) / picks.length };
  }
  return lane;
}

/** It is given no start, so it has no warm solves. Each answer is checked, and the worst counts. */
function theirLane(problem: Problem, solve: Solve, { parameters: { qpsum } }: RaceSettings): Lane {
  // Built in each round, as a solve may write over its input.
  let matrices: Parameters<Solve>[0];
  const step = {
    error: 0,
    async time() {
      let x: Numbers = [];
      const bench = new Bench({ ...ONCE, time: 0 });
      const [task] = await bench.add("solve", async () => (x = await solve(matrices)), { async: true }).run();
      step.error = Math.max(step.error, errorOf(problem, "qpsum", qpsum, x));
      return (task.result as TaskResultWithStatistics).period;
    },
  };
  const build = () => (matrices = matricesOf(programmeOf(problem, qpsum as UpdateSumOptions)));
  return { setUp: () => timeOf(build), steps: [step] };
}

/** Gives the run after each round, for as long as it is asked. So a caller can let solvers take turns. */
export async function* race(
  problem: Problem,
  entrant: Entrant,
  settings: RaceSettings,
  solve?: Solve,
): AsyncGenerator<Run, never> {
  const lane = solve ? theirLane(problem, solve, settings) : ourLane(problem, entrant, settings);
  const times = new Map<unknown, number[]>();
  const record = (phase: unknown, milliseconds: number) => {
    const own = [...(times.get(phase) ?? []), milliseconds];
    times.set(phase, own);
    return timingOf(own);
  };
  async function round() {
    const setUp = record("set-up", lane.setUp());
    const curve = [];
    for (const step of lane.steps) curve.push({ ...record(step, await step.time()), error: step.error });
    return { ...curve[curve.length - 1], setUp, warm: lane.warm ? record("warm", lane.warm()) : null, curve };
  }

  if (!solve && !warmedUp.has(nameOf(entrant))) {
    for (const end = performance.now() + WARM_UP_MS; performance.now() < end; times.clear()) await round();
    warmedUp.add(nameOf(entrant));
  }
  for (let rounds = 1; ; rounds++) {
    const run = await round();
    const { iterations } = lane.steps[lane.steps.length - 1];
    yield { ...entrant, solved: run.error <= settings.tolerance, rounds, iterations, ...run };
  }
}

/** Enough for a median with a spread. */
const LEAST_ROUNDS = 3;
/** Past those, a slow solver gets no more rounds after this long. */
const RUN_MS = 3000;

/** A whole run. A wrong answer is not worth timing again. */
export async function finish(rounds: AsyncGenerator<Run, never>, most: number): Promise<Run> {
  const end = performance.now() + RUN_MS;
  for (;;) {
    const { value: run } = await rounds.next();
    if (!run.solved || run.rounds >= (performance.now() < end ? most : LEAST_ROUNDS)) return run;
  }
}

/** The methods' options but for those that the race sets itself. One that is `given` goes to each method that has it. */
export function parametersOf(entrants: Entrant[], given: object = {}): RaceSettings["parameters"] {
  const names = new Set<string>();
  const methods = entrants.map(({ method }) => {
    const { solver, tolerance, guide, ...defaults } = checkOptions(method) as Record<string, unknown>;
    const options = {
      ...defaults,
      ...Object.fromEntries(Object.entries(given).filter(([name]) => name in defaults)),
    };
    checkOptions(method, options);
    for (const name in options) names.add(name);
    return [method, options];
  });
  record(given, "", [...names], "unknown-option");
  return Object.fromEntries(methods);
}
