import type { LanguagePack } from "../../languages/pack.js";

/** The exports of `tidings/languages`, from dist/. */
export function loadPacks(): Record<string, LanguagePack>;
