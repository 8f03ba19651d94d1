// Times a solver on a problem. The command, the page and the project's benchmarks all race through this.
import { Bench, type TaskResultWithStatistics } from "tinybench";
import { checkOptions, chooseGraphMethod } from "../../engine/methods/index.js";
import type { UpdateSumOptions } from "../../engine/methods/update-sum.js";
import { record } from "../../task/check.js";
import { matricesOf } from "../programme/export.js";
import type { Numbers, Problem } from "../programme/problem.js";
import { errorOf, programmeOf } from "../programme/programme.js";
import { type Entrant, type RaceSettings, type Run, type Timing, timingOf, unsolved } from "./runs.js";

/** The user's own solver of QPSum. */
export type Solve = (programme: ReturnType<typeof matricesOf>) => Numbers | Promise<Numbers>;

/** A round repeats short work for this long, which evens out a coarse clock. */
const ROUND_MS = 4;
/** The first time that a solver runs in a process, the compiler gets this long to optimize it. */
const WARM_UP_MS = 150;
const WARM_PICKS = 5;
/** What our solvers are asked for in turn. Each has a residual of its own, so only the checker can say which is enough. */
const OWN_TOLERANCES = Array.from({ length: 15 }, (_, power) => Number(`1e-${power + 1}`));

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
 * The milliseconds of some work, done for `time` and at least once. `beforeEach` is not counted. The median ignores
 * interruptions, but only the mean can resolve work that takes a few steps of the clock.
 */
export function timeOf(work: () => unknown, beforeEach?: () => void, time = ROUND_MS): number {
  const bench = new Bench({ time, iterations: 1, warmup: false, throws: true });
  const [{ result }] = bench.add("work", work, { async: false, beforeEach }).runSync();
  const { p50, mean } = (result as TaskResultWithStatistics).latency;
  return p50 > 10 * CLOCK_STEP ? p50 : mean;
}

/** Runs one more round, and gives the result so far. `record` keeps a phase's times, and gives their summary. */
type Round = (record: (phase: string, milliseconds: number) => Timing) => Promise<Partial<Run>>;

function ourRounds(
  problem: Problem,
  { method, solver }: Entrant,
  { tolerance, parameters }: RaceSettings,
): Round {
  const isWalk = method === "ddrank";
  const options = { ...parameters[method], ...(!isWalk && { solver }) };
  const starter = (own: number) => {
    const start = chooseGraphMethod(method, { ...options, tolerance: own });
    return () => start(problem.input());
  };

  /** Ever tighter solves from no start, up to the first that the checker accepts. */
  const steps: { own: number; solve(): void; error: number; iterations?: number }[] = [];
  for (const own of OWN_TOLERANCES) {
    const start = starter(own);
    const solve = () => start()({ picked: [] });
    const { scores, report } = solve();
    const error = errorOf(problem, method, options, scores);
    if (error !== steps.at(-1)?.error) steps.push({ own, solve, error, iterations: report?.iterations });
    if (error <= tolerance || report?.status !== "solved") break;
  }
  const last = steps[steps.length - 1];

  /** Picks the best sentence a few times over. If the checker accepts each solve, gives a way to time them. */
  function warmTimer(own: number) {
    const start = starter(own);
    let rank = start();
    const picks: number[][] = [];
    const answers = [rank({ picked: [] }).scores];
    for (
      let picked: number[] = [];
      picked.length < Math.min(WARM_PICKS, problem.count - problem.previousCount);
    ) {
      const open = answers[picked.length]
        .subarray(problem.previousCount)
        .map((score, i) => (picked.includes(i) ? -Infinity : score));
      picked = [...picked, open.indexOf(Math.max(...open))];
      picks.push(picked);
      answers.push(rank({ picked }).scores);
    }
    // Only now, as the checker reuses the memory of `rank`.
    if (!answers.every((scores, k) => errorOf(problem, method, options, scores, picks[k - 1]) <= tolerance))
      return undefined;
    const solveCold = () => {
      rank = start();
      rank({ picked: [] });
    };
    return (time?: number) =>
      timeOf(() => picks.map((picked) => rank({ picked })), solveCold, time) / picks.length;
  }
  let timeWarm: ReturnType<typeof warmTimer>;
  // No pick changes a walk.
  if (!isWalk && last.error <= tolerance)
    for (const own of OWN_TOLERANCES) if (own <= last.own) timeWarm ??= warmTimer(own);

  if (!warmedUp.has(method + solver)) {
    timeOf(() => problem.setUp() && last.solve(), undefined, WARM_UP_MS);
    timeWarm?.(WARM_UP_MS / 2);
    warmedUp.add(method + solver);
  }
  return async (record) => {
    const setUp = record(
      "set-up",
      timeOf(() => problem.setUp(!isWalk)),
    );
    problem.setUp();
    const curve = steps.map(({ own, solve, error }) => ({ error, ...record(`cold ${own}`, timeOf(solve)) }));
    return { iterations: last.iterations, setUp, warm: timeWarm ? record("warm", timeWarm()) : null, curve };
  };
}

/** It is given no start, so it has no warm solves. Each answer is checked, and the worst counts. */
function theirRounds(problem: Problem, solve: Solve, { parameters: { qpsum } }: RaceSettings): Round {
  let error = 0;
  return async (record) => {
    // Built for each solve, which may write over its input.
    let matrices: Parameters<Solve>[0];
    const build = () => (matrices = matricesOf(programmeOf(problem, qpsum as UpdateSumOptions)));
    const setUp = record("set-up", timeOf(build, undefined, 0));
    let x: Numbers = [];
    const work = async () => {
      x = await solve(matrices);
    };
    const bench = new Bench({ time: 0, iterations: 1, warmup: false, throws: true });
    const [{ result }] = await bench.add("solve", work, { async: true }).run();
    error = Math.max(error, errorOf(problem, "qpsum", qpsum, x));
    return { setUp, curve: [{ error, ...record("cold", (result as TaskResultWithStatistics).period) }] };
  };
}

/** Gives the run after each round, for as long as it is asked. So a caller can let solvers take turns. */
export async function* race(
  problem: Problem,
  entrant: Entrant,
  settings: RaceSettings,
  solve?: Solve,
): AsyncGenerator<Run, never> {
  const round = solve ? theirRounds(problem, solve, settings) : ourRounds(problem, entrant, settings);
  const times: Record<string, number[]> = {};
  for (let rounds = 1; ; rounds++) {
    const result = await round((phase, milliseconds) => {
      times[phase] = [...(times[phase] ?? []), milliseconds];
      return timingOf(times[phase]);
    });
    const run = { ...unsolved(entrant), ...result, ...result.curve?.at(-1), rounds };
    yield { ...run, solved: run.error <= settings.tolerance };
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
