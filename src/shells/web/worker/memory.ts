import { Reader } from "../../../features/memory/reader.js";
import { toDocument } from "../../../formats/document.js";
import type { Item } from "../state/documents.js";

let kept = { reader: new Reader(), items: [] as Item[] };

const isSame = (a: Item, b?: Item) => a.key === b?.key && a.read === b.read && a.edited === b.edited;

/** A reader that has read the items so marked. It is kept indexed for as long as they are only added to. */
export function readerOf(all: Item[]): Reader {
  const items = all.filter(({ read }) => read !== undefined).sort((a, b) => Number(a.read) - Number(b.read));
  if (!kept.items.every((item, index) => isSame(item, items[index])))
    kept = { reader: new Reader(), items: [] };
  for (const item of items.slice(kept.items.length)) {
    kept.reader.readAt(toDocument(item.document), Number(item.read));
    kept.items.push(item);
  }
  return kept.reader;
}

export function saveMemory(items: Item[]): string {
  return readerOf(items).save();
}

export async function openMemory(file: File): Promise<Pick<Item, "document" | "read">[]> {
  const reader = Reader.load(await file.text());
  const listed = reader.list();
  // The page reads a document whole or not at all, so one that was only asked about is still new.
  return reader.documents.map((document, index) =>
    listed[index].topics
      ? { document: { ...document, spans: undefined } }
      : { document, read: Date.parse(listed[index].read) },
  );
}
