import type { Corpus } from "../../text/corpus.js";
import type { Outline } from "../../wasm/exports.js";
import { phraseTable } from "./phrase-table.js";

/** The enum `Flaw` of assembly/outline/flaws.ts. */
const FLAWS = ["none", "leaning", "table-row", "fragment", "not-prose", "furniture"] as const;

/** Has the core work out what each current sentence is in its document. */
export function outlineOf(corpus: Corpus): Outline {
  const { workspace, pointer, language } = corpus;
  return workspace.core.newOutline(pointer, workspace.constant(phraseTable(language.pack.phrases)));
}

/** What keeps each current sentence from standing alone in a summary. */
export function flawsOf(corpus: Corpus): (typeof FLAWS)[number][] {
  const { workspace } = corpus;
  return Array.from(workspace.getInts(workspace.core.flawsOf(outlineOf(corpus))), (flaw) => FLAWS[flaw]);
}
