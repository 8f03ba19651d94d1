// Instances of the core wait here between tasks, so that a language is handed over once and its stems are kept.
import { TextCore } from "../wasm/text.js";
import { alphabetOf } from "./alphabet.js";
import type { Language } from "./language.js";

const MOST_IDLE = 6;
/** An instance whose stem cache has more spellings than this is dropped. */
const KEPT_SPELLINGS = 200_000;

export interface Instance {
  language: Language;
  core: TextCore;
  /** The lexicon's stems of the word lists that have been looked up. */
  lists: Map<string, Int32Array>;
}

/** The last used comes last. */
const idle: Instance[] = [];

export function borrow(language: Language): Instance {
  const added = language.abbreviations.join(" ");
  for (let k = idle.length - 1; k >= 0; k--) {
    const { pack, abbreviations } = idle[k].language;
    if (pack === language.pack && abbreviations.join(" ") === added) return idle.splice(k, 1)[0];
  }
  return { language, core: new TextCore(alphabetOf(language)), lists: new Map() };
}

export function giveBack(instance: Instance): void {
  const { core } = instance;
  if (core.awaitsAnswers || core.workspace.isLarge || core.view("entries").length > KEPT_SPELLINGS) return;
  if (idle.push(instance) > MOST_IDLE) idle.shift();
}
