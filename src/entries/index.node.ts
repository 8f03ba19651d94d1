// What `tidings` is in Node, where every language works unregistered.
import { providePacks } from "../shells/node/provide-packs.js";
import { binary } from "../wasm/generated/binary.js";
import { compile, provideCore } from "../wasm/instance.js";

export * from "./index.js";

providePacks();
// This takes a tenth of the first call off.
provideCore(() => compile(Buffer.from(binary, "latin1")));
