// What `tidings` is in Node, where every language works unregistered.
import { providePacks } from "../shells/node/provide-packs.js";

export * from "./index.js";

providePacks();
