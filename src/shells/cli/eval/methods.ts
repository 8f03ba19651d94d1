import { PAPER_SETTINGS } from "../../../research/eval/score-task.js";
import { BUDGETS } from "../../../task/defaults.js";
import { checkSettings } from "../check-settings.js";
import { UsageError } from "../failure.js";
import type { Settings } from "../flags.js";
import type { EvalFlags, Variant } from "./flags.js";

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

function check({ name, settings }: MethodSystem, paper: boolean): void {
  for (const [field, fixed] of Object.entries(paper ? PAPER_SETTINGS : {})) {
    const given = settings[field as keyof Settings];
    if (given !== undefined && given !== fixed) {
      throw new UsageError(
        `--protocol paper means 100 words and no guards, so it cannot take ${field}=${given}`,
      );
    }
  }
  try {
    checkSettings(settings);
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(`${name}: ${error.message}`) : error;
  }
}

/** The methods that the flags ask for, each with all its settings, checked before any input is read. */
export function chooseMethods(
  { method, sweep = [], summaries, protocol }: Pick<EvalFlags, "method" | "sweep" | "summaries" | "protocol">,
  shared: Settings,
): MethodSystem[] {
  const variants = method ?? (summaries && sweep.length === 0 ? [] : [AUTO]);
  const systems = sweep.reduce(sweepOver, variants).map((variant) => toSystem(variant, shared));
  for (const system of systems) check(system, protocol === "paper");
  return systems;
}
