// What `tidings` is in workerd, which runs Cloudflare Workers.
import { provideImportedCore } from "../wasm/workerd.js";

export * from "./index.js";

provideImportedCore();
