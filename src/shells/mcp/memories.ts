import { Reader } from "../../features/memory/reader.js";
import { checkName, MemoryStore } from "../node/memory-store.js";

/** For a server without a folder of memories. They end with the process. */
export class TemporaryMemories extends MemoryStore {
  private readonly readers = new Map<string, Reader>();

  has(name: string): boolean {
    return this.readers.has(checkName(name));
  }

  protected readerOf(name: string): Reader {
    return this.readers.get(checkName(name)) ?? new Reader();
  }

  protected async update(name: string, change: (reader: Reader) => void): Promise<void> {
    const reader = this.readerOf(name);
    change(reader);
    this.readers.set(name, reader);
  }
}
