import { basename, dirname, join } from "node:path";
import { olderThan, type Reader } from "../../../features/memory/reader.js";
import type { Naming } from "../../../features/memory/recollection.js";
import { type FileDocument, toDocument } from "../../../formats/document.js";
import { idDispenser } from "../../../task/ids.js";
import type { SplitOptions } from "../../../text/sentences.js";
import type { Inputs, RunSettings } from "../../node/documents.js";
import { type Change, MemoryFile } from "../../node/memory-file.js";
import { comesFrom, lastingIds, shortId } from "./ids.js";

/** The memory and its downloads are no input. These are beside it and hidden, so that reading its folder passes them. */
export function openMemory(name: string, isWritable: boolean): RunSettings & { file: MemoryFile } {
  const file = new MemoryFile(name, isWritable);
  const folder = join(dirname(file.path), `.${basename(file.path)}.downloads`);
  return { file, except: file.path, cache: { folder, writable: isWritable } };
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
    private readonly inputs: Inputs & { task: SplitOptions },
    private readonly keep?: Date,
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
      this.claimShown(this.inputsByStored.get(stored)?.id ?? this.inputs.names.id(shortId(stored)));
    this.shownIds.set(stored, id);
    return id;
  }

  readonly hasRead = ({ id, text }: { id: string; text: string }) =>
    this.reader.document(this.stored(id) ?? id)?.text === text;

  /** For the renderers: the `--seen` documents, and the remembered ones that have these shown ids. */
  documents(ids: Set<string>): FileDocument[] {
    for (const { id } of this.inputs.documents.previous) ids.add(id);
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
    const { language, abbreviations } = this.inputs.task;
    const reader = saved.withDefaults({ language, abbreviations });
    if (this.keep) this.forgetOld(reader, this.keep);
    const claim = idDispenser();
    reader.read(
      this.inputs.documents.previous.map((input) => ({
        ...toDocument(input),
        id: claim(this.storedIds.get(input) ?? input.id),
      })),
    );
    return reader;
  }

  /** `--keep` spares what was just read, and what an input has or may still have, which would be news again. */
  private forgetOld(reader: Reader, before: Date): void {
    const isOld = olderThan(before);
    const texts = new Set([...this.storedIds.keys()].map(({ text }) => text));
    const failed = this.inputs.failed.map(({ path }) => path);
    const ids = reader.list().map(({ id }) => id);
    // An input that has no documents of its own may be a list of feeds, whose entries cannot be known here.
    if (failed.some((input) => this.inputs.names.given.includes(input) && !ids.some(comesFrom([input]))))
      return;
    // A feed that is empty for a while has not dropped its entries.
    const isSpared = comesFrom([...failed, ...this.inputs.empty]);
    reader.forget((document) => {
      const { id, text, read } = document;
      if (!isOld(document) || Date.parse(read) >= this.began) return false;
      return !this.inputsByStored.has(id) && !texts.has(text) && !isSpared(id);
    });
  }
}
