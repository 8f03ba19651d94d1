// The measurements of the text part. Each is made in a fresh process.
import { readFileSync } from "node:fs";
import { now } from "../support/clock.js";
import { contenderNamed } from "../support/contenders.js";
import { timeInTurns } from "../support/unseen.js";

const loadTidings = () => import("../../dist/index.node.js");
const textsOf = ({ previous = [], current }) =>
  [previous, current].flat().map((document) => document.text ?? document);

/** The floor's memory: its data lies below this, and the text above. */
const TEXT_ADDRESS = 1 << 12;

function loadFloor(path) {
  const { hashWords, memory } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path))).exports;
  memory.grow(256);
  const inbox = new Uint8Array(memory.buffer, TEXT_ADDRESS, 1 << 23);
  const encoder = new TextEncoder();
  return (task) => {
    for (const text of textsOf(task)) {
      const { written } = encoder.encodeInto(text, inbox);
      inbox[written] = 0;
      hashWords(TEXT_ADDRESS, TEXT_ADDRESS + written);
    }
  };
}

/** The mean milliseconds of a step on an unseen task, and node-summarizer's. */
export async function step({ name, floor, ...tasks }) {
  const { summarize } = await loadTidings();
  const load = {
    floor: () => loadFloor(floor),
    text: () => (task) => summarize({ ...task, method: "lead", guards: false }),
    whole: () => summarize,
  }[name];
  return timeInTurns([{ load, input: (task) => task }, contenderNamed("node-summarizer")], tasks);
}

/** For each task after the first, the calls into the core and out of it. */
export async function crossings({ tasks }) {
  let calls = 0;
  const counted = (functions) =>
    Object.fromEntries(
      Object.entries(functions).map(([name, value]) => {
        const count = (...values) => {
          calls++;
          return value(...values);
        };
        return [name, typeof value === "function" ? count : value];
      }),
    );
  const { Instance } = WebAssembly;
  WebAssembly.Instance = class {
    constructor(module, imports) {
      const modules = Object.entries(imports).map(([name, functions]) => [name, counted(functions)]);
      this.exports = counted(new Instance(module, Object.fromEntries(modules)).exports);
    }
  };
  const { summarize } = await loadTidings();
  const counts = tasks.map((task) => {
    calls = 0;
    summarize(task);
    return calls;
  });
  return counts.slice(1);
}

/** Nanoseconds for each character of `unseen`, on first sight and once its words are known. */
export async function language({ code, seen, unseen }) {
  const { summarize } = await loadTidings();
  const pass = (texts) => {
    const started = now();
    for (let at = 0; at < texts.length; at += 4)
      summarize({ language: code, current: texts.slice(at, at + 4) });
    return (1e6 * (now() - started)) / texts.join("").length;
  };
  // Shortened words are new words, without which the code that learns them would stay cold.
  for (let cut = 1; cut < 5; cut++)
    pass(seen.map((text) => text.replace(/\p{L}{6,}/gu, (word) => word.slice(cut))));
  for (const end = now() + 1000; now() < end; ) pass(seen);
  return [pass(unseen), pass(unseen)];
}

/** The time and the peak memory of one task of so many articles. Each round of the articles has new long words. */
export async function large({ articles, documents }) {
  const { summarize } = await loadTidings();
  const taskOf = (count) => {
    const texts = Array.from({ length: count }, (_, index) => {
      const round = String.fromCharCode(97 + (Math.floor(index / articles.length) % 26));
      return articles[index % articles.length].replace(/\b[a-z]{9,}/g, `${round}$&`).toWellFormed();
    });
    const half = (side) => texts.filter((_, index) => index % 2 === side);
    return { previous: half(0), current: half(1), limits: { characters: 1e9, sentences: 1e7 } };
  };
  for (let round = 0; round < 5; round++) summarize(taskOf(100));
  const task = taskOf(documents);
  globalThis.gc();
  const started = now();
  summarize(task);
  return { time: now() - started, peak: 1024 * process.resourceUsage().maxRSS };
}
