import type { Corpus } from "../../text/corpus.js";
import type { Outline } from "../../wasm/exports.js";
import { phraseTable } from "./phrase-table.js";

/** Has the core work out what each current sentence is in its document. */
export function outlineOf(corpus: Corpus): Outline {
  const { workspace, pointer, language } = corpus;
  return workspace.core.newOutline(pointer, workspace.constant(phraseTable(language.pack.phrases)));
}
