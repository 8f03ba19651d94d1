import { instantiateSync } from "@assemblyscript/loader";
import { TidingsError } from "../errors.js";
import type { Exports } from "./exports.js";
import { compile } from "./module.js";

let compiled: WebAssembly.Module | undefined;

/** A new instance of the core, with a memory of its own. */
export function instantiate(): Exports {
  const abort = (message: number, file: number, line: number): never => {
    const cause = `${exports.__getString(message)} (${exports.__getString(file)}:${line})`;
    throw new TidingsError("core-failure", `The numeric core stopped: ${cause}.`);
  };
  const { exports } = instantiateSync(load(), { env: { abort } });
  return exports as unknown as Exports;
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
