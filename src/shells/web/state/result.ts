// Which view is open, and its result, which follows the documents and the settings.
import { computed, effect, signal } from "@preact/signals";
import { Runner } from "../runner.js";
import type { Result, View } from "../worker/reports.js";
import { EXAMPLE_VERSIONS, hasExample, type Item, items } from "./documents.js";
import { inOrder } from "./order.js";
import { settings, TOPICS } from "./settings.js";

export const VIEWS: Record<View | "race", string> = {
  summary: "Summary",
  digest: "Digest",
  compare: "Compare",
  timeline: "Timeline",
  race: "Solver race",
};

/** The view is in the address, so that Back, a reload and a bookmark keep it. */
function viewInAddress(): keyof typeof VIEWS {
  const name = location.hash.slice(1);
  return Object.hasOwn(VIEWS, name) ? (name as View) : "summary";
}

export const view = signal(viewInAddress());
addEventListener("hashchange", () => {
  view.value = viewInAddress();
});

export const comparable = computed(() => [...items.value, ...(hasExample.value ? EXAMPLE_VERSIONS : [])]);

/** The two that were chosen. By default the last new document, and its earlier version or else the one before it. */
export const versions = computed((): { pair: Item[]; isGuess?: boolean } => {
  const all = comparable.value;
  const chosen = [settings.value.before, settings.value.after].flatMap(
    (key) => all.find((item) => item.key === key) ?? [],
  );
  if (chosen.length === 2) return { pair: chosen };
  const last = all.findLast(({ read }) => read === undefined) ?? all.at(-1);
  const others = all.filter((item) => item !== last);
  const other = others.findLast(({ document }) => document.id === last?.document.id) ?? others.at(-1);
  return other && last ? inOrder(other, last) : { pair: [] };
});

/** The last result stays on screen until the next is ready. */
export const result = signal<Result | undefined>(undefined);
export const failure = signal("");
export const busy = signal(true);

function finish(next?: Result, message = ""): void {
  result.value = next;
  failure.value = message;
  busy.value = false;
}

const runner = new Runner();

export function followChanges(): () => void {
  return effect(() => {
    if (view.value === "race") return;
    const input = {
      view: view.value,
      items: view.value === "compare" ? versions.value.pair : items.value,
      settings: { ...settings.value, topic: settings.value[TOPICS[view.value]] },
    };
    busy.value = true;
    return runner.run("report", input, {
      result: (next) => finish(next),
      failure: (message) => finish(undefined, message),
    });
  });
}
