// What `tidings/core` is in workerd.
import { provideImportedCore } from "./workerd.js";

export * from "./index.js";

provideImportedCore();
