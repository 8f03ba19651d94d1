// The core's instance and its arena outlive a call. No call may notice what ran before it.
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { methodNames } from "../../src/entries/index.js";
import { example } from "../support/example.js";
import { zipfSentences } from "../support/graphs.js";
import { documentOf } from "../support/prose.js";

const TERM_LISTS = { previous: zipfSentences(40, 1), current: zipfSentences(70, 2), topic: ["t2", "t9"] };
const TASKS = [
  example,
  { current: example.previous },
  { previous: documentOf(TERM_LISTS.previous), current: documentOf(TERM_LISTS.current) },
];
const RANKERS = ["qpsum", "qcqpsum", "ddrank", "divrank", "mrsp", "pnr2", "lexrank", "mmr", "textrank"];

/** The library with no instance of the core yet. */
async function freshLibrary() {
  vi.resetModules();
  const { summarize } = await import("../../src/entries/index.js");
  const { rank, prepare } = await import("../../src/entries/core.js");
  return { summarize, rank, prepared: prepare(TERM_LISTS) };
}

const variations = fc.record({
  task: fc.constantFrom(...TASKS),
  guards: fc.boolean(),
  explain: fc.boolean(),
  topic: fc.constantFrom(undefined, "bridge t3"),
});

const CALLS = [
  ...methodNames.flatMap((method, seed) =>
    [{ task: example, guards: false, explain: true }, ...fc.sample(variations, { seed, numRuns: 2 })].map(
      ({ task, ...flags }) => ({
        name: `summarize ${method} on task ${TASKS.indexOf(task)} ${JSON.stringify(flags)}`,
        run: ({ summarize }) => summarize({ ...task, ...flags, method }),
      }),
    ),
  ),
  ...RANKERS.flatMap((method) => [
    { name: `rank ${method}`, run: ({ rank }) => rank(TERM_LISTS, { method }) },
    {
      name: `rank ${method}, prepared`,
      run: ({ rank, prepared }) => rank(prepared, { method, selected: [3] }),
    },
  ]),
];

test("any sequence of calls gives what each gives in a fresh instance", async () => {
  const alone = new Map();
  for (const { name, run } of CALLS) alone.set(name, run(await freshLibrary()));

  const library = await freshLibrary();
  const sequences = fc.shuffledSubarray(CALLS, { minLength: CALLS.length });
  for (const sequence of fc.sample(sequences, { seed: 1, numRuns: 5 })) {
    for (const { name, run } of sequence) expect(run(library), name).toEqual(alone.get(name));
  }
});
