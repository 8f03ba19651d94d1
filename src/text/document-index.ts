import { Part } from "../../assembly/index/parts.js";
import type { LanguagePack } from "../languages/full-pack.js";
import type { Block } from "../task/blocks.js";
import { lengthOf, type SourceDocument } from "../task/document.js";
import { checkSize, NO_LIMITS } from "../task/limits.js";
import type { Limits } from "../task/types.js";
import { TextCore } from "../wasm/text.js";
import { classify, UNSPACED } from "./characters.js";
import { otherLanguageOf } from "./detect.js";
import { type Language, packs } from "./language.js";
import { regionsOf } from "./regions.js";
import { inferBlocks } from "./structure/layout.js";
import { Vocabulary } from "./vocabulary.js";
import { addCuts } from "./words.js";

/** Documents in an instance of the core, as sentences and terms: see assembly/text/corpus.ts. */
export class DocumentIndex {
  readonly core = new TextCore(classify);
  readonly vocabulary: Vocabulary;
  readonly documents: SourceDocument[] = [];
  /** By document: its own blocks, or else those that its layout shows; and its language. */
  readonly blocks: (readonly Block[])[] = [];
  readonly packs: LanguagePack[] = [];
  private stopWords = "";

  /** `language` is that of any document that is not plainly in another. */
  constructor(readonly language: Language) {
    this.vocabulary = new Vocabulary(this.core, language.abbreviations);
    this.vocabulary.use(language.pack);
  }

  /** Keeps the first documents. The core forgets the others when it is next given some. */
  truncate(count: number): void {
    this.documents.length = this.blocks.length = this.packs.length = Math.min(count, this.documents.length);
  }

  /** Makes these its documents, of which it is known to have the first `kept`. Returns the characters that it read. */
  hold(documents: readonly SourceDocument[], kept = 0): number {
    while (kept < documents.length && this.documents[kept] === documents[kept]) kept++;
    this.truncate(kept);
    const missing = documents.slice(kept);
    if (missing.length > 0) this.add(missing);
    return lengthOf(missing);
  }

  /** Empties it, if it had others. */
  useStopWords(words: readonly string[]): void {
    if (words.join(" ") === this.stopWords) return;
    this.stopWords = words.join(" ");
    this.truncate(0);
    this.add([]);
    this.vocabulary.stop(this.stopWords);
  }

  /** `limits` bound the sentences of these documents. */
  add(documents: readonly SourceDocument[], limits = NO_LIMITS): void {
    const { pack } = this.language;
    const first = this.documents.length;
    const foreign = new Map<number, LanguagePack>();
    for (const doubtful of this.addRun(documents, pack, limits)) {
      const own = packs.get(otherLanguageOf(this.documents[doubtful].text, pack.code) ?? "")?.();
      if (own) foreign.set(doubtful - first, own);
    }
    // Those in another language are read again, with all that come after them.
    const [firstForeign = documents.length] = foreign.keys();
    this.truncate(first + firstForeign);
    for (let start = firstForeign, end = start; start < documents.length; start = end) {
      while (end < documents.length && foreign.get(end) === foreign.get(start)) end++;
      this.addRun(documents.slice(start, end), foreign.get(start) ?? pack, NO_LIMITS);
    }
  }

  /** Where a sentence starts or ends in its document. */
  offsetOf(side: Part.Start | Part.End, sentence: number): number {
    const { core } = this;
    return core.at(side, sentence) - core.at(Part.TextStarts, core.at(Part.Document, sentence));
  }

  source(sentence: number): string {
    const { text } = this.documents[this.core.at(Part.Document, sentence)];
    return text.slice(this.offsetOf(Part.Start, sentence), this.offsetOf(Part.End, sentence));
  }

  /** Returns the places of those that may be in another language. */
  private addRun(
    documents: readonly SourceDocument[],
    pack: LanguagePack,
    limits: Required<Limits>,
  ): Int32Array {
    const { core } = this;
    const kept = this.documents.length;
    const first = core.at(Part.DocumentStarts, kept);
    const blocks = documents.map(({ text, spans, blocks }) => blocks ?? (spans ? [] : inferBlocks(text)));
    this.vocabulary.use(pack);
    core.split(kept, documents, regionsOf(documents, blocks), first + limits.sentences);
    const count = core.lengthOf(Part.Start);
    checkSize(limits, "sentences", count - first);
    documents.forEach((document, k) => {
      this.documents.push(document);
      this.blocks.push(blocks[k]);
      this.packs.push(pack);
    });
    const cuts: number[] = [];
    if (core.classesMet & UNSPACED)
      for (let s = first; s < count; s++) addCuts(cuts, this.source(s), core.at(Part.Start, s));
    return core.index(kept, cuts);
  }
}
