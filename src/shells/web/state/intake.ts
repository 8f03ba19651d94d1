// The ways in and out for text: typing, pasting, files, and the memory's file.
import { download } from "../download.js";
import { runOnce } from "../runner.js";
import { add, type Item, items } from "./documents.js";
import { problems, reading, remark } from "./notices.js";
import { settings } from "./settings.js";

/** The library's default limit for a task, which the page would otherwise meet only after storing the text. */
const MAX_CHARACTERS = 50_000_000;

/** Editors also put HTML on the clipboard, with a `div` for each line. That has no structure worth keeping. */
const STRUCTURE = /<(?:h[1-6]|p|li|tr)[\s>]/i;

const NO_FETCHING =
  "This page fetches nothing. Open that address, and paste its text here, or save it and add the file.";

function addWithinLimit(documents: Pick<Item, "document" | "read">[]): void {
  const characters = [...items.value, ...documents].reduce(
    (sum, { document }) => sum + document.text.length,
    0,
  );
  if (characters <= MAX_CHARACTERS) add(documents);
  else
    problems.value = [
      "That does not fit: the page holds 50 million characters. Remove some documents first.",
    ];
}

/** Shows that the page is busy, and then what went wrong, if anything. */
async function withProgress(work: () => Promise<void>): Promise<void> {
  problems.value = [];
  remark.value = "";
  reading.value++;
  await work().catch(({ message }: Error) => {
    problems.value = [message];
  });
  reading.value--;
}

function nextPasteId(): string {
  const numbers = items.value.map(({ document }) => Number(/^Text (\d+)$/.exec(document.id)?.[1] ?? 0));
  return `Text ${numbers.reduce((a, b) => Math.max(a, b), 0) + 1}`;
}

export async function addText(text: string, html = ""): Promise<void> {
  if (!text.trim()) return;
  await withProgress(async () => {
    if (/^https?:\/\/\S+$/.test(text.trim())) throw new Error(NO_FETCHING);
    const document = STRUCTURE.test(html) ? await runOnce("readPaste", { text, html }) : { text };
    addWithinLimit([{ document: { ...document, id: nextPasteId() } }]);
  });
}

export async function addFiles(files: File[], as: "new" | "read"): Promise<void> {
  await withProgress(async () => {
    const result = await runOnce("readFiles", { files, encoding: settings.value.encoding || undefined });
    problems.value = result.problems;
    const read = as === "read" ? Date.now() : undefined;
    addWithinLimit([...result.remembered, ...result.documents.map((document) => ({ document, read }))]);
  });
}

export async function openMemory(file: File): Promise<void> {
  await withProgress(async () => addWithinLimit(await runOnce("openMemory", file)));
}

export async function saveMemory(): Promise<void> {
  await withProgress(async () => {
    download("tidings-memory.json", "application/json", await runOnce("saveMemory", items.value));
  });
}
