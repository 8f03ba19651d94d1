import { TidingsError } from "../task/errors.js";

/** Instantiates the release build, which has no assertions and so aborts for one reason only. */
export function link(module: WebAssembly.Module): unknown {
  const abort = () => {
    throw new TidingsError("core-failure", "The numeric core stopped: out of memory. Split the task.");
  };
  return new WebAssembly.Instance(module, { env: { abort } }).exports;
}
