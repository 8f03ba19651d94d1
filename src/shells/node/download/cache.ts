import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";

const KEEP_UNUSED = 30 * 86_400_000;

/**
 * What earlier runs downloaded, a file for each key. Losing an entry only costs a download, so one that cannot be
 * read or written, or was cut short by a kill, is a miss and never an error.
 */
export class Cache {
  constructor(
    private readonly folder: string,
    private readonly writable: boolean,
  ) {}

  async read<Entry>(key: string): Promise<Entry | undefined> {
    try {
      const entry = deserialize(await readFile(this.pathOf(key)));
      if (this.writable) await utimes(this.pathOf(key), new Date(), new Date());
      return entry;
    } catch {
      return undefined;
    }
  }

  async write(key: string, entry: unknown): Promise<void> {
    if (!this.writable) return;
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeFile(this.pathOf(key), serialize(entry));
    } catch {}
  }

  /** Deletes the entries that no run has asked for in a month. */
  async prune(): Promise<void> {
    if (!this.writable) return;
    try {
      for (const name of await readdir(this.folder)) {
        const path = join(this.folder, name);
        if ((await stat(path)).mtimeMs < Date.now() - KEEP_UNUSED) await rm(path);
      }
    } catch {}
  }

  private pathOf(key: string): string {
    return join(this.folder, createHash("sha256").update(key).digest("hex"));
  }
}
