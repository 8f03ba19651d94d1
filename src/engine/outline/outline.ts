import type { Corpus } from "../../text/corpus.js";
import type { Outline } from "../../wasm/exports.js";

/** Has the core work out what each current sentence is in its document. */
export function outlineOf(corpus: Corpus): Outline {
  return corpus.workspace.core.newOutline(corpus.pointer);
}
