import { type Check, optional, shape, unknownName } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import type { Schema } from "../../task/schema.js";
import type { TaskFields } from "../../task/types.js";
import { Graph } from "../../wasm/graph.js";
import { vectorsOf } from "../rank/similarity.js";
import { auto } from "./auto.js";
import { coverage } from "./coverage.js";
import { ddrank, divrank } from "./ddrank.js";
import { lead } from "./lead.js";
import { lexrank } from "./lexrank.js";
import {
  type CoreRanking,
  type CorpusInput,
  type GraphInput,
  type Method,
  type Picks,
  type Ranker,
  type TextMethod,
  termination,
} from "./method.js";
import { mmr } from "./mmr.js";
import { mrsp } from "./mrsp.js";
import { pnr2 } from "./pnr2.js";
import { relevance } from "./relevance.js";
import { smmr } from "./smmr.js";
import { textrank } from "./textrank.js";
import { qcqpsum, qpsum } from "./update-sum.js";

/** The methods for which sets of terms suffice. */
const graphMethods = { qpsum, qcqpsum, ddrank, divrank, mrsp, pnr2, lexrank, mmr, relevance, textrank };
const methods = { auto, ...graphMethods, smmr, lead, coverage };

type Name = keyof typeof methods;

/** The parameters of each method, by its name. */
export type MethodOptions = { [N in Name]: Partial<Parameters<(typeof methods)[N]["start"]>[1]> };

export type MethodName = keyof MethodOptions;

/** A method with its own parameters. A name known only at run time is checked at run time. */
export type MethodChoice<Name extends string = string> = {
  method?: Name;
  options?: Name extends MethodName ? MethodOptions[Name] : object;
};

export type Task<Name extends string = string> = TaskFields & MethodChoice<Name>;

export const methodNames: readonly Name[] = Object.freeze(Object.keys(methods) as Name[]);

function lookUp(name: string): TextMethod<object> {
  if (!Object.hasOwn(methods, name)) throw unknownName("unknown-method", "method", name, methodNames);
  return methods[name as Name] as TextMethod<object>;
}

const ROUGH_TOLERANCE = optional(termination(1).tolerance, 1e-5);

const optionChecks = new Map<string, Check<object>>();

function optionsShape(name: string, isSummary: boolean) {
  const { parameters, solvesRoughly } = lookUp(name);
  return shape(
    { ...parameters, ...(isSummary && solvesRoughly && { tolerance: ROUGH_TOLERANCE }) },
    [],
    "unknown-option",
  );
}

/** The JSON Schema of a method's options in a task. @internal */
export const describeOptions = (name: string) => optionsShape(name, true).schema as Schema;

/** A method's options, checked and with its defaults. With an empty `field`, names have no prefix. @internal */
export function checkOptions(name: string, given: unknown = {}, field = "", isSummary = false): object {
  const key = `${name} ${isSummary}`;
  const check = optionChecks.get(key) ?? optionsShape(name, isSummary);
  optionChecks.set(key, check);
  const options = check(given, field);
  lookUp(name).check?.(options, field);
  return options;
}

/** Checks a method's name and options, before any work is done, and returns the way to start it. @internal */
export function chooseMethod(name: string, options: unknown): (input: CorpusInput) => Ranker | CoreRanking {
  const checked = checkOptions(name, options, "options", true);
  return (input) => {
    if (name === "auto") return auto.start(input, checked);
    const { corpus } = input;
    const vectors = Object.hasOwn(graphMethods, name) ? vectorsOf(corpus) : undefined;
    const graph = new Graph(corpus.workspace, corpus, { vectors });
    return lookUp(name).start({ ...input, graph, documentStarts: corpus.documentStarts() }, checked);
  };
}

/** As `chooseMethod`, for `rank`, whose options stand beside the method's name. @internal */
export function chooseGraphMethod(name: string, options: unknown): (input: GraphInput) => Ranker<Picks> {
  const method = lookUp(name) as Method<object>;
  if (!Object.hasOwn(graphMethods, name)) {
    const message = `method ${name} needs text, so call summarize. rank has: ${Object.keys(graphMethods).join(", ")}.`;
    throw new TidingsError("unknown-method", message, { field: "method" });
  }
  const checked = checkOptions(name, options);
  return (input) => method.start(input, checked);
}
