export type { PoolOptions, RunOptions } from "./options.js";
export { Pool, type PoolResult } from "./pool.js";
