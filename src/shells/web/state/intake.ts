// The ways in and out for text: typing, pasting, files, and the memory's file.
import { download } from "../download.js";
import { runOnce } from "../runner.js";
import type { Arrival } from "./arrivals.js";
import { add, items, mark, nameOf, ownItems, stillHere } from "./documents.js";
import { notice, type Place, type Remark, reading } from "./notices.js";
import { settings } from "./settings.js";

/** The library's default limit for a task, which the page would otherwise meet only after storing the text. */
const MAX_CHARACTERS = 50_000_000;

/** Editors also put HTML on the clipboard, with a `div` for each line. That has no structure worth keeping. */
const STRUCTURE = /<(?:h[1-6]|p|li|tr)[\s>]/i;

const NO_FETCHING =
  "This page fetches nothing. Open that address, and paste its text here, or save it and add the file.";

function addWithinLimit(arrivals: Arrival[]): Remark[] {
  const characters = [...items.value, ...arrivals].reduce(
    (sum, { document }) => sum + document.text.length,
    0,
  );
  if (characters <= MAX_CHARACTERS) return add(arrivals);
  throw new Error("That does not fit: the page holds 50 million characters. Remove some documents first.");
}

/** Shows that the page is busy, and then what there is to say, beside the control that was used. */
async function withProgress(place: Place, work: (problems: string[]) => Promise<Remark[]>): Promise<void> {
  notice.value = undefined;
  reading.value++;
  const problems: string[] = [];
  const remarks = await work(problems).catch(({ message }: Error) => {
    problems.push(message);
    return [];
  });
  notice.value = { place, problems, remarks };
  reading.value--;
}

const readTime = (place: Place) => (place === "read" ? Date.now() : undefined);

/** Two reports that are both new stand as equals, though a visitor who pastes them mostly means one to follow the other. */
function askIfRead(): Remark[] {
  const [first, ...rest] = items.value;
  if (rest.length !== 1 || items.value.some(({ read }) => read !== undefined)) return [];
  const offer = { label: "Yes, tell only what is new", accept: () => mark(stillHere([first]), "read") };
  return [{ text: `Have you read “${nameOf(first)}” already?`, offer }];
}

export async function addText(place: Place, text: string, html = ""): Promise<void> {
  if (!text.trim()) return;
  await withProgress(place, async () => {
    if (/^https?:\/\/\S+$/.test(text.trim())) throw new Error(NO_FETCHING);
    const document = STRUCTURE.test(html) ? await runOnce("readPaste", { text, html }) : { text };
    return [
      ...addWithinLimit([{ document: { ...document, id: "" }, read: readTime(place) }]),
      ...askIfRead(),
    ];
  });
}

export function addFiles(place: Place, files: File[]): Promise<void> {
  return withProgress(place, async (problems) => {
    const result = await runOnce("readFiles", { files, encoding: settings.value.encoding || undefined });
    for (const problem of result.problems) problems.push(problem);
    const read = readTime(place);
    return addWithinLimit([...result.remembered, ...result.found.map((found) => ({ ...found, read }))]);
  });
}

export function openMemory(file: File): Promise<void> {
  return withProgress("memory", async () => addWithinLimit(await runOnce("openMemory", file)));
}

export function saveMemory(): Promise<void> {
  return withProgress("memory", async () => {
    const read = ownItems.value.filter(({ read, asked }) => read ?? asked);
    download("tidings-memory.json", "application/json", await runOnce("saveMemory", read));
    return read.length > 0
      ? []
      : [{ text: "The saved memory is empty: nothing of yours is marked as read." }];
  });
}
