import { Reader } from "../../../features/memory/reader.js";
import { toDocument } from "../../../formats/document.js";
import type { Summary } from "../../../task/types.js";
import type { Arrival } from "../state/arrivals.js";
import type { Item } from "../state/documents.js";

let kept = { reader: new Reader(), items: [] as Item[] };

const timeOf = ({ read, asked }: Item) => read ?? asked?.time ?? 0;

const isSame = (a: Item, b?: Item) => a.key === b?.key && timeOf(a) === timeOf(b) && a.edited === b.edited;

/** A reader that has read the items so marked. It is kept indexed for as long as they are only added to. */
export function readerOf(all: Item[]): Reader {
  const items = all.filter(timeOf).sort((a, b) => timeOf(a) - timeOf(b));
  if (!kept.items.every((item, index) => isSame(item, items[index])))
    kept = { reader: new Reader(), items: [] };
  for (const item of items.slice(kept.items.length)) {
    const current = toDocument(item.document);
    if (item.asked && item.read === undefined) {
      const { topics, spans } = item.asked;
      const sentences = spans.map(([start, end]) => ({
        set: "current",
        document: item.document.id,
        start,
        end,
      }));
      for (const topic of topics) kept.reader.readSummary({ current, topic }, { sentences } as Summary);
    } else kept.reader.readAt(current, timeOf(item));
    kept.items.push(item);
  }
  return kept.reader;
}

export function saveMemory(items: Item[]): string {
  return readerOf(items).save();
}

export async function openMemory(file: File): Promise<Arrival[]> {
  const reader = Reader.load(await file.text());
  const listed = reader.list();
  return reader.documents.map((document, index) => {
    const { topics, read } = listed[index];
    const time = Date.parse(read);
    if (!topics) return { document, read: time };
    const { spans = [], ...whole } = document;
    return { document: whole, asked: { time, topics, spans } };
  });
}
