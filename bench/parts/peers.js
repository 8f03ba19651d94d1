// Text to summary, beside other libraries, on text that the process has not seen.
import { barChart } from "../support/chart.js";
import { currentText, ours, peers } from "../support/contenders.js";
import { loadTasks, sourceOf } from "../support/data.js";
import { several } from "../support/generate.js";
import { inFreshProcess } from "../support/process.js";
import { duration, ratio } from "../support/report.js";
import { median } from "../support/timing.js";

const TITLE = "Text to summary, warm, on unseen text (shorter is faster)";
const MEASUREMENTS = new URL("../support/unseen.js", import.meta.url);
const EVENTS = 4;
/** A slow peer is many times slower, so a few tasks in a few processes measure it well enough. */
const SLOW_TASKS = 6;
const SLOW_PROCESSES = 2;

function coldTimes(all, tasks, rounds) {
  const task = tasks.toSorted((a, b) => currentText(a).length - currentText(b).length)[tasks.length >> 1];
  const runs = several(rounds, () =>
    all.map(({ name }) => inFreshProcess(MEASUREMENTS, "coldStart", { name, task })),
  );
  return all.map((_, index) => ["load", "first"].map((key) => median(runs.map((run) => run[index][key]))));
}

/** The tasks in up to four sets that share no `group`. Tasks without groups are cut into runs. */
function eventsOf(tasks) {
  const groups = [...new Set(tasks.map(({ group }) => group))];
  const eventOf = ({ group }, index) =>
    groups.length > 1 ? groups.indexOf(group) % EVENTS : Math.floor((index * EVENTS) / tasks.length);
  const events = several(EVENTS, (event) => tasks.filter((task, index) => eventOf(task, index) === event));
  return events.filter((event) => event.length > 0);
}

/** Medians over fresh processes, each warmed on the other events and then timed on one. */
function warmTimes(events, own, peer, { quick }) {
  const processes = peer.slow ? SLOW_PROCESSES : 2 * events.length;
  const runs = several(quick ? 1 : processes, (turn) => {
    const timed = events[turn % events.length];
    return inFreshProcess(MEASUREMENTS, "duel", {
      names: [own.name, peer.name],
      seen: events.filter((event) => event !== timed).flat(),
      unseen: peer.slow ? timed.slice(0, SLOW_TASKS) : timed,
    });
  });
  return {
    ownTime: median(runs.map(([time]) => time)),
    peerTime: median(runs.map(([, time]) => time)),
    speed: median(runs.map(([ownTime, peerTime]) => peerTime / ownTime)),
  };
}

export async function run(settings) {
  const tasks = loadTasks({ ...settings, quick: false });
  const events = eventsOf(tasks);
  if (events.length < 2) throw new Error("Give two tasks or more: one to warm up on, and one to time.");
  const cold = coldTimes([...ours, ...peers], tasks, settings.quick ? 1 : 5);
  const duels = peers.map((peer) => ours.map((own) => warmTimes(events, own, peer, settings)));
  const entries = [
    ...ours.map(({ name }, index) => ({ name, ours: true, time: duels[0][index].ownTime, speeds: ["", ""] })),
    ...peers.map(({ name }, index) => ({
      name,
      time: median(duels[index].map(({ peerTime }) => peerTime)),
      speeds: duels[index].map(({ speed }) => ratio(speed)),
    })),
  ];
  const table = {
    name: "peers",
    caption: `On ${tasks.length} tasks of ${sourceOf(settings.data.tasks)}:`,
    head: ["Summarizer", "Load", "First call", "Warm", "Our speed, same text", "Our speed, update task"],
    rows: entries.map(({ name, time, speeds }, index) => [
      name,
      ...[...cold[index], time].map(duration),
      ...speeds,
    ]),
    image: `![${TITLE}](../figures/speed.svg)`,
  };
  return { tables: [table], figures: { "speed.svg": await barChart(TITLE, entries) } };
}
