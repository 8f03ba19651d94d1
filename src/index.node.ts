// What `tidings` is in Node, where every language works unregistered.
import { providePacks } from "./languages/provide.js";

export * from "./index.js";

providePacks();
