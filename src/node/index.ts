export { readDocuments } from "../io/documents.js";
export type { ReadOptions } from "../io/options.js";

import { providePacks } from "../languages/provide.js";

export type { PoolOptions, RunOptions } from "./options.js";
export { Pool, type PoolResult } from "./pool.js";

providePacks();
