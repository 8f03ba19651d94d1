// `tidings memory list`, `show` and `forget`.
import { existsSync } from "node:fs";
import { isFrom } from "../../../features/digest/sources.js";
import { olderThan, type Remembered } from "../../../features/memory/reader.js";
import { escapeLine, escapeLines, renderJson } from "../../../report/escape.js";
import { counted } from "../../../report/wording.js";
import { TidingsError } from "../../../task/errors.js";
import { unnumberedId } from "../../../task/ids.js";
import { MemoryFile } from "../../node/memory-file.js";
import { PublicNames } from "../../node/secrets.js";
import { print, tell, UsageError } from "../output.js";
import { comesFrom, shortId } from "./ids.js";

interface Flags {
  ids: string[];
  source?: string;
  matching?: string;
  before?: Date;
  json?: boolean;
  dryRun?: boolean;
}

/** Here a missing file is a mistyped name, and no new memory. */
function open(name: string, willSave: boolean): MemoryFile {
  if (!existsSync(name)) throw new TidingsError("unreadable-input", `there is no memory ${name}`);
  return new MemoryFile(name, willSave);
}

const shownId = ({ id }: Remembered) => new PublicNames().id(shortId(id));

function chooser({ ids, source, matching, before }: Flags): (document: Remembered) => boolean {
  const isInside = comesFrom(ids);
  const isOld = before && olderThan(before);
  const wanted = matching?.toLowerCase();
  return (document) => {
    const { id, title = "", text } = document;
    const shown = shownId(document);
    return (
      (ids.length === 0 ||
        isInside(id) ||
        isInside(shown) ||
        ids.includes(shown) ||
        ids.includes(unnumberedId(shown))) &&
      (!source || isFrom(document, source) || isFrom({ ...document, id: shown }, source)) &&
      (!isOld || isOld(document)) &&
      (!wanted || `${title}\n${text}`.toLowerCase().includes(wanted))
    );
  };
}

function rows(documents: Remembered[]): string {
  return documents
    .map((document) => {
      const { date = "", read, text, title = "" } = document;
      return `${[shownId(document), date, read, String(text.length), title].map(escapeLine).join("\t")}\n`;
    })
    .join("");
}

export async function list(name: string, flags: Flags): Promise<void> {
  const { reader } = open(name, false);
  const documents = reader.list().filter(chooser(flags));
  await print(flags.json ? renderJson({ documents }, 2) : rows(documents));
  tell(`${documents.length} of ${counted(reader.size.documents, "document")}`);
}

export async function show(name: string, flags: Flags): Promise<void> {
  const documents = open(name, false).reader.list().filter(chooser(flags));
  if (documents.length === 0) tell("no such document");
  for (const document of documents) {
    const text = escapeLines(document.text.replace(/\r\n?/g, "\n").replaceAll("\t", " ").trim());
    await print(`== ${escapeLine(shownId(document))} ==\n${text}\n\n`);
  }
}

export async function forget(name: string, flags: Flags): Promise<void> {
  const { ids, source, matching, before, dryRun } = flags;
  if (ids.length === 0 && !source && !matching && !before) {
    throw new UsageError("say what to forget: ids, --source, --matching or --before");
  }
  const file = open(name, !dryRun);
  const isChosen = chooser(flags);
  let chosen = file.reader.list().filter(isChosen);
  if (!dryRun && chosen.length > 0) {
    await file.update((reader) => {
      // Another run may have saved since.
      chosen = reader.list().filter(isChosen);
      reader.forget(isChosen);
    });
  }
  await print(rows(chosen));
  tell(`${dryRun ? "would forget" : "forgot"} ${counted(chosen.length, "document")}`);
}
