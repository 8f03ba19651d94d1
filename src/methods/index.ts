import { unknownName } from "../task/check.js";
import { readOptions } from "../task/parameters.js";
import type { GraphInput, Method, Picks, Ranking } from "./method.js";
import { qpsum } from "./qpsum.js";

const methods = { auto: qpsum, qpsum };

/** The parameters of each method, by its name. */
export type MethodOptions = {
  [Name in keyof typeof methods]: (typeof methods)[Name] extends Method<infer Options>
    ? Partial<Options>
    : never;
};

export const methodNames: readonly (keyof MethodOptions)[] = Object.freeze(
  Object.keys(methods) as (keyof MethodOptions)[],
);

/** Checks a method's name and options, before any work is done, and returns the way to start it. */
export function chooseMethod(
  name: string,
  options: unknown,
  field: string,
): (input: GraphInput) => (picks: Picks) => Ranking {
  if (!Object.hasOwn(methods, name)) throw unknownName("unknown-method", "method", name, methodNames);
  const method = methods[name as keyof MethodOptions];
  const checked = readOptions(method.parameters, options, field);
  return (input) => method.start(input, checked);
}
