import { TidingsError } from "../task/errors.js";
import type { Exports, Host, Ints, Vector } from "./exports.js";
import { instantiate } from "./instance.js";

/** WebAssembly memory never shrinks, so an instance that has grown past this is dropped after its task. */
const KEPT_BYTES = 64 << 20;
/** A slice keeps its length this far before its first element: see assembly/slice.ts. */
const HEADER_BYTES = 16;

/** An instance of the core, and the copying of arrays to and from its memory. */
export class Workspace {
  /** Answers the core's questions while it selects. */
  host: Host | undefined;
  readonly core: Exports = instantiate(() => this.host);
  /** What a caller left in the arena to use again. Any other task clears it. */
  private resident: { owner: object; value: unknown; top: number } | undefined;

  private heap = new Int32Array(0);

  /** The whole memory. Allocating can grow it, which detaches views: each is taken after, and none is kept. */
  get ints(): Int32Array<ArrayBuffer> {
    if (this.heap.length === 0) this.heap = new Int32Array(this.core.memory.buffer);
    return this.heap;
  }

  putInts(values: ArrayLike<number>): Ints {
    const pointer = this.core.newInts(values.length);
    this.ints.set(values, pointer >> 2);
    return pointer;
  }

  putVector(values: ArrayLike<number>): Vector {
    const pointer = this.core.newVector(values.length);
    new Float64Array(this.ints.buffer, pointer, values.length).set(values);
    return pointer;
  }

  /** A copy of the vector's elements from `first` on. */
  getVector(pointer: Vector, first = 0): Float64Array {
    return new Float64Array(this.ints.buffer, pointer, this.lengthOf(pointer)).slice(first);
  }

  getInts(pointer: Ints): Int32Array {
    return this.viewInts(pointer).slice();
  }

  /** Good only until the core is next called. */
  viewInts(pointer: Ints): Int32Array {
    return new Int32Array(this.ints.buffer, pointer, this.lengthOf(pointer));
  }

  /** Whether it is too large to keep for another task. */
  get isLarge(): boolean {
    return this.ints.byteLength > KEPT_BYTES;
  }

  /** Empties the arena. */
  clear(): void {
    this.resident = undefined;
    this.core.reset();
  }

  /** Empties the arena but for what `load` built for `owner`, and calls `load` only if that is gone. */
  retain<T>(owner: object, load: () => T): T {
    if (this.resident?.owner !== owner) {
      this.clear();
      this.resident = { owner, value: load(), top: this.core.mark() };
    }
    this.core.release(this.resident.top);
    return this.resident.value as T;
  }

  /** Of any slice. */
  lengthOf(pointer: number): number {
    return this.ints[(pointer - HEADER_BYTES) >> 2];
  }
}

let idle: Workspace | undefined;

/** Lends the workspace to one task. One that failed inside the core, or grew very large, is not used again. */
export function withWorkspace<T>(work: (workspace: Workspace) => T): T {
  const workspace = idle ?? new Workspace();
  idle = undefined;
  return guarded(
    () => work(workspace),
    () => {
      if (!workspace.isLarge) idle = workspace;
    },
  );
}

/** Runs work that calls the core, and then `reuse`, unless a failure may have left the instance unsound. */
export function guarded<T>(work: () => T, reuse: () => void): T {
  let sound = true;
  try {
    return work();
  } catch (error) {
    sound = error instanceof TidingsError && error.code !== "core-failure";
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    throw new TidingsError("core-failure", `The numeric core stopped: ${error.message}.`, { cause: error });
  } finally {
    if (sound) reuse();
  }
}
