import type { LanguagePack } from "../../languages/pack.js";
import * as packs from "../../languages/packs.js";

/** The build turns the import above into a `require` in this function: see scripts/package/packs.js. */
export function loadPacks(): Record<string, LanguagePack> {
  return packs;
}
