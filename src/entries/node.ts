export { readDocuments } from "../shells/node/documents.js";
export type { ReadOptions } from "../shells/node/read-options.js";

import { providePacks } from "../shells/node/provide-packs.js";

export type { PoolOptions, RunOptions } from "../shells/node/pool/options.js";
export { Pool, type PoolResult } from "../shells/node/pool/pool.js";
export { type ServeOptions, type Server, serve } from "../shells/server/index.js";

providePacks();
