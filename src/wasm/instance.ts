import { TidingsError } from "../task/errors.js";
import type { Exports } from "./exports.js";
import { link } from "./link.js";
import { compile } from "./module.js";

let compiled: WebAssembly.Module | undefined;

/** For a platform that compiles the core itself. */
export function provideCore(module: WebAssembly.Module): void {
  compiled = module;
}

/** A new instance of the core, with a memory of its own. */
export function instantiate(): Exports {
  return link(load()) as Exports;
}

function load(): WebAssembly.Module {
  try {
    compiled ??= compile();
    return compiled;
  } catch (cause) {
    const message =
      "The numeric core could not be compiled. It needs WebAssembly with SIMD, and 'wasm-unsafe-eval' under a content security policy.";
    throw new TidingsError("core-failure", message, { cause });
  }
}
