import type { SourceDocument } from "../../task/document.js";
import type { Mute } from "../../task/inputs.js";
import type { CheckedTask } from "../../task/task.js";
import type { Document } from "../../task/types.js";
import { termOf } from "../../text/tokens.js";
import { scan } from "../scan.js";

type Sourced = Pick<Document, "url" | "source"> & { id: string };

/** A file or address that holds several documents gives them ids such as `feed.xml#4101`. */
function containerOf({ id }: Sourced): string {
  return id.split("#")[0];
}

function hostOf(address = ""): string | undefined {
  return /^https?:\/\/(?:[^/?#@]*@)?(?:www\.)?([^/?#:]+)/i.exec(address)?.[1].toLowerCase();
}

/** Who published a document. Two feeds of one site are one publisher, and an aggregator's links are many. */
export function publisherOf(document: Sourced): string {
  return hostOf(document.url) ?? document.source ?? containerOf(document);
}

/** The feed or file that brought a document. */
export function feedOf(document: Sourced): string {
  return document.id.includes("#") ? containerOf(document) : (document.source ?? "");
}

/** Whether `name` is a document's source, its file or feed, or the host of either address or a domain above that. */
export function isFrom(document: Sourced, name: string): boolean {
  const wanted = name.trim().toLowerCase();
  const domain = wanted.replace(/^www\./, "");
  return (
    [document.source, document.id, containerOf(document)].some((own) => own?.toLowerCase() === wanted) ||
    [document.url, document.id].map(hostOf).some((host) => host === domain || host?.endsWith(`.${domain}`))
  );
}

/** The documents of `current` that the user does not want to hear of. */
export function findMuted(task: CheckedTask, { words = [], sources = [] }: Mute): SourceDocument[] {
  const text = scan(task.current, task, words);
  const spelled = (tokens: number[]) => ` ${tokens.map(termOf).join(" ")} `;
  const phrases = text.phrases.filter(({ length }) => length > 0).map(spelled);
  return task.current.filter((document, index) => {
    const lines = [text.titles[index], ...text.sentences[index].map(({ tokens }) => tokens)];
    const all = lines.map(spelled).join("\n");
    return (
      sources.some((source) => isFrom(document, source)) || phrases.some((phrase) => all.includes(phrase))
    );
  });
}

/** What each doubling of a story's other documents adds, where an independent source adds 1. */
const FURTHER_DOCUMENTS = 0.25;
/** A story counts in full once this share of it is new. */
const MOSTLY_NEW = 0.5;
/** What is left of the importance of a story in which nearly all was read. */
const BARELY_NEW = 0.4;

/**
 * How much a story matters: by how many publishers report it independently, a little by its other documents, read
 * ones too, and by how much of it is new. One wire report that many print is one source.
 */
export function importanceOf(unread: SourceDocument[], readCount: number, newShare: number): number {
  const distinct = (keyOf: (document: SourceDocument) => string) => new Set(unread.map(keyOf)).size;
  const independent = Math.min(
    distinct(publisherOf),
    distinct(({ text }) => text),
  );
  if (independent === 0) return 0;
  const weight = independent + FURTHER_DOCUMENTS * Math.log2(1 + unread.length - independent + readCount);
  return weight * (BARELY_NEW + (1 - BARELY_NEW) * Math.min(1, newShare / MOSTLY_NEW));
}
