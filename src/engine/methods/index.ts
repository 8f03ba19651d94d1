import { optional, shape, unknownName } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import { type ParameterTable, readOptions } from "../../task/parameters.js";
import type { Schema } from "../../task/schema.js";
import type { TaskFields } from "../../task/types.js";
import { Graph } from "../../wasm/graph.js";
import { vectorsOf } from "../rank/similarity.js";
import { auto } from "./auto.js";
import { coverage } from "./coverage.js";
import { ddrank } from "./ddrank.js";
import { divrank } from "./divrank.js";
import { lead } from "./lead.js";
import { lexrank } from "./lexrank.js";
import type { CoreRanking, GraphInput, Method, Picks, Ranker, TextInput, TextMethod } from "./method.js";
import { mmr } from "./mmr.js";
import { mrsp } from "./mrsp.js";
import { pnr2 } from "./pnr2.js";
import { qcqpsum } from "./qcqpsum.js";
import { qpsum } from "./qpsum.js";
import { relevance } from "./relevance.js";
import { smmr } from "./smmr.js";
import { textrank } from "./textrank.js";

/** The methods for which sets of terms suffice. */
const graphMethods = { qpsum, qcqpsum, ddrank, divrank, mrsp, pnr2, lexrank, mmr, relevance, textrank };
const methods = { auto, ...graphMethods, smmr, lead, coverage };

type Name = keyof typeof methods;

/** The parameters of each method, by its name. */
export type MethodOptions = {
  [N in Name]: (typeof methods)[N]["parameters"] extends ParameterTable<infer Options>
    ? Partial<Options>
    : never;
};

export type MethodName = keyof MethodOptions;

/** A method with its own parameters. A name known only at run time is checked at run time. */
export type MethodChoice<Name extends string = string> = {
  method?: Name;
  options?: Name extends MethodName ? MethodOptions[Name] : object;
};

export type Task<Name extends string = string> = TaskFields & MethodChoice<Name>;

export const methodNames: readonly Name[] = Object.freeze(Object.keys(methods) as Name[]);

function lookUp(name: string): unknown {
  if (!Object.hasOwn(methods, name)) throw unknownName("unknown-method", "method", name, methodNames);
  return methods[name as Name];
}

function checkOptions(method: TextMethod<object>, given: unknown, field: string, defaults?: object): object {
  const options = readOptions<object>(method.parameters, given, field, defaults);
  method.check?.(options, field);
  return options;
}

/** The options that `summarize` gives a method when a task has none. */
function defaultOptions(name: string): object {
  const method = lookUp(name) as TextMethod<object>;
  return checkOptions(method, undefined, "options", method.selecting);
}

/** The JSON Schema of those options. @internal */
export function describeOptions(name: string): Schema {
  const { parameters } = lookUp(name) as TextMethod<Record<string, unknown>>;
  const fields = Object.entries(defaultOptions(name)).map(([option, value]) => [
    option,
    optional(parameters[option].check, value),
  ]);
  return shape(Object.fromEntries(fields)).schema as Schema;
}

/** Checks a method's name and options, before any work is done, and returns the way to start it. @internal */
export function chooseMethod(name: string, options: unknown): (input: TextInput) => Ranker | CoreRanking {
  const method = lookUp(name) as TextMethod<object>;
  const checked = checkOptions(method, options, "options", method.selecting);
  return (input) => {
    const { corpus } = input;
    const vectors = Object.hasOwn(graphMethods, name) && vectorsOf(corpus);
    const graph = vectors && new Graph(corpus.workspace, corpus, { vectors });
    return method.start(graph ? { ...input, graph } : input, checked);
  };
}

/** A method's options under `rank`, checked and with its defaults. @internal */
export function graphOptions(name: string, given?: unknown, field = ""): object {
  return checkOptions(lookUp(name) as TextMethod<object>, given, field);
}

/** As `chooseMethod`, for `rank`, whose options stand beside the method's name. @internal */
export function chooseGraphMethod(name: string, options: unknown): (input: GraphInput) => Ranker<Picks> {
  const method = lookUp(name) as Method<object>;
  if (!Object.hasOwn(graphMethods, name)) {
    const message = `method ${name} needs text, so call summarize. rank has: ${Object.keys(graphMethods).join(", ")}.`;
    throw new TidingsError("unknown-method", message, { field: "method" });
  }
  const checked = checkOptions(method, options, "");
  return (input) => method.start(input, checked);
}
