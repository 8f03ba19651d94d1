// Who races, what a run gives, and who won.

export interface Entrant {
  method: string;
  solver: string;
}

export const ENTRANTS: Entrant[] = [
  { method: "qpsum", solver: "newton" },
  { method: "qpsum", solver: "dual" },
  { method: "qcqpsum", solver: "newton" },
  { method: "qcqpsum", solver: "lagrangian" },
  { method: "ddrank", solver: "fixed-point" },
];

export interface RaceSettings {
  /** The largest error that the checker accepts. */
  tolerance: number;
  /** Every option of each method. */
  parameters: Record<string, object>;
}

/** The median of the rounds, and its 95% interval. With under 8 rounds that is their range. */
export interface Timing {
  milliseconds: number;
  low: number;
  high: number;
}

/** Its own times are those of a cold solve. They are NaN, as is the error, if there was no answer. */
export interface Run extends Entrant, Timing {
  solved: boolean;
  error: number;
  rounds: number;
  iterations?: number;
  setUp: Timing | null;
  /** Of one solve after a pick, from the scores before it. */
  warm: Timing | null;
  /** Ever tighter cold solves. The last is the run's own. */
  curve: (Timing & { error: number })[];
  failure?: string;
}

export function unsolved(entrant: Entrant, failure?: string): Run {
  const nothing = { milliseconds: NaN, low: NaN, high: NaN, error: NaN };
  return { ...entrant, solved: false, ...nothing, rounds: 0, setUp: null, warm: null, curve: [], failure };
}

/** The interval is from order statistics, which assume nothing of how a busy machine spreads the times. */
export function timingOf(times: number[]): Timing {
  const sorted = times.toSorted((a, b) => a - b);
  const n = sorted.length;
  const outside = Math.max(0, Math.floor((n - 1.96 * Math.sqrt(n)) / 2));
  return {
    milliseconds: (sorted[(n - 1) >> 1] + sorted[n >> 1]) / 2,
    low: sorted[outside],
    high: sorted[n - 1 - outside],
  };
}

export const nameOf = ({ method, solver }: Entrant) => `${method}, ${solver}`;

/** Of the runs on one problem by one method: the one that solved it, and whose interval is below that of all others that did. */
export function winnerOf(rivals: Run[]): Run | undefined {
  const solved = rivals.filter((run) => run.solved);
  return solved.find((run) => solved.every((other) => other === run || run.high < other.low));
}
