// The systems of a comparison: each method at each step of each sweep.
import type { Task } from "../../engine/methods/index.js";
import { BUDGETS } from "../../task/defaults.js";
import { PAPER_SETTINGS } from "./score-task.js";

/** Fields that replace a task's own. */
export type Settings = Partial<Task>;

/** A method, or a step of a sweep: what was typed, and the values that it sets. */
export interface Variant {
  name: string;
  values: Record<string, unknown>;
}

export interface MethodSystem {
  name: string;
  settings: Settings;
}

/** The names in a variant that are fields of the task. Any other is an option of the method. */
const TASK_FIELDS: readonly string[] = ["method", "guards", ...BUDGETS];

const AUTO: Variant = { name: "auto", values: { method: "auto" } };

/** Lays settings over a task or over other settings. A budget displaces one of any kind. */
export function override<Fields extends object>(fields: Fields, settings: Settings): Fields {
  const displaced = BUDGETS.some((name) => settings[name] !== undefined) ? BUDGETS : [];
  return { ...fields, ...Object.fromEntries(displaced.map((name) => [name, undefined])), ...settings };
}

function sweepOver(variants: Variant[], steps: Variant[]): Variant[] {
  return variants.flatMap(({ name, values }) =>
    steps.map((step) => ({ name: `${name}:${step.name}`, values: { ...values, ...step.values } })),
  );
}

function toSystem({ name, values }: Variant, shared: Settings): MethodSystem {
  const entries = Object.entries(values);
  const fields = Object.fromEntries(entries.filter(([key]) => TASK_FIELDS.includes(key)));
  const options = Object.fromEntries(entries.filter(([key]) => !TASK_FIELDS.includes(key)));
  return { name, settings: override(shared, { ...fields, options: { ...shared.options, ...options } }) };
}

/** The first setting that the papers' protocol fixes at another value, as "name=value". */
export function conflictWithPaper(settings: Settings): string | undefined {
  for (const [field, fixed] of Object.entries(PAPER_SETTINGS)) {
    const given = settings[field as keyof Settings];
    if (given !== undefined && given !== fixed) return `${field}=${given}`;
  }
}

/** With no method named it is `auto`, unless there are only summaries made elsewhere to score. */
export function methodSystems(
  { method, sweep = [], summaries }: { method?: Variant[]; sweep?: Variant[][]; summaries?: unknown[] },
  shared: Settings,
): MethodSystem[] {
  const variants = method ?? (summaries && sweep.length === 0 ? [] : [AUTO]);
  return sweep.reduce(sweepOver, variants).map((variant) => toSystem(variant, shared));
}
