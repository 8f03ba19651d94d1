import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseGraphMethod } from "../../../src/engine/methods/index.js";
import { finish, parametersOf, race } from "../../../src/research/bench/race.js";
import { racePlot } from "../../../src/research/bench/report.js";
import { ENTRANTS, unsolved } from "../../../src/research/bench/runs.js";
import { exportProgramme } from "../../../src/research/programme/export.js";
import { errorOf } from "../../../src/research/programme/programme.js";
import { problemOf, rankings, variants, zipfSentences } from "../../support/graphs.js";

const problem = problemOf({ previous: zipfSentences(25, 1), current: zipfSentences(30, 2), topic: ["t2"] });
const parameters = parametersOf(ENTRANTS);
const settings = { tolerance: 1e-6, parameters };

test.each(["qpsum", "qcqpsum", "ddrank"])(
  "the checker accepts %s's answer, on terms or vectors, and none near it",
  (method) => {
    const vector = fc.array(fc.integer({ min: -1, max: 3 }), { minLength: 4, maxLength: 4 });
    const vectors = fc.option(fc.array(vector, { minLength: 16, maxLength: 16 }), { freq: 2 });
    const property = fc.property(
      rankings,
      fc.record(variants),
      vectors,
      ({ input, selected }, variant, embedded) => {
        const problem = problemOf(input, embedded?.slice(0, input.previous.length + input.current.length));
        const options = parametersOf([{ method }], method === "ddrank" ? { maxIterations: 1e6 } : variant)[
          method
        ];
        const { scores } = chooseGraphMethod(method, options)(problem.input())({ picked: selected });
        expect(errorOf(problem, method, options, scores, selected)).toBeLessThan(1e-7);
        scores[0] += 0.01;
        expect(errorOf(problem, method, options, scores, selected)).toBeGreaterThan(1e-5);
      },
    );
    fc.assert(property, { seed: 3 });
  },
);

test("right scores do not excuse wrong slacks", () => {
  const { x } = exportProgramme(problem, "qpsum").solution;
  const error = (shift) =>
    errorOf(
      problem,
      "qpsum",
      parameters.qpsum,
      x.map((value, i) => value + (i < 55 ? 0 : shift)),
    );
  expect(error(0)).toBeLessThan(1e-7);
  expect(Math.min(error(-0.1), error(0.1))).toBeGreaterThan(1e-5);
});

test.each(ENTRANTS)("%j stops at the first solve that the checker accepts", async (entrant) => {
  const { solved, curve, warm, rounds } = await finish(race(problem, entrant, settings), 3);
  expect([solved, rounds, warm === null]).toEqual([true, 3, entrant.method === "ddrank"]);
  expect(curve.findIndex(({ error }) => error <= 1e-6)).toBe(curve.length - 1);
});

test("a solver that meets its cap is unsolved, as is one that is right only at first", async () => {
  const capped = { ...settings, parameters: parametersOf(ENTRANTS, { maxIterations: 2 }) };
  expect(await finish(race(problem, ENTRANTS[0], capped), 3)).toMatchObject({ solved: false, warm: null });
  const { x } = exportProgramme(problem, "qpsum").solution;
  const answers = [x, x.map(() => 0), x];
  const run = await finish(
    race(problem, ENTRANTS[0], settings, () => answers.shift()),
    3,
  );
  expect(run).toMatchObject({ solved: false, rounds: 2 });
});

test("in the performance profile, an unsolved run never counts, however quick", () => {
  const run = (problem, solver, milliseconds, solved = true) => ({
    ...unsolved({ method: "qpsum", solver }),
    ...{ problem, sentences: 9, solved, milliseconds, low: milliseconds, high: milliseconds },
  });
  const runs = [run("a", "slow", 4), run("a", "quick", 2), run("b", "slow", 4), run("b", "quick", 1, false)];
  const svg = racePlot({ ...settings, machine: "m", runs }, "profile");
  const heights = Array.from(svg.matchAll(/d="(M[^"]*)" stroke-width/g), ([, d]) =>
    Array.from(d.matchAll(/[ V](\d+)/g), ([, y]) => (300 - y) / (300 - 64)),
  );
  expect(heights).toEqual([
    [0.5, 1, 1],
    [0.5, 0.5],
  ]);
});
