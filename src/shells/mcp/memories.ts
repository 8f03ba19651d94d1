import type { Task } from "../../engine/methods/index.js";
import type { DigestTask } from "../../features/digest/digest.js";
import { Reader } from "../../features/memory/reader.js";
import type { NamedMemories } from "../node/named-memories.js";

export type Memories = Pick<NamedMemories, "has" | "summarize" | "digest">;

/** For a server without a folder of memories. They end with the process. */
export class PassingMemories implements Memories {
  private readonly readers = new Map<string, Reader>();

  has(name: string): boolean {
    return this.readers.has(name);
  }

  async summarize(name: string, task: Task, remember = false) {
    const reader = this.open(name);
    const summary = reader.summarize(task);
    if (remember) reader.read(task.current);
    return summary;
  }

  async digest(name: string, task: DigestTask, remember = false) {
    const reader = this.open(name);
    const digest = reader.digest(task);
    if (remember) reader.readDigest(task.current, digest);
    return digest;
  }

  private open(name: string): Reader {
    const reader = this.readers.get(name) ?? new Reader();
    this.readers.set(name, reader);
    return reader;
  }
}
