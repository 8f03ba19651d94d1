import * as packs from "./index.js";
import type { LanguagePack } from "./pack.js";

/** The build turns the import above into a `require` in this function: see scripts/package/packs.js. */
export function loadPacks(): Record<string, LanguagePack> {
  return packs;
}
