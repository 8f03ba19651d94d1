import { escapeLine } from "../../report/escape.js";
import { counted } from "../../report/wording.js";
import { align } from "../format.js";
import type { Estimate } from "./bootstrap.js";
import { ENOUGH_GROUPS, type Estimates } from "./compare.js";
import type { Report, SetReport } from "./report.js";

interface Column {
  title: string;
  digits: number;
  of(estimates: Estimates): Estimate | null | undefined;
}

const COLUMNS: Column[] = [
  { title: "ROUGE-1", digits: 4, of: ({ rouge1 }) => rouge1.recall },
  { title: "ROUGE-2", digits: 4, of: ({ rouge2 }) => rouge2.recall },
  { title: "ROUGE-SU4", digits: 4, of: ({ rougeSU4 }) => rougeSU4.recall },
  { title: "ROUGE-L", digits: 4, of: ({ rougeL }) => rougeL.recall },
  { title: "BE", digits: 4, of: ({ basicElements }) => basicElements?.recall },
  { title: "Pyramid", digits: 4, of: ({ pyramid }) => pyramid?.modified },
  { title: "Novel-2", digits: 4, of: ({ novelRouge2 }) => novelRouge2 },
  { title: "Repeated", digits: 3, of: ({ repeated }) => repeated },
  { title: "Words", digits: 1, of: ({ words }) => words },
  { title: "ms", digits: 1, of: ({ milliseconds }) => milliseconds },
];

/** A system's means, and under them the ends of their intervals, which keeps the table narrow. */
function rowsOf(columns: Column[], name: string, estimates: Estimates, signed: boolean): string[][] {
  const row = (label: string, part: keyof Estimate) => [
    label,
    ...columns.map(({ of, digits }) => {
      const value = of(estimates)?.[part] ?? null;
      return value === null ? "-" : (signed && value > 0 ? "+" : "") + value.toFixed(digits);
    }),
  ];
  const means = row(escapeLine(name), "mean");
  return estimates.words.low === null ? [means] : [means, row("  95% from", "low"), row("      to", "high")];
}

function renderSet({ name, tasks, groups, fewGroups, systems }: SetReport): string[] {
  const columns = COLUMNS.filter(({ of }) => systems.some(({ scores }) => of(scores) !== undefined));
  const titles = columns.map(({ title }) => title);
  const scores = systems.flatMap((system) => rowsOf(columns, system.name, system.scores, false));
  const differences = systems.flatMap((system) =>
    system.difference ? rowsOf(columns, system.name, system.difference, true) : [],
  );
  const comparison = [[], [`Minus ${escapeLine(systems[0].name)}`, ...titles], ...differences];
  const lines = [
    `${name === null ? "" : `Set ${name}: `}${counted(tasks, "task")} in ${counted(groups, "group")}. ROUGE is mean recall.`,
    "",
    ...align([["System", ...titles], ...scores, ...(differences.length > 0 ? comparison : [])]),
  ];
  if (groups === 1) lines.push("", "One group is too few for intervals.");
  else if (fewGroups) {
    lines.push(
      "",
      `${groups} groups are too few: with under ${ENOUGH_GROUPS}, the intervals are too narrow to mean much.`,
    );
  }
  return lines;
}

export function renderTable({ protocol, sets, skipped }: Report): string {
  const blocks = sets.map((set) => renderSet(set).join("\n"));
  if (protocol === "paper") blocks.push("The papers' protocol: no guards, and each text cut at 100 words.");
  if (skipped.length > 0) blocks.push(`${counted(skipped.length, "task")} left out for every system.`);
  return `${blocks.join("\n\n")}\n`;
}
