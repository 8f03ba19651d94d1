// Timing on text that the process has not seen. Each measurement is made in a fresh process.
import { now } from "./clock.js";
import { contenderNamed } from "./contenders.js";

const WARM_UP_MS = 700;

const asGiven = (input) => input;

/** The milliseconds to load a contender, and for its first call with what prepares it. */
export async function coldStart({ name, task }) {
  const { input, load, prepare = asGiven } = contenderNamed(name);
  const argument = input(task);
  const started = now();
  const call = await load();
  const loaded = now();
  call(await prepare(argument));
  return { load: loaded - started, first: now() - loaded };
}

export const duel = ({ names, ...tasks }) => timeInTurns(names.map(contenderNamed), tasks);

/** Warms the contenders up on `seen`, and gives each one's mean time in one pass over `unseen`, in turns. */
export async function timeInTurns(contenders, { seen, unseen }) {
  const entries = [];
  for (const { load, input, slow, prepare = asGiven } of contenders) {
    const [call, warming] = [await load(), seen.map(input)];
    const end = now() + WARM_UP_MS;
    const leastCalls = slow ? 2 : warming.length;
    for (let index = 0; index < leastCalls || now() < end; index++)
      call(await prepare(warming[index % warming.length]));
    entries.push({ call, prepare, inputs: unseen.map(input), total: 0 });
  }
  for (const index of unseen.keys()) {
    // Whoever goes second finds the text in the processor's cache.
    for (const entry of index % 2 === 0 ? entries : entries.toReversed()) {
      const input = await entry.prepare(entry.inputs[index]);
      const started = now();
      entry.call(input);
      entry.total += now() - started;
    }
  }
  return entries.map(({ total }) => total / unseen.length);
}
