import { timeWithInterval } from "../../../research/bench/report.js";
import { type Run, winnerOf } from "../../../research/bench/runs.js";

const named = ({ solver }: Run) => solver.replace(/^./, (letter) => letter.toUpperCase());

/** Who won between two solvers of one problem, in words. */
export function verdictOn(rivals: Run[]): { headline: string; details: string } {
  const details = rivals
    .map(
      (run) =>
        `${named(run)} ${run.solved ? `took ${timeWithInterval(run)} ms` : "did not reach the tolerance"}.`,
    )
    .join(" ");
  const winner = winnerOf(rivals);
  const second = rivals.find((run) => run.solved && run !== winner);
  if (!winner) return { headline: second ? "Too close to call" : "No winner", details };
  const margin = second
    ? `, ${Number((second.milliseconds / winner.milliseconds).toPrecision(3))}× as fast`
    : "";
  return { headline: `${named(winner)} wins${margin}`, details };
}
