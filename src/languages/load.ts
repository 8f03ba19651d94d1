import * as packs from "./index.js";
import type { LanguagePack } from "./pack.js";

/** The build moves the import above into this function: see `deferPacks` in scripts/package/code.js. */
export function loadPacks(): Record<string, LanguagePack> {
  return packs;
}
