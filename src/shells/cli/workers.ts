import { builtFile, Workers } from "../node/pool/workers.js";
import type { PoolFlags } from "./flags.js";

export function startWorkers({ workers, timeout }: PoolFlags): Workers {
  return new Workers(builtFile("cli-worker.js"), { workers, timeout: timeout && 1000 * timeout });
}
