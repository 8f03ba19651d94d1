import { olderThan, type Reader } from "../../../features/memory/reader.js";
import type { Naming } from "../../../features/memory/recollection.js";
import { type FileDocument, toDocument } from "../../../formats/document.js";
import { idDispenser } from "../../../task/ids.js";
import type { SplitOptions } from "../../../text/sentences.js";
import type { Change, MemoryFile } from "../../node/memory-file.js";
import type { Inputs } from "../inputs.js";
import { timeBefore } from "./flags.js";
import { comesFrom, lastingIds, shortId } from "./ids.js";

export interface SessionOptions extends SplitOptions {
  /** In milliseconds. */
  keep?: number;
  /** The paths and URLs on the command line. */
  named: string[];
}

/** One run's use of a memory's file. It translates between the ids that the user sees and the lasting ones. */
export class MemorySession implements Naming {
  /** The file's memory, after `--keep` and with `--seen`. */
  readonly reader: Reader;
  private readonly opened: Reader;
  private readonly began = Date.now();
  private readonly storedIds: Map<FileDocument, string>;
  private readonly storedByShown: Map<string, string>;
  private readonly inputsByStored: Map<string, FileDocument>;
  private readonly shownIds = new Map<string, string>();
  private readonly claimShown = idDispenser();

  constructor(
    private readonly file: MemoryFile,
    private readonly inputs: Inputs,
    private readonly options: SessionOptions,
  ) {
    const [previous, current] = (["previous", "current"] as const).map((set) =>
      lastingIds(inputs.originals[set]).map((id, index) => [inputs.documents[set][index], id] as const),
    );
    this.storedIds = new Map([...previous, ...current]);
    this.storedByShown = new Map(current.map(([{ id }, stored]) => [id, stored]));
    this.inputsByStored = new Map([...this.storedIds].reverse().map(([input, stored]) => [stored, input]));
    this.opened = file.reader;
    this.reader = this.prepared(this.opened);
    // The inputs keep their ids. A remembered document with the same one is shown with a suffix.
    for (const stored of this.storedIds.values()) this.shown(stored);
  }

  stored(id: string): string | undefined {
    return this.storedByShown.get(id);
  }

  shown(stored: string): string {
    const id =
      this.shownIds.get(stored) ??
      this.claimShown(
        this.inputsByStored.get(stored)?.id ?? this.inputs.names.id(shortId(stored, process.cwd())),
      );
    this.shownIds.set(stored, id);
    return id;
  }

  hasRead({ id, text }: { id: string; text: string }): boolean {
    return this.reader.document(this.stored(id) ?? id)?.text === text;
  }

  /** The remembered documents that have these shown ids, for the renderers. */
  documents(ids: ReadonlySet<string>): FileDocument[] {
    return [...this.shownIds].flatMap(([stored, id]) => {
      const document = ids.has(id) && this.reader.document(stored);
      const input = this.inputsByStored.get(stored);
      // With no file at hand the text is from the memory's JSON, and its lines are not cited.
      const format = input ? input.format : "json";
      return document ? { ...this.inputs.names.remembered(document), id, ...(format && { format }) } : [];
    });
  }

  /** Marks the new documents as read, on top of whatever other runs have saved meanwhile. */
  save(read: Change): Promise<void> {
    return this.file.update((latest) => read(latest === this.opened ? this.reader : this.prepared(latest)));
  }

  /** The command takes its settings from flags alone, and leaves those in the file as they are. */
  private prepared(saved: Reader): Reader {
    const { language, abbreviations, keep } = this.options;
    const reader = saved.withDefaults({ language, abbreviations });
    if (keep) this.forgetOld(reader, keep);
    this.read(reader, this.inputs.documents.previous);
    return reader;
  }

  /** `--keep` spares what was just read, and what an input has or may still have, which would be news again. */
  private forgetOld(reader: Reader, age: number): void {
    const isOld = olderThan(new Date(timeBefore(this.began, age)));
    const texts = new Set([...this.storedIds.keys()].map(({ text }) => text));
    const { named } = this.options;
    const failed = this.inputs.failed.map(({ path }) => path);
    // An input that has no documents of its own may be a list of feeds, whose entries cannot be known here.
    const hasNone = (input: string) =>
      !reader
        .list()
        .map(({ id }) => id)
        .some(comesFrom([input]));
    if (failed.some((input) => named.includes(input) && hasNone(input))) return;
    // A feed that is empty for a while has not dropped its entries.
    const isSpared = comesFrom([...failed, ...this.inputs.empty]);
    reader.forget((document) => {
      const { id, text, read } = document;
      if (!isOld(document) || Date.parse(read) >= this.began) return false;
      return !this.inputsByStored.has(id) && !texts.has(text) && !isSpared(id);
    });
  }

  private read(reader: Reader, inputs: FileDocument[]): void {
    const claim = idDispenser();
    reader.read(
      inputs.map((input) => ({ ...toDocument(input), id: claim(this.storedIds.get(input) ?? input.id) })),
    );
  }
}
