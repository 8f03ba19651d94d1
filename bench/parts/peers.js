// Text to summary, beside other libraries.
import { barChart } from "../support/chart.js";
import { contenders, currentText } from "../support/contenders.js";
import { loadTasks, sourceOf } from "../support/data.js";
import { several } from "../support/generate.js";
import { inFreshProcess } from "../support/process.js";
import { duration, ratio } from "../support/report.js";
import { median, timeEachOnce, warmUp } from "../support/timing.js";

const TITLE = "Text to summary, warm, on the median task (shorter is faster)";

function coldTimes(tasks, rounds) {
  const task = tasks.toSorted((a, b) => currentText(a).length - currentText(b).length)[tasks.length >> 1];
  const module = new URL("../support/contenders.js", import.meta.url);
  const runs = several(rounds, () =>
    contenders.map((_, index) => inFreshProcess(module, "coldStart", { index, task })),
  );
  return contenders.map((_, index) => ({
    load: median(runs.map((run) => run[index].load)),
    first: median(runs.map((run) => run[index].first)),
  }));
}

/** For each contender, the time of its median task. They take turns, so that they share any noise. */
async function warmTimes(tasks, settings) {
  const rounds = settings.quick ? 1 : 5;
  const entries = [];
  for (const { load, input, slow } of contenders) {
    const call = await load();
    const calls = tasks.map(input).map((argument) => () => call(argument));
    warmUp(calls, settings);
    entries.push({ calls, slow, samples: [] });
  }
  for (let round = 0; round < rounds; round++) {
    for (const { calls, slow, samples } of entries) {
      if (!slow || round === rounds >> 1) samples.push(timeEachOnce(calls));
    }
  }
  return entries.map(({ samples }) =>
    median(tasks.map((_, task) => median(samples.map((times) => times[task])))),
  );
}

export async function run(settings) {
  const tasks = loadTasks(settings);
  const cold = coldTimes(tasks, settings.quick ? 1 : 3);
  const warm = await warmTimes(tasks, settings);
  const table = {
    name: "peers",
    caption: `On ${tasks.length} tasks of ${sourceOf(settings.data.tasks)}:`,
    head: ["Summarizer", "Load", "First call", "Warm", "Warm, against `auto`"],
    rows: contenders.map(({ name }, index) => [
      name,
      ...[cold[index].load, cold[index].first, warm[index]].map(duration),
      ratio(warm[index] / warm[0]),
    ]),
    image: `![${TITLE}](../figures/speed.svg)`,
  };
  const bars = contenders.map(({ name, ours }, index) => ({ name, ours, time: warm[index] }));
  return { tables: [table], figures: { "speed.svg": await barChart(TITLE, bars) } };
}
