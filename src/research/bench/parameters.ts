import { graphOptions } from "../../engine/methods/index.js";
import { record } from "../../task/check.js";
import type { Entrant, RaceSettings } from "./runs.js";

/** The methods' options but for those that the race sets itself. One that is `given` goes to each method that has it. */
export function parametersOf(entrants: Entrant[], given: object = {}): RaceSettings["parameters"] {
  const names = new Set<string>();
  const methods = entrants.map(({ method }) => {
    const { solver, tolerance, guide, ...defaults } = graphOptions(method) as Record<string, unknown>;
    const options = {
      ...defaults,
      ...Object.fromEntries(Object.entries(given).filter(([name]) => name in defaults)),
    };
    graphOptions(method, options);
    for (const name in options) names.add(name);
    return [method, options];
  });
  record(given, "", [...names], "unknown-option");
  return Object.fromEntries(methods);
}
