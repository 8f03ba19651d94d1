import { groupBy } from "../../task/group-by.js";
import type { Programme } from "./matrices.js";

/** `f0`, `f1`, … for the scores, and `s0`, `s1`, … for the slacks. */
const variable = ({ sentences }: Programme, index: number) =>
  index < sentences ? `f${index}` : `s${index - sentences}`;

/** The programme as free-format MPS with a QUADOBJ section. Numbers keep every digit. */
export function renderQps(programme: Programme): string {
  const { sentences, Q, c, A, b } = programme;
  const name = (index: number) => variable(programme, index);
  const columns = groupBy(A, ([, column]) => column);
  const sections = {
    ROWS: ["N cost", ...b.map((_, e) => `G e${e}`)],
    COLUMNS: c.flatMap((cost, j) => [
      `${name(j)} cost ${cost}`,
      ...(columns.get(j) ?? []).map(([e, , value]) => `${name(j)} e${e} ${value}`),
    ]),
    RHS: b.map((margin, e) => `rhs e${e} ${margin}`),
    BOUNDS: c.slice(0, sentences).map((_, j) => `FR bounds ${name(j)}`),
    QUADOBJ: Q.map(([i, j, value]) => `${name(j)} ${name(i)} ${value}`),
  };
  const body = Object.entries(sections).flatMap(([title, lines]) => [
    title,
    ...lines.map((line) => ` ${line}`),
  ]);
  return `NAME QPSUM\n${body.join("\n")}\nENDATA\n`;
}
