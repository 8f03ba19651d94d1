// What `tidings/core` is in workerd.
import { provideImportedCore } from "../wasm/workerd.js";

export * from "./core.js";

provideImportedCore();
