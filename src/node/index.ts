export { readDocuments } from "../io/documents.js";
export type { ReadOptions } from "../io/options.js";

import { providePacks } from "../languages/provide.js";

export { serve } from "../server/index.js";
export type { ServeOptions, Server } from "../server/options.js";
export type { PoolOptions, RunOptions } from "./options.js";
export { Pool, type PoolResult } from "./pool.js";

providePacks();
