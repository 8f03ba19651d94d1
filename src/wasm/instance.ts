import { instantiateSync } from "@assemblyscript/loader";
import { TidingsError } from "../task/errors.js";
import { coreBytes } from "./core-bytes.js";
import type { Exports, Host } from "./exports.js";

let compiled: WebAssembly.Module | undefined;
let load = () => compile(coreBytes());

/** For a platform that has its own way to the core. It is asked at the first task. */
export function provideCore(loadThere: () => WebAssembly.Module): void {
  load = loadThere;
}

/** A new instance of the core, with a memory of its own. `host` gives what answers the selector at the moment. */
export function instantiate(host: () => Host | undefined = () => undefined): Exports {
  compiled ??= load();
  const abort = (message: number, file: number, line: number): never => {
    const cause = `${exports.__getString(message)} (${exports.__getString(file)}:${line})`;
    throw new TidingsError("core-failure", `The numeric core stopped: ${cause}.`);
  };
  const asked: Host = {
    measure: (candidate) => (host() as Host).measure(candidate),
    rank: (...state) => (host() as Host).rank(...state),
  };
  const { exports, instance } = instantiateSync(compiled, {
    env: { abort },
    host: { ...asked },
  });
  // The loader's wrappers only serve optional arguments, which no export has.
  return instance.exports as unknown as Exports;
}

/** Synchronous, so that the library needs no init call. */
export function compile(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    const message =
      "The numeric core could not be compiled. It needs WebAssembly with SIMD, and 'wasm-unsafe-eval' under a content security policy.";
    throw new TidingsError("core-failure", message, { cause });
  }
}
