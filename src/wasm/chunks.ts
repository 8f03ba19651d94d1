import type { ChunkScanner, Exports } from "./exports.js";
import { instantiate } from "./instance.js";

/** An instance that a huge document has grown past this is dropped, with its cache. */
const KEPT_BYTES = 32 << 20;

/** Passes each token of a stretch of text to `emit`, and returns its length in words. */
export type ReadChunk = (chunk: string, emit: (token: number) => void) => number;

/** Views that stand until the next scan. */
export interface Scan {
  tokens: Int32Array;
  /** For each sentence, where its tokens end and then its length in words. */
  sentences: Int32Array;
}

/** Remembers what `read` says of each run of text between white space. It has an instance of the core to itself. */
export class ChunkCache {
  private readonly encoder = new TextEncoder();
  private instance: { core: Exports; scanner: ChunkScanner } | undefined;

  constructor(private readonly read: ReadChunk) {}

  /** `bounds` holds each sentence's start and end, in order. */
  scan(text: string, bounds: readonly number[]): Scan {
    const instance = this.instance ?? create();
    const { core, scanner } = instance;
    this.instance = undefined;
    const places = core.openDocument(scanner, text.length, bounds.length / 2) >> 2;
    const { buffer } = core.memory;
    const memory = new Int32Array(buffer);
    const sentences = new Int32Array(buffer, memory[places + 1], bounds.length);
    const unknown = memory[places + 3] >> 2;
    const { written } = this.encoder.encodeInto(
      text,
      new Uint8Array(buffer, memory[places], 3 * text.length),
    );
    sentences.set(bounds);

    const emit = (token: number) => core.supplyToken(scanner, token);
    let count = core.scanChunks(scanner, written === text.length);
    for (; count < 0; count = core.scanChunks(scanner, written === text.length)) {
      core.learnChunk(scanner, this.read(text.slice(memory[unknown], memory[unknown + 1]), emit));
    }
    if (buffer.byteLength <= KEPT_BYTES) this.instance = instance;
    return { tokens: new Int32Array(buffer, memory[places + 2], count), sentences };
  }
}

function create(): { core: Exports; scanner: ChunkScanner } {
  const core = instantiate();
  core.reset();
  return { core, scanner: core.newChunkScanner() };
}
