// Text to summary, beside other libraries, on text that the process has not seen.
import { barChart } from "../support/chart.js";
import { currentText, ours, peers } from "../support/contenders.js";
import { loadTasks, sourceOf } from "../support/data.js";
import { several } from "../support/generate.js";
import { inFreshProcess } from "../support/process.js";
import { count, duration } from "../support/report.js";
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
  // The main peer meets each of ours, and the slow ones only the first.
  const duels = peers.map((peer) =>
    (peer.slow ? ours.slice(0, 1) : ours).map((own) => warmTimes(events, own, peer, settings)),
  );
  const [main] = duels;
  const peerTime = median(main.map((duel) => duel.peerTime));
  const entries = [
    ...ours.map(({ name }, index) => ({
      name,
      ours: true,
      time: main[index].ownTime,
      speed: main[index].speed,
    })),
    ...peers.map(({ name }, index) => ({
      name,
      time: index === 0 ? peerTime : duels[index][0].peerTime,
      speed: main[0].speed / duels[index][0].speed,
    })),
  ];
  const size = median(
    tasks.map(
      ({ previous = [], ...task }) => currentText(task).length + currentText({ current: previous }).length,
    ),
  );
  const table = {
    name: "peers",
    caption: `On ${tasks.length} tasks of ${sourceOf(settings.data.tasks)}, with a median of ${count(size)} characters, read and new:`,
    head: [
      "Summarizer",
      "Load",
      "First call",
      `In warm calls of ${peers[0].name}`,
      "Warm",
      `Speed beside ${peers[0].name}`,
    ],
    rows: entries.map(({ name, time, speed }, index) => {
      const [load, first] = cold[index];
      return [
        name,
        duration(load),
        duration(first),
        (first / peerTime).toFixed(1),
        duration(time),
        `${speed.toFixed(2)}×`,
      ];
    }),
    image: `![${TITLE}](../figures/speed.svg)`,
  };
  return { tables: [table], figures: { "speed.svg": await barChart(TITLE, entries) } };
}
