import { idDispenser } from "../../../features/memory/ids.js";
import { Memory, plain } from "../../../features/memory/memory.js";
import type { Past } from "../../../features/memory/versions.js";
import { type DocumentSets, type FileDocument, toDocument } from "../../../formats/document.js";
import type { SplitOptions } from "../../../text/sentences.js";
import type { MemoryFile } from "../../node/memory-file.js";
import { lastingIds, shortId } from "./ids.js";

/** One run's use of a memory: what counts as read before it, and what is saved after it. */
export class Recall {
  /** What is remembered, with `--seen`, under the names that this run shows. */
  readonly previous: FileDocument[];
  /** What is remembered of the new documents, by their ids. */
  readonly pasts = new Map<string, Past>();
  private readonly began = Date.now();
  private readonly ids: Map<FileDocument, string>;
  /** The file's memory, after `--keep` and with `--seen`. */
  private readonly before: Memory;

  constructor(
    private readonly file: MemoryFile,
    private readonly inputs: DocumentSets,
    private readonly splitting: SplitOptions,
    private readonly keep?: number,
  ) {
    this.ids = new Map([...lastingIds(inputs.previous), ...lastingIds(inputs.current)]);
    this.before = this.prepared(file.memory);
    this.previous = this.named(this.before);
    const names = new Map(this.before.documents.map(({ id }, index) => [id, this.previous[index].id]));
    for (const input of inputs.current) {
      const id = this.ids.get(input) ?? input.id;
      const past = this.before.pastOf(id, input.text);
      if (past) this.pasts.set(input.id, { ...past, last: { ...past.last, id: names.get(id) ?? id } });
    }
  }

  /** Marks these of the new documents as read, on top of whatever other runs have saved meanwhile. */
  save(read: FileDocument[]): Promise<void> {
    return this.file.update((latest) =>
      this.adding(latest === this.file.memory ? this.before : this.prepared(latest), read),
    );
  }

  private prepared(memory: Memory): Memory {
    return this.adding(this.keep ? this.recent(memory, this.keep) : memory, this.inputs.previous);
  }

  /** However old, what is still in the input stays, or it would be news again. So does what another run just read. */
  private recent(memory: Memory, age: number): Memory {
    const young = new Memory(memory.remembered);
    young.forget(this.began - age);
    const ids = new Set([...young.documents.map(({ id }) => id), ...this.ids.values()]);
    const texts = new Set([...this.ids.keys()].map(({ text }) => text));
    const atStart = new Map(this.file.memory.remembered.map(({ document, readAt }) => [document.id, readAt]));
    return new Memory(
      memory.remembered.filter(
        ({ document: { id, text }, readAt }) => ids.has(id) || texts.has(text) || atStart.get(id) !== readAt,
      ),
    );
  }

  private adding(memory: Memory, inputs: FileDocument[]): Memory {
    const claim = idDispenser();
    const documents = inputs.map((input) => ({
      ...toDocument(input),
      id: claim(this.ids.get(input) ?? input.id),
    }));
    const next = new Memory(memory.remembered);
    next.read(documents, this.splitting);
    return next;
  }

  private named(memory: Memory): FileDocument[] {
    const inputs = new Map([...this.ids].reverse().map(([input, id]) => [id, input]));
    const folder = process.cwd();
    const claim = idDispenser();
    return memory.documents.map((document) => {
      const input = inputs.get(document.id);
      const id = claim(input?.id ?? shortId(document.id, folder));
      // With no file at hand the text is from the memory's JSON, and its lines are not cited.
      const format = input ? input.format : "json";
      return { ...plain(document), id, ...(format && { format }) };
    });
  }
}
