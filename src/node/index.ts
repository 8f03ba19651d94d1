export { readDocuments } from "../io/documents.js";
export type { ReadOptions } from "../io/options.js";
export type { PoolOptions, RunOptions } from "./options.js";
export { Pool, type PoolResult } from "./pool.js";
