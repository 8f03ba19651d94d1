import { instantiateSync } from "@assemblyscript/loader";
import { TidingsError } from "../task/errors.js";

/** Takes the place of link.ts for the debug build. The loader reads an assertion's message, for 2 KB gzipped. */
export function link(module: WebAssembly.Module): unknown {
  const abort = (message: number, file: number, line: number): never => {
    const cause = `${exports.__getString(message)} (${exports.__getString(file)}:${line})`;
    throw new TidingsError("core-failure", `The numeric core stopped: ${cause}.`);
  };
  const { exports } = instantiateSync(module, { env: { abort } });
  return exports;
}
