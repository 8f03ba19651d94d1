import core from "./core.wasm";
import { provideCore } from "./instance.js";

/** workerd compiles WebAssembly only where it is imported, so the build also writes the core as a file. */
export function provideImportedCore(): void {
  provideCore(() => core);
}
