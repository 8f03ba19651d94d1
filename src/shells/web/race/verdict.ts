// What a race shows, in words and as a table.
import { duration, scientific } from "../format.js";
import { type Lane, SOLVERS } from "./solvers.js";
import { median } from "./timing.js";

/** A solver wins if it is the faster in at least this share of the rounds. */
const CLEAR_WIN = 0.8;

const best = ({ rounds }: Lane) => Math.min(...rounds);

function spread(lane: Lane): string {
  return `${duration(best(lane))} to ${duration(Math.max(...lane.rounds))}`;
}

const solverName = (index: number) =>
  SOLVERS[index].name.split(", ")[1].replace(/^./, (letter) => letter.toUpperCase());

/** Who won between two solvers of one problem, and how far apart their answers are. */
export function verdictOn(lanes: Lane[], rivals: readonly number[]): { headline: string; details: string } {
  const [fast, slow] = rivals.toSorted((a, b) => best(lanes[a]) - best(lanes[b]));
  const [first, second] = [lanes[fast], lanes[slow]];
  const apart = first.scores.reduce(
    (most, score, index) => Math.max(most, Math.abs(score - second.scores[index])),
    0,
  );
  const largest = first.scores.reduce((most, score) => Math.max(most, Math.abs(score)), 0);
  const agreement = `Their scores differ by at most ${scientific(apart)}, where the largest is ${largest.toPrecision(2)}.`;

  const solved = rivals.filter((index) => lanes[index].outcome === "solved");
  if (solved.length === 0)
    return { headline: "No winner", details: `Neither reached the tolerance. ${agreement}` };
  if (solved.length === 1) {
    return {
      headline: `${solverName(solved[0])} wins`,
      details: `The other did not reach the tolerance. ${agreement}`,
    };
  }
  const { length } = first.rounds;
  const won = first.rounds.filter((time, round) => time < second.rounds[round]).length;
  const ratio = Number((best(second) / best(first)).toPrecision(2));
  const times = `${solverName(fast)} was faster in ${won} of ${length} rounds, taking ${spread(first)} against ${spread(second)}.`;
  const isClear = won >= CLEAR_WIN * length && ratio > 1;
  return {
    headline: isClear ? `${solverName(fast)} wins, ${ratio}× as fast` : "Too close to call",
    details: `${times} ${agreement}`,
  };
}

/** Why a row of the table looks odd, if it does. */
export function remarkOn(index: number, { outcome, points }: Lane): string | undefined {
  if (outcome === "iteration-limit") return "Stopped at the cap on iterations, short of the tolerance.";
  if (outcome === "time-limit") return "Stopped for time, short of the tolerance.";
  if (points[points.length - 1].iterations > 0) return undefined;
  return SOLVERS[index].solver === "dual"
    ? "It counts sweeps over the edges between new and read sentences. It starts with a linear solve that ignores them, and here that already met the tolerance."
    : "Its starting point already met the tolerance.";
}

export function tableAsCsv(lanes: Lane[]): string {
  const rows = lanes.map(({ outcome, rounds, points }, index) => {
    const { iterations, residual } = points[points.length - 1];
    const times = [median(rounds), Math.min(...rounds), Math.max(...rounds)].map((time) =>
      time.toPrecision(4),
    );
    return [`"${SOLVERS[index].name}"`, outcome, ...times, rounds.length, iterations, residual].join(",");
  });
  return `${["solver,outcome,median_ms,fastest_ms,slowest_ms,rounds,iterations,residual", ...rows].join("\n")}\n`;
}
