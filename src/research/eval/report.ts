// The systems' scores over all tasks, as data and as a table.
import { escapeLine } from "../../report/escape.js";
import { counted } from "../../report/wording.js";
import { isRecord } from "../../task/check.js";
import { groupBy } from "../../task/group-by.js";
import { align } from "../format.js";
import { bootstrap, type Estimate } from "./bootstrap.js";
import type { Protocol, Scores } from "./score-task.js";

/** With fewer groups than this, a percentile bootstrap's intervals are much too narrow. */
export const ENOUGH_GROUPS = 10;

export const MEASURE_NAMES: Record<string, string> = {
  rouge1: "ROUGE-1",
  rouge2: "ROUGE-2",
  rougeSU4: "ROUGE-SU4",
  rougeL: "ROUGE-L",
  basicElements: "BE",
  pyramid: "Pyramid",
  novelRouge2: "Novel-2",
  repeated: "Repeated",
  words: "Words",
  milliseconds: "ms",
};
/** Those that are not shown to four digits. */
const DIGITS: Record<string, number> = { repeated: 3, words: 1, milliseconds: 1 };

/** Laid out as `Scores`, with an estimate for each number. A measure is absent unless every task has it. */
export type Estimates = Record<string, object | null>;

/** All that is kept of a task. Sets are reported apart, and only TAC has them. */
export interface ScoredTask {
  set?: string;
  group: unknown;
  references: unknown;
  scores: Scores[];
}

export type SetReport = ReturnType<typeof reportSets>[number];

export interface Report {
  protocol: Protocol;
  sets: SetReport[];
  skipped: object[];
}

/** A summary's numbers, by names such as `words` and `rouge1_recall`. */
export function measuresOf({ system, text, iterationLimit, ...measures }: Scores): Record<string, number> {
  return Object.fromEntries(
    Object.entries(measures).flatMap(([name, score]) =>
      isRecord(score)
        ? Object.entries(score).map(([part, value]) => [`${name}_${part}`, value])
        : [[name, score]],
    ),
  ) as Record<string, number>;
}

/** The part of a measure that tables show: by default its recall, or for Pyramid the modified score. */
export function estimateOf(estimates: Estimates, measure: string, part = "recall"): Estimate {
  const parts = estimates[measure] as Record<string, Estimate>;
  return parts?.[part] ?? parts?.modified ?? parts;
}

/** Each system alone, and less the `baseline`, task by task. A file of summaries has no `settings`. */
export function reportSets(
  scored: ScoredTask[],
  systems: { name: string; settings: { method?: string } | null }[],
  baseline = 0,
) {
  return Array.from(
    groupBy(scored, ({ set }) => set ?? null),
    ([name, tasks]) => {
      // A task without a group is a group of its own.
      const byGroup = groupBy(tasks, (task) => (task.group == null ? task : JSON.stringify(task.group)));
      const groups = Array.from(byGroup.values(), (group) =>
        group.map(({ scores }) => scores.map(measuresOf)),
      );

      function estimate(system: number, isPaired: boolean): Estimates {
        const estimates: Estimates = { milliseconds: null };
        for (const key in groups[0][0][system]) {
          const found = bootstrap(
            groups.map((group) =>
              group.map((task) => task[system][key] - (isPaired ? task[baseline][key] : 0)),
            ),
          );
          const [measure, part] = key.split("_");
          if (!Number.isNaN(found.mean))
            estimates[measure] = part ? { ...estimates[measure], [part]: found } : found;
        }
        return estimates;
      }

      return {
        name,
        tasks: tasks.length,
        groups: groups.length,
        fewGroups: groups.length < ENOUGH_GROUPS,
        systems: systems.map((system, index) => ({
          ...system,
          scores: estimate(index, false),
          difference: index === baseline ? null : estimate(index, true),
        })),
      };
    },
  );
}

function renderSet({ name, tasks, groups, fewGroups, systems }: SetReport): string[] {
  const measures = Object.keys(MEASURE_NAMES).filter((measure) =>
    systems.some(({ scores }) => measure in scores),
  );
  const titles = measures.map((measure) => MEASURE_NAMES[measure]);

  /** A system's means, and under them the ends of their intervals, which keeps the table narrow. */
  function rowsOf(system: string, estimates: Estimates, plus = ""): string[][] {
    const row = (label: string, end: keyof Estimate) => [
      label,
      ...measures.map((measure) => {
        const value = estimateOf(estimates, measure)?.[end];
        return value == null ? "-" : (value > 0 ? plus : "") + value.toFixed(DIGITS[measure] ?? 4);
      }),
    ];
    const means = row(escapeLine(system), "mean");
    return groups === 1 ? [means] : [means, row("  95% from", "low"), row("      to", "high")];
  }

  const rows = [["System", ...titles], ...systems.flatMap(({ name, scores }) => rowsOf(name, scores))];
  if (systems.length > 1) rows.push([], [`Minus ${escapeLine(systems[0].name)}`, ...titles]);
  for (const { name, difference } of systems) if (difference) rows.push(...rowsOf(name, difference, "+"));
  const blocks = [
    `${name === null ? "" : `Set ${name}: `}${counted(tasks, "task")} in ${counted(groups, "group")}. ROUGE is mean recall.`,
    align(rows).join("\n"),
  ];
  if (groups === 1) blocks.push("One group is too few for intervals.");
  else if (fewGroups)
    blocks.push(
      `${groups} groups are too few: with under ${ENOUGH_GROUPS}, the intervals are too narrow to mean much.`,
    );
  return blocks;
}

export const PAPER_PROTOCOL = "The papers' protocol: no guards, and each text cut at 100 words.";

export function renderTable({ protocol, sets, skipped }: Report): string {
  const blocks = sets.flatMap(renderSet);
  if (protocol === "paper") blocks.push(PAPER_PROTOCOL);
  if (skipped.length > 0) blocks.push(`${counted(skipped.length, "task")} left out for every system.`);
  return `${blocks.join("\n\n")}\n`;
}
