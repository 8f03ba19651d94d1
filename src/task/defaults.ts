export const BUDGETS = ["words", "sentences", "ratio", "tokens", "characters"] as const;
const GUIDES = ["category", "aspects"] as const;

type Fields = Record<string, unknown>;

/** A task's own budget or guide displaces a default of any kind, and default options go with their method only. */
export function withDefaults(task: Fields, defaults: object): Fields {
  const given = Object.fromEntries(Object.entries(task).filter(([, value]) => value !== undefined));
  const applicable: Fields = { ...defaults };
  for (const rivals of [BUDGETS, GUIDES]) {
    if (rivals.some((name) => name in given)) for (const name of rivals) delete applicable[name];
  }
  if ("method" in given && given.method !== (applicable.method ?? "auto")) delete applicable.options;
  return { ...applicable, ...given };
}
